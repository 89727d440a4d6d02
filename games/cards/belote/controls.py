"""Belote's bids as they are tapped and typed."""

import re

from games.cards.belote import bidding
from games.cards.belote.state import COINCHE, SURCOINCHE, TAKE, TRUMP, State
from games.core import Choice, Draft, Prompt, Text, Tone, Words, fold
from games.core.controls.pickers import pick_in_steps, pick_one, plays
from games.kit.cards.pack import SUITS, short, suit_label, suit_name, suit_of
from games.kit.cards.typed import read_card, read_suit
from games.kit.tricks.auction import PASS, PASS_WORDS

_WORDS = {
    PASS: (*PASS_WORDS, "une", "deux"),  # as a pass is said in each round
    TAKE: ("prend", "prends", "prendre", "take", "oui", "yes"),
    COINCHE: ("coinche", "coincher", "contre", "contrer", "double"),
    SURCOINCHE: ("surcoinche", "surcoincher", "surcontre", "surcontrer", "redouble"),
}
_LINK = r"(?: ?(?:a|de|en|in|of) )? ?"
_BID = re.compile(rf"(capot|[1-9][0-9]{{1,2}}){_LINK}([^\s\d]+)")
_SUIT_FIRST = re.compile(r"^([^\s\d]+) (capot|[0-9]+)$")
_NAMING = re.compile(rf"(?:atout|trumps?|prends?|prendre|take)?{_LINK}(\S+)")


def read(state: State, typed: str, language: str | None) -> str | None:
    text = fold(typed)
    for move, words in _WORDS.items():
        if text in words:
            return move
    bid = _BID.fullmatch(_SUIT_FIRST.sub(r"\2 \1", text))
    if bid and bid[1] != "10" and (suit := read_suit(bid[2], language)):
        return f"{bid[1]} {suit}"
    if not typed.lower().startswith("à") and (card := read_card(typed, language)):  # not the ace
        return card
    if (named := _NAMING.fullmatch(text)) and (suit := read_suit(named[1], language)):
        takes = state.turned and suit == suit_of(state.turned) and not state.is_second_round
        return TAKE if takes else f"{TRUMP} {suit}"
    return None


def label(state: State, move: str) -> Words:
    if move == PASS:
        return Text("tricks.button_pass")
    if move in (COINCHE, SURCOINCHE):
        return Text(f"belote.button_{move}")
    if call := bidding.call_of(state, move):
        return (
            Text("belote.button_take", suit=suit_label(call.suit or "")) if state.turned else move
        )
    return short(move)


def prompt(state: State, draft: Draft) -> Prompt:
    def button(move: str) -> Choice:
        return plays(move, label(state, move), Tone.GO if move == TAKE else Tone.PLAIN)

    moves, levels = bidding.moves(state), state.auction.open_levels
    if state.turned and state.is_second_round:
        suits = [plays(move, suit_label(move[-1])) for move in moves[1:]]
        return pick_one(Text("belote.ask_another", card=short(state.turned)), suits, [button(PASS)])
    if state.turned:
        suit = suit_name(suit_of(state.turned))
        ask = Text("belote.ask_take", card=short(state.turned), suit=suit)
        return pick_one(ask, [button(TAKE), button(PASS)])
    words = [button(move) for move in moves if move in _WORDS]
    if state.to_answer or not levels:
        key = "belote.ask_surcoinche" if state.to_answer else "belote.ask_over_capot"
        return pick_one(Text(key), words)
    paths: dict[Draft, str] = {
        (suit, str(level)): bidding.bid_move(level, suit) for suit in SUITS for level in levels
    }

    def step(steps: Draft) -> Words:
        if len(steps) == 1 < len(levels):
            return f"{steps[0]}…"  # with their names, the four would not fit on a phone's row
        return paths[steps if len(steps) > 1 else (*steps, str(levels[0]))]

    def question(steps: Draft) -> Text:
        if steps:
            return Text("belote.ask_amount", suit=suit_name(steps[0]))
        return Text("belote.ask_bid", least=levels[0])

    return pick_in_steps(paths, draft, question, step, words)
