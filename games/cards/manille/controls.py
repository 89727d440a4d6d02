"""Manille moves as they are tapped and typed."""

from games.cards.manille import contract, talk
from games.cards.manille.state import (
    BIDS,
    COINCHE,
    HIGHEST,
    HOW_MANY,
    NO_TRUMP,
    SHOW,
    TRUMP,
    Phase,
    View,
)
from games.core import Choice, Draft, Field, Prompt, Text, Tone, Words, fold, whole_number
from games.core.controls.pickers import ask_for, back, lay_out, pick_one, plays
from games.kit.cards.pack import SUITS, card_buttons, short, suit_label
from games.kit.cards.typed import read_card, read_suit
from games.kit.tricks.auction import PASS, PASS_WORDS

_ASKING = ("question",)
_SHOWING = ("showing",)
_WORDS = {
    PASS: PASS_WORDS,
    COINCHE: ("coinche", "coincher", "je coinche", "contre", "double", "oui", "yes"),
    NO_TRUMP: ("sans atout", "sans-atout", "sa", "no trump", "no trumps", "nt"),
    SHOW: ("montre", "montrer", "show"),
}
_VERBS = {
    TRUMP: ("atout", "trump", "trumps", ""),
    HOW_MANY: ("combien", "combien de", "combien a", "how many"),
    HIGHEST: ("meilleure", "meilleur", "meilleure a", "plus forte", "highest", "best"),
}


def read(typed: str, language: str | None) -> str | None:
    text = fold(typed)
    if (amount := whole_number(text)) is not None:
        return str(amount)
    for move, words in _WORDS.items():
        if text in words:
            return move
    verb, _, last = text.rpartition(" ")
    for move, verbs in _VERBS.items():
        if verb in verbs and (suit := read_suit(last, language)):
            return f"{move} {suit}"
    return read_card(typed, language)


def label(move: str) -> Words:
    verb, _, suit = move.partition(" ")
    if move in _WORDS:
        return Text(f"manille.button_{move.replace(' ', '_')}")
    if verb in (HOW_MANY, HIGHEST):
        return Text(f"manille.button_{verb}", suit=suit)
    return suit_label(suit) if verb == TRUMP else move if move.isdigit() else short(move)


def prompt(view: View, draft: Draft, ask_card: Text) -> Prompt:
    state = view.state
    if state.phase is Phase.BIDDING:
        return _bidding(view)
    if state.phase is Phase.NAMING:
        moves = [_button(move) for move in contract.trump_moves(state)]
        key = "manille.ask_trumps_or_pass" if state.may_pass_trumps else "manille.ask_trumps"
        return pick_one(Text(key), moves[: len(SUITS)], moves[len(SUITS) :])
    if state.phase is Phase.COINCHING:
        return pick_one(Text("manille.ask_coinche"), [_button(PASS), _button(COINCHE)])
    may_say = talk.moves(view)
    may_ask = talk.QUESTIONS[0] in may_say
    if may_ask and draft == _ASKING:
        questions = [_button(move) for move in talk.QUESTIONS]
        return pick_one(Text("manille.ask_question"), questions, [back(draft)])
    # The button lies right under the cards, and a hand once shown cannot be hidden again.
    if SHOW in may_say and draft == _SHOWING:
        return pick_one(Text("manille.ask_show"), [_button(SHOW), back(draft)])
    asking = Choice("question", Text("manille.button_question"), draft=_ASKING)
    showing = Choice("showing", Text("manille.button_showing"), draft=_SHOWING)
    extra = [asking] * may_ask + [showing] * (SHOW in may_say)
    return pick_one(ask_card, card_buttons(view.hand, view.deal.playable), extra)


def _bidding(view: View) -> Prompt:
    bids = view.state.auction.open_levels
    offered = [
        *bids[:5],
        *[amount for amount in bids[5:] if amount % 5 == 0 or amount == BIDS[-1]][:5],
    ]
    field = Field(Text("manille.bid_field", least=bids[0], most=bids[-1]), str(bids[0]))
    other = [ask_for("bid", Text("manille.button_other"), field)] * (len(offered) < len(bids))
    rows = lay_out([plays(str(amount)) for amount in offered], [_button(PASS), *other])
    return Prompt(Text("manille.ask_bid"), rows)


def _button(move: str) -> Choice:
    return plays(move, label(move), Tone.GO if move == COINCHE else Tone.PLAIN)
