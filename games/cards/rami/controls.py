"""The panel: draw or take; the lays that the hand allows, above its cards to discard.

A draft is the page of a long menu, `("page", "1")`, or an opening that is being put together:
`("ouverture", page, meld, ...)`.
"""

from collections.abc import Sequence
from math import ceil

from games.cards.rami import wording
from games.cards.rami.form import OPENING
from games.cards.rami.lays import (
    BUY_BACK,
    DISCARD,
    DRAW,
    RETIRE,
    TAKE,
    UNDO,
    Lay,
    Layout,
    Pose,
    holding,
    spell,
)
from games.cards.rami.melds import Meld, melds_in
from games.cards.rami.offers import holds, lays_with, openings, single_lays, sweep, swept
from games.cards.rami.reading import SWEEP
from games.cards.rami.state import State, View
from games.core import Choice, Draft, Menu, Prompt, Text, Tone
from games.core.controls.pickers import confirm, lay_out, pick_one, plays
from games.core.controls.prompt import MENU_CHOICES, ROW_BUTTONS, ROWS, Row
from games.kit.cards.pack import JOKER, Card, Cards, card_buttons, short, shorts

_PAGE, _BUILD = "page", "ouverture"
_MOST_BUTTONS = 4  # their labels are long, so more lays than this go in a menu


def legal(view: View) -> list[str]:
    """Every move, but that openings are many and only the best is listed."""
    state = view.state
    if not view.is_moving:
        return view.rachat_moves
    lays = [spell([lay], taking=state.must_draw) for lay in offered(state)]
    if state.must_draw:
        can_take = not state.form.modern and not state.bar_to_taking
        return [DRAW, *[TAKE] * can_take, *lays]
    discards = (f"{DISCARD} {card}" for card in state.discardable)
    return [*lays, *discards, *[UNDO] * bool(state.private.pending)]


def offered(state: State) -> list[Lay]:
    """The lays on offer. Before the draw, those that take the discard."""
    if state.phase == "first" or (
        state.must_draw and (state.bar_to_taking or not state.form.modern)
    ):
        return []
    layout, taken = in_reach(state)
    if not layout.opened:
        best = openings(layout.hand, state.form, taken).best
        return [best] if best else []
    return lays_with(layout, taken, state.form) if taken else single_lays(layout, state.form)


def in_reach(state: State) -> tuple[Layout, Card | None]:
    """The mover's layout; before the draw, with the top discard in hand, and that card."""
    if not state.must_draw:
        return state.layout, None
    return holding(state.layout, state.discards[-1], state.form), state.discards[-1]


def raised(view: View, draft: Draft) -> Cards:
    """The cards that one tap would table: a sweep, or the opening offered or put together."""
    state = view.state
    if view.is_moving and _can_sweep(state):
        return tuple(card for lay in sweep(state.layout, state.form) for card in lay.cards)
    if not view.is_moving or state.layout.opened or not (lays := offered(state)):
        return ()
    return Pose(_chosen(state, draft)).cards if draft[:1] == (_BUILD,) else lays[0].cards


def prompt(view: View, draft: Draft) -> Prompt:
    state = view.state
    if not view.is_moving:
        return _rachat(view)
    lays, opened = offered(state), state.layout.opened
    if lays and not opened and draft[:1] == (_BUILD,):
        return _builder(state, draft)
    if opened or not lays:
        choices = [_lay_choice(state, lay) for lay in lays]
        offers = _listing(choices, Text("rami.lays_menu", taking=state.must_draw), (_PAGE,), draft)
    else:
        offers = (_opening_row(state, lays[0]),)
    ask = _ask(state, lays)
    if state.must_draw:
        piles = [plays(DRAW, wording.label(view, DRAW), Tone.CHOSEN)]
        if not lays:
            piles.append(plays(TAKE, wording.label(view, TAKE), enabled=TAKE in legal(view)))
        return Prompt(ask, (tuple(piles), *offers))
    cards = card_buttons(view.hand, state.discardable, f"{DISCARD} {{}}")
    undo = [plays(UNDO, wording.label(view, UNDO))] if state.private.pending else []
    above = (*lay_out(_sweep(state)), *offers)
    rows = max(ROWS - 1 - len(above), ceil((len(cards) + len(undo)) / ROW_BUTTONS))
    return Prompt(ask, (*above, *lay_out(cards, undo, rows)))


def _ask(state: State, lays: list[Lay]) -> Text:
    if state.phase == "first":
        return Text("rami.ask_first")
    if lays and isinstance(lays[0], Pose) and not state.layout.opened:
        melds = wording.melds_told(lays[0].melds)
        return Text("rami.ask_opening", melds=melds, taking=state.must_draw)
    if state.must_draw:
        bar = state.bar_to_taking or ("no_use" if state.form.modern and not lays else "none")
        card = short(state.discards[-1])
        return Text("rami.ask_draw", card=card, bar=bar, opened=state.layout.opened)
    if len(state.layout.hand) == 1:
        return Text("rami.ask_last")
    return Text("rami.ask_lay" if lays else "rami.ask_discard")


