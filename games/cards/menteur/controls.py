"""Menteur's moves as they are tapped and typed."""

import re
from dataclasses import replace

from games.cards.menteur.state import ACCEPT, CALL, CLAIM, View
from games.core import Choice, Draft, Prompt, Text, Tone, Who, Words, fold
from games.core.controls.pickers import back, lay_out, plays
from games.kit.cards.family import read_word
from games.kit.cards.pack import Card, Suit, short, suit_label, suit_of
from games.kit.cards.typed import read_card, read_suit

_SPELLINGS = {
    CALL: "menteuse mensonge liar lie cheat bluff call challenge",
    ACCEPT: "accepter jaccepte jycrois passe ok accept believe pass",
}
_CLAIMING = re.compile(
    r",|\b(?:j'annonce|annoncer?|en annoncant|dis|comme|pour|claim(?:ing)?|say|for)\b"
)


def read(typed: str, language: str | None) -> str | None:
    """`menteur`, `accepte`, a card, or a card and the suit claimed: `7♠ annonce ♥`."""
    if move := read_word(typed, _SPELLINGS) or read_card(typed, language):
        return move
    found = re.fullmatch(r"(.+?)\s*(\b[a-z]+|\S)", _CLAIMING.sub(" ", fold(typed)).strip())
    if (
        found
        and (card := read_card(found[1], language))
        and (suit := read_suit(found[2], language))
    ):
        return f"{card} {CLAIM} {suit}"
    return None


def label(view: View, move: str) -> Words:
    if move in _SPELLINGS:
        return Text(f"menteur.{move}_button")
    card, _, suit = move.partition(f" {CLAIM} ")
    if suit:
        return Text("menteur.claim_label", card=short(card), suit=suit_label(suit))
    return _card_label(card, view.table.suit) if view.table.layers else short(card)


def prompt(view: View, draft: Draft) -> Prompt:
    table = view.table
    if table.needs_claim:
        return _opening(view, draft)
    if not table.layers:
        cards = [plays(card, short(card)) for card in view.lays]
        return Prompt(Text("menteur.ask_face_up"), lay_out(cards))
    # The id names the card, so that a late tap cannot accuse whoever has played since.
    call = replace(plays(CALL, label(view, CALL), Tone.RED), id=f"{CALL}/{table.laid}")
    buttons = [
        plays(move, label(view, move), _tone(move, table.suit))
        for move in (view.lays if view.seat == table.turn else ())
    ]
    ask = Text(
        f"menteur.ask_{_question(view)}", who=Who(table.layers[-1]), suit=suit_label(table.suit)
    )
    return Prompt(ask, lay_out(buttons, [call] if view.may_call else []))


def _question(view: View) -> str:
    if view.seat != view.table.turn:
        return "call"
    if view.lays == [ACCEPT]:
        return "final"
    return "follow" if not view.may_call else "last" if len(view.hand) == 1 else "turn"


def _opening(view: View, draft: Draft) -> Prompt:
    """The suit to claim, then the card."""
    claims, cards = view.table.claimable, list(view.lowest.values())
    if len(cards) == 1:
        moves = [plays(move, label(view, move)) for move in view.lays]
        return Prompt(Text("menteur.ask_claim"), lay_out(moves))
    if len(draft) != 1 or draft[0] not in claims:
        suits = [Choice(suit, suit_label(suit), draft=(suit,)) for suit in claims]
        return Prompt(Text("menteur.ask_claim"), lay_out(suits))
    (suit,) = draft
    buttons = [
        plays(f"{card} {CLAIM} {suit}", _card_label(card, suit), _tone(card, suit))
        for card in cards
    ]
    return Prompt(Text("menteur.ask_card", suit=suit_label(suit)), lay_out(buttons, [back(draft)]))


def _tone(move: str, claimed: Suit) -> Tone:
    return Tone.GO if move.endswith(claimed) else Tone.PLAIN


def _card_label(card: Card, claimed: Suit) -> Text:
    return Text("menteur.card_button", card=short(card), true=suit_of(card) == claimed)
