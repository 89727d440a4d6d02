"""Aluette moves as they are tapped and typed: `3d`, `signes vache as`, `7c + mordienne`."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from games.cards.aluette import pack, signs
from games.cards.aluette.state import View
from games.core import Choice, Draft, Prompt, Text, Tone, Words, fold, joined, the_one
from games.core.controls.pickers import back, confirm, lay_out, pick_one, plays, toggles
from games.kit.cards.pack import Card, without
from games.kit.cards.typed import read_rank

SIGNS = "signes"
NONE = "aucun"

_SIGNING = (SIGNS,)
_SPELLINGS = {
    "monsieur": "monsieur|mister",
    "madame": "madame|madam",
    "borgne": "borgne|one eye",
    "vache": "vache|cow",
    "grand-neuf": "(?:grand|big) (?:neuf|nine|9)",
    "petit-neuf": "(?:petit|little) (?:neuf|nine|9)",
    "grand-deux": "(?:grand|big) (?:deux|two|2)|(?:deux |2 )?chene",
    "petit-deux": "(?:petit|little) (?:deux|two|2)|(?:deux |2 )?ecrit",
    signs.ACE: "as|aces?",
    signs.MISERE: "misere|misery",
    signs.MORDIENNE: "mordienne",
}
_SUITS = {
    "d": "d|deniers?|coins?|🟡",
    "c": "c|coupes?|cups?|🏆",
    "b": "b|batons?|clubs?|🌿",
    "e": "e|s|epees?|swords?|⚔",
}
_OWN_RANKS = {"C": "c|n|cavaliere?|knight", "V": "pissou"}


def signs_move(words: Sequence[str]) -> str:
    return f"{SIGNS} {' '.join(words) or NONE}"


def card_move(card: Card, words: Sequence[str]) -> str:
    return f"{card} + {' '.join(words)}" if words else card


def parts(move: str) -> tuple[Card | None, list[str]]:
    """A canonical move's card, if it has one, and its signs."""
    first, *rest = move.split()
    return None if first == SIGNS else first, [word for word in rest if word in signs.WORDS]


def read(view: View, typed: str) -> str | None:
    text = re.sub(r"\b(?:le|la|l'|de|d'|of|the|et|and)(?:\b|(?<='))|[-,]", " ", fold(typed))
    text = " ".join(text.split())
    if found := re.fullmatch(r"(?:signes?|signs?)\b ?(.*)|(aucun|rien|none|passe?)", text):
        words = [] if found[2] or found[1] in (NONE, "none") else _read_signs(found[1])
        return None if words is None else signs_move(words)
    if view.state.choosing and (words := _read_signs(text)):
        return signs_move(words)
    named, plus, attached = (part.strip() for part in text.partition("+"))
    card, words = _read_card(named, view), _read_signs(attached) if plus else []
    return None if card is None or words is None else card_move(card, words)


def label(move: str) -> Words:
    card, words = parts(move)
    gestures = joined(", ", (signs.gesture(word) for word in words))
    if card is None:
        return gestures if words else Text("aluette.button_no_sign")
    return joined(" + ", (pack.button(card), gestures)) if words else pack.button(card)


def unused_signs(view: View, card: Card | None = None) -> list[str]:
    """The signs that the viewer may still make, once rid of this card."""
    if view.seat is None or view.state.options["signes"] == "non":
        return []
    return signs.available(without(view.hand, [card] if card else []), view.state.signs[view.seat])


def true_signs(view: View) -> list[str]:
    """Those that tell the hand. The mordienne is a plan."""
    return [word for word in unused_signs(view) if word != signs.MORDIENNE]


def prompt(view: View, draft: Draft) -> Prompt:
    if view.state.choosing:
        return _first_signs(view, draft)
    possible: Counter[str] = Counter()
    for card in view.hand:
        possible |= Counter(unused_signs(view, card))
    if possible and draft[:1] == _SIGNING:
        return _card_with_signs(view, draft, sorted(possible.elements(), key=signs.WORDS.index))
    signing = [Choice(SIGNS, Text("aluette.button_signs"), draft=_SIGNING)] if possible else []
    ask = Text("aluette.ask_card" if view.deal.trick else "tricks.ask_lead")
    return pick_one(ask, [_card_button(card, [], True) for card in view.hand], signing)


def _first_signs(view: View, draft: Draft) -> Prompt:
    words = unused_signs(view)
    buttons, chosen = _sign_toggles(words, draft)
    true = true_signs(view)
    if chosen:
        ends = [confirm(Text("aluette.button_send", count=len(chosen)), signs_move(chosen))]
    else:
        everything = Text("aluette.button_all", misere=true == [signs.MISERE])
        ends = [plays(signs_move(true), everything, Tone.GO), plays(signs_move([]), label(SIGNS))]
    ask = Text("aluette.ask_signs", odds=view.state.options.number("reperage"))
    return Prompt(ask, lay_out(buttons, ends))


def _card_with_signs(view: View, draft: Draft, words: Sequence[str]) -> Prompt:
    buttons, chosen = _sign_toggles(words, draft, _SIGNING)
    cards = [
        _card_button(card, chosen, not Counter(chosen) - Counter(unused_signs(view, card)))
        for card in view.hand
    ]
    rows = (*lay_out([*buttons, back(_SIGNING)]), *lay_out(cards))
    return Prompt(Text("aluette.ask_card_with_signs"), rows)


def _sign_toggles(
    words: Sequence[str], draft: Draft, opening: Draft = ()
) -> tuple[list[Choice], list[str]]:
    """A button a sign, aces being numbered, and the signs that the draft holds."""
    items = {f"{word}/{words[:place].count(word)}": word for place, word in enumerate(words)}
    buttons = toggles({item: signs.gesture(word) for item, word in items.items()}, draft)
    chosen = [word for item, word in items.items() if item in draft]
    return [replace(button, draft=opening + button.draft) for button in buttons], chosen


def _card_button(card: Card, words: Sequence[str], enabled: bool) -> Choice:
    tone = Tone.GO if card in pack.NAMED else Tone.PLAIN
    return Choice(card, pack.button(card), card_move(card, words), tone=tone, enabled=enabled)


def _read_signs(text: str) -> list[str] | None:
    words = []
    for word, spelling in _SPELLINGS.items():
        text, count = re.subn(rf"\b(?:{spelling})\b", "", text)
        words += [word] * count
    return None if text.strip(" +") else words


def _read_card(text: str, view: View) -> Card | None:
    """A name, or a rank and a suit. Suits never matter, so a rank alone is any such card held."""
    for card, word in pack.NAMED.items():
        if re.fullmatch(_SPELLINGS[word], text):
            return card
    if rank := _read_rank(text):
        alike = [card for card in pack.PACK if card[0] == rank and card not in pack.NAMED]
        held = [card for card in view.hand if card[0] == rank]
        if not alike or (held and not set(held) & set(alike)):
            return the_one(held) if held else None
        return next((card for card in alike if card in held), alike[0])
    for suit, spelling in _SUITS.items():
        found = re.fullmatch(rf"(.+?) ?(?:{spelling})", text)
        if found and (rank := _read_rank(found[1])):
            return rank + suit
    return None


def _read_rank(text: str) -> str | None:
    own = (rank for rank, spelling in _OWN_RANKS.items() if re.fullmatch(spelling, text))
    rank = next(own, None) or read_rank(text)
    return rank if rank in pack.RANKS else None
