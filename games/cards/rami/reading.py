"""Rami moves as people type them."""

import re
from contextlib import suppress

from games.cards.rami.form import Form
from games.cards.rami.lays import (
    AFTER,
    BEFORE,
    BUY_BACK,
    DISCARD,
    DRAW,
    ON,
    RETIRE,
    TAKE,
    UNDO,
    Add,
    Lay,
    Layout,
    Pose,
    Swap,
    additions,
    as_written,
    holding,
    laid,
    spell,
)
from games.cards.rami.melds import SHORTEST, Meld, arrangements
from games.cards.rami.offers import openings, sweep
from games.cards.rami.state import View
from games.core import IllegalMove, fold, the_one
from games.kit.cards.pack import Card, Cards, short, shorts, take
from games.kit.cards.typed import read_card, read_cards

SWEEP = "tout"  # reads as the lays that it stands for, so that no record depends on the search

_SPELLINGS = {
    DRAW: "pioche|piocher|talon|draw|stock",
    TAKE: "prend|prends|prendre|take",
    UNDO: "annule|annuler|undo",
    BUY_BACK: "rachat|rachete|racheter|oui|buy|buy back|yes",
    RETIRE: "sans rachat|non|no|retire|drop out",
    SWEEP: "tout|tout poser|pose tout|ouvre|ouvrir|all|lay all|open",
    DISCARD: "jette|jeter|defausse|defausser|discard",
    "pose": "pose|poser|ouvre|ouvrir|lay|meld|open",
    "ajoute": "ajoute|ajouter|add",
    "echange": "echange|echanger|remplace|swap",
}
_SIDES = {"avant": BEFORE, "before": BEFORE, "apres": AFTER, "after": AFTER}
_WHERE = re.compile(
    r"(.+?) (sur|a|au|dans|on|to|in|avant|before|apres|after) "
    r"(?:l[ae] )?(?:n°|no\.?|#)? ?([0-9]{1,2})"
)


def read(view: View, typed: str, language: str | None) -> str | None:
    text, state = fold(typed), view.state
    for move in (DRAW, TAKE, UNDO, BUY_BACK, RETIRE):
        if re.fullmatch(_SPELLINGS[move], text):
            return move
    if card := read_card(_after(DISCARD, text) or text, language):
        return f"{DISCARD} {card}"
    if not view.is_moving:
        return None
    layout, taken = state.layout, None
    rest = _after(TAKE, text)
    if rest and state.discards:
        taken = state.discards[-1]
        if named := read_card(rest, language):
            if named != taken:
                raise IllegalMove("rami.only_the_top_discard", card=short(taken))
            return TAKE
        text, layout = re.sub(r"^(et|and) ", "", rest), holding(layout, taken, state.form)
    if re.fullmatch(_SPELLINGS[SWEEP], text):
        if state.must_draw and not taken:
            raise IllegalMove("rami.draw_first")
        return spell(_sweep(layout, state.form, taken), taking=bool(taken))
    lays = []
    for part in text.split(";"):
        lay = _lay(layout, state.form, part.strip(), language)
        if lay is None:
            return None
        lays.append(lay)
        with suppress(IllegalMove):  # playing the move will say why
            layout = laid(layout, lay, state.form)
    return spell(lays, taking=bool(taken))


def _after(verb: str, text: str) -> str | None:
    found = re.fullmatch(rf"(?:{_SPELLINGS[verb]})\b ?(.+)", text)
    return found[1] if found else None


def _sweep(layout: Layout, form: Form, taken: Card | None) -> tuple[Lay, ...]:
    if layout.opened:
        if lays := sweep(layout, form):
            return lays
        raise IllegalMove("rami.nothing_to_lay")
    if opening := openings(layout.hand, form, taken).best:
        return (opening,)
    raise IllegalMove("rami.cannot_open")


def _lay(layout: Layout, form: Form, text: str, language: str | None) -> Lay | None:
    swapping = _after("echange", text)
    adding = _after("ajoute", text)
    where = _WHERE.fullmatch(swapping or adding or text)
    if where and (cards := read_cards(where[1], language)):
        number = int(where[3])
        if swapping:
            return Swap(number, cards[0]) if len(cards) == 1 else None
        return Add(number, cards, _SIDES.get(where[2], ON))
    if named := swapping or adding:
        cards = read_cards(named, language)
        return _placed(layout, form, cards, swapping=bool(swapping)) if cards else None
    melds: list[Meld] = []
    for group in re.split(r"[+/]", _after("pose", text) or text):
        cards = read_cards(group, language)
        if not cards:
            return None
        take(layout.hand, cards)
        melds += (as_written(part, form) for part in _parted(cards, form) or [cards])
    return Pose(tuple(melds))


def _placed(layout: Layout, form: Form, cards: Cards, *, swapping: bool) -> Lay:
    """The one place on the table where these cards go."""
    take(layout.hand, cards)
    fitting: list[Lay] = []
    for number, meld in enumerate(layout.melds, 1):
        if not swapping:
            fitting += additions(meld, number, cards, form)
        elif len(cards) == 1 and cards[0] in meld.jokers_cards:
            fitting.append(Swap(number, cards[0]))
    if not fitting:
        key = "rami.buys_no_joker" if swapping else "rami.fits_nowhere"
        raise IllegalMove(key, cards=shorts(cards))
    the_one([str(lay) for lay in fitting])
    return fitting[0]


def _parted(cards: Cards, form: Form) -> list[Cards] | None:
    """Melds that were typed one after the other, with nothing between them."""
    if arrangements(cards, form):
        return [cards]
    for cut in range(len(cards) - SHORTEST, SHORTEST - 1, -1):
        if arrangements(cards[:cut], form) and (rest := _parted(cards[cut:], form)):
            return [cards[:cut], *rest]
    return None
