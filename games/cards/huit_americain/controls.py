"""The moves as they are tapped and typed."""

import re

from games.cards.huit_americain.state import DRAW, NO_POWER, Table, View, moves_of
from games.cards.huit_americain.turns import spoken, wanted
from games.core import Choice, Draft, Prompt, Text, Tone, Words, fold, joined, the_one
from games.core.controls.pickers import back, pick_one, plays
from games.kit.cards.family import read_word
from games.kit.cards.pack import SUITS, Card, of_suit, rank_of, short, suit_label, without
from games.kit.cards.shedding import PASS, PASS_SPELLINGS
from games.kit.cards.typed import read_card, read_rank, read_suit

_SPELLINGS = {DRAW: "piocher tire tirer draw", PASS: f"{PASS_SPELLINGS} garde garder keep"}
_NAMING = re.compile(r",|->|→|\b(?:et |and )?(?:je )?(?:demander?|annoncer?|pour|call|name|for)\b")


def read(view: View, typed: str, language: str | None) -> str | None:
    """`pioche`, `passe`, a card, or an 8 and its suit. A rank will do if it leaves no doubt."""
    if word := read_word(typed, _SPELLINGS):
        return word
    text = _NAMING.sub(" ", fold(typed)).strip()
    if card := read_card(text, language):
        return card
    if rank := read_rank(text):
        held = [card for card in dict.fromkeys(view.hand) if rank_of(card) == rank]
        return the_one([card for card in held if card in view.playable] or held) if held else None
    found = re.fullmatch(r"(.+?)\s*(\b[a-z]+|\S)", text)
    if found and (card := read_card(found[1], language)):
        suit = read_suit(found[2], language)
        return suit and f"{card} {suit}"
    return None


def label(view: View, move: str) -> Words:
    if move == DRAW:
        return Text("huit-americain.draw", count=view.table.debt or 1)
    if move == PASS:
        return Text("shedding.pass")
    card, _, suit = move.partition(" ")
    return joined(" → ", (short(card), suit_label(suit))) if suit else _card(view.table, card)


def prompt(view: View, draft: Draft) -> Prompt:
    playable, table = view.playable, view.table
    if len(draft) == 1 and draft[0] in playable and rank_of(draft[0]) == "8":
        rest = without(view.hand, draft)
        suits = [
            plays(move, joined("", (suit_label(suit), f" ({len(of_suit(rest, suit))})")))
            for move, suit in zip(moves_of(draft[0]), SUITS, strict=True)
        ]
        return pick_one(Text("huit-americain.ask_suit"), suits, [back(draft)])
    cards = [
        Choice(card, _card(table, card), draft=(card,))
        if rank_of(card) == "8"
        else plays(card, _card(table, card))
        for card in playable
    ]
    other = plays(view.otherwise, label(view, view.otherwise), Tone.PLAIN if cards else Tone.GO)
    if view.drawn:
        ask = Text("huit-americain.ask_drawn", card=spoken(view.drawn), can=bool(cards))
    elif table.debt:
        ask = Text("huit-americain.ask_debt", count=table.debt, can=bool(cards))
    else:
        ask = Text("huit-americain.ask", wanted=wanted(table), can=bool(cards))
    return pick_one(ask, cards, [other])


def _card(table: Table, card: Card) -> Words:
    """With its power, since every family has its own."""
    power = table.power(card)
    if rank_of(card) == "8":
        return Text("huit-americain.eight_button", card=short(card))
    if power == NO_POWER:
        return short(card)
    if count := power.draws or power.owed:
        return Text("huit-americain.draws_button", card=short(card), count=count)
    kind = "reverses" if power.reverses else "skips" if power.steps else "again"
    return Text(f"huit-americain.{kind}_button", card=short(card))
