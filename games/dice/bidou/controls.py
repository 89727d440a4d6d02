"""Bidou moves as they are tapped and typed."""

import re

from games.core import IllegalMove, Prompt, Text, Tone, fold
from games.core.controls.numbers import fold_figures, read_number
from games.core.controls.pickers import lay_out, pick_one, plays
from games.dice.bidou.scale import ORDER, PLACES, called
from games.dice.bidou.state import BID, FOLD, HOLD, View
from games.kit.dice.rethrows import RETHROW
from games.kit.dice.three_dice import STOP, STOP_WORDS
from games.kit.dice.throwing import THROW, ask_to_throw, read_throw, throw_label

_WORDS = {
    **dict.fromkeys((*STOP_WORDS, "garde", "garder", "keep"), STOP),
    **dict.fromkeys((RETHROW, "relancer", "relance tout", "lance", "reroll", "rethrow"), RETHROW),
    **dict.fromkeys((HOLD, "tiens", "je tiens", "tenir", "suis", "hold", "call"), HOLD),
    **dict.fromkeys((FOLD, "je passe", "passer", "fold", "pass"), FOLD),
}
_STAKE = re.compile(r"(?:(?:miser?|monter?|relancer?|bet|bid|raise)(?: a| to)? ?)?(.+)")


def read(view: View, typed: str) -> str | None:
    if view.to_throw:
        return read_throw(typed)
    text = fold(typed)
    if text in _WORDS:
        return _WORDS[text]
    if not view.state.betting and text.startswith((RETHROW, "garde", "keep", "reroll")):
        raise IllegalMove("bidou.all_three_or_none")
    found = _STAKE.fullmatch(fold_figures(typed))
    stake = read_number(found[1], IllegalMove) if found else None
    return None if stake is None or stake < 0 or stake.denominator > 1 else f"{BID} {stake}"


def legal(view: View) -> list[str]:
    betting = view.state.betting
    if not betting:
        return [THROW] if view.to_throw else [STOP, RETHROW]
    raises = [f"{BID} {stake}" for stake in range(betting.bid + 1, view.state.ceiling + 1)]
    return [HOLD, FOLD, *raises] if betting.bid else raises


def label(view: View, move: str) -> Text:
    betting = view.state.betting
    if not betting:
        return throw_label(3) if move == THROW else Text(f"bidou.{move}_button")
    if move in (HOLD, FOLD):
        return Text(f"bidou.{move}_button", bid=betting.bid, cost=betting.fold_cost)
    return Text("bidou.bid_button", stake=int(move.removeprefix(BID)), bid=betting.bid)


def prompt(view: View) -> Prompt:
    if view.to_throw:
        return ask_to_throw(3)
    tones = {HOLD: Tone.GO, FOLD: Tone.RED}
    choices = [plays(move, label(view, move), tones.get(move, Tone.PLAIN)) for move in legal(view)]
    betting, hand = view.state.betting, view.hand
    mine = Text("bidou.yours", hand=called(hand.dice), place=PLACES[hand.dice], of=len(ORDER))
    if not betting:
        return pick_one(Text("bidou.ask_throw", mine=mine, left=hand.left), choices)
    if not betting.bid:
        return pick_one(Text("bidou.ask_open", mine=mine), choices)
    ask = Text("bidou.ask_answer", mine=mine, bid=betting.bid, cost=betting.fold_cost)
    return Prompt(ask, (tuple(choices[:2]), *lay_out(choices[2:])))