def _rachat(view: View) -> Prompt:
    state = view.state
    ask = Text("rami.ask_rachat", total=state.rachat_total, pot=state.cagnotte)
    tones = {BUY_BACK: Tone.GO, RETIRE: Tone.RED}
    return pick_one(ask, [plays(move, wording.label(view, move), tones[move]) for move in tones])


def _lay_choice(state: State, lay: Lay) -> Choice:
    label = wording.lay_label(state, lay, taking=state.must_draw)
    return Choice(_id(str(lay)), label, spell([lay], taking=state.must_draw), tone=Tone.GO)


def _sweep(state: State) -> list[Choice]:
    """One tap for what would take several."""
    if not _can_sweep(state):
        return []
    label = Text("rami.sweep_button", left=len(swept(state.layout, state.form).hand))
    return [plays(SWEEP, label, Tone.CHOSEN)]


def _can_sweep(state: State) -> bool:
    laying = state.phase != "first" and not state.must_draw and state.layout.opened
    return laying and len(sweep(state.layout, state.form)) > 1


def _opening_row(state: State, best: Lay) -> Row:
    points = best.points if isinstance(best, Pose) else 0
    label = Text("rami.open_button", points=points, taking=state.must_draw)
    return (
        Choice("ouvre", label, spell([best], taking=state.must_draw), tone=Tone.GO),
        Choice(_BUILD, Text("rami.build_button"), draft=(_BUILD, "0")),
    )


def _builder(state: State, draft: Draft) -> Prompt:
    layout, taken = in_reach(state)
    ways = openings(layout.hand, state.form, taken)
    chosen = _chosen(state, draft)

    def choice(sign: str, key: str, meld: Meld, melds: Sequence[Meld]) -> Choice:
        label = Text(key, cards=shorts(meld.cards), points=meld.points)
        following = (_BUILD, "0", *map(_name, sorted(melds)))
        # Two packs can make the same meld twice, and a double tap must not.
        return Choice(f"{sign}{chosen.count(meld)}{_name(meld)}", label, draft=following)

    more = [choice("+", "rami.more_button", m, [*chosen, m]) for m in ways.next_melds(chosen)]
    fewer = [
        choice("-", "rami.fewer_button", meld, chosen[:place] + chosen[place + 1 :])
        for place, meld in enumerate(chosen)
        if meld not in chosen[:place]
    ]
    pose = Pose(chosen)
    move = spell([pose], taking=state.must_draw) if ways.is_opening(chosen) else None
    label = Text("rami.open_button", points=pose.points, taking=state.must_draw)
    ending = (confirm(label, move), Choice("retour", Text("core.back")))
    kept = (_BUILD, *map(_name, chosen))
    listing = _listing(more, Text("rami.melds_menu"), kept, draft)
    ask = Text("rami.ask_build", points=pose.points, least=OPENING, taking=state.must_draw)
    return Prompt(ask, (*listing, *lay_out(fewer), ending))


def _chosen(state: State, draft: Draft) -> tuple[Meld, ...]:
    """The draft's melds, or none if the hand no longer has them and a card to spare."""
    hand = in_reach(state)[0].hand
    by_name = {_name(meld): meld for meld in melds_in(hand, state.form)}
    chosen = Pose(tuple(sorted(by_name[name] for name in draft[2:] if name in by_name)))
    return chosen.melds if holds(hand, chosen.cards) and len(chosen.cards) < len(hand) else ()


def _listing(choices: list[Choice], title: Text, kept: Draft, draft: Draft) -> tuple[Row, ...]:
    """One row: a few buttons, or a menu whose last line leads to its next page."""
    if len(choices) <= _MOST_BUTTONS:
        return (tuple(choices),) if choices else ()
    if len(choices) > MENU_CHOICES:
        size = MENU_CHOICES - 1
        pages = [str(page) for page in range(ceil(len(choices) / size))]
        page = pages.index(draft[1]) if len(draft) > 1 and draft[1] in pages else 0
        following = pages[(page + 1) % len(pages)]
        label = Text("rami.next_page", page=int(following) + 1, pages=len(pages))
        turn = Choice(f">{following}", label, draft=(kept[0], following, *kept[1:]))
        choices = [*choices[page * size : (page + 1) * size], turn]
    return ((Menu("poses", title, tuple(choices)),),)


def _name(meld: Meld) -> str:
    return _id(" ".join(meld.cards))


def _id(move: str) -> str:
    return move.replace(JOKER, "*").replace(" ", "")
