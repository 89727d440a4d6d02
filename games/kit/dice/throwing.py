"""The move that throws the dice, and the games that have no other."""

import re
from abc import abstractmethod
from collections.abc import Mapping, Sequence
from typing import TypeVar

from games.core import (
    Chance,
    Draft,
    IllegalMove,
    Order,
    Prompt,
    Seat,
    Step,
    Text,
    Tone,
    Words,
    fold,
    switch,
)
from games.core.controls.pickers import pick_one, plays
from games.kit.turns import InTurn, TurnGame

THROW = "lance"
AUTO = switch("auto", texts="dice")

_THROW = re.compile(
    r"(?:🎲 ?)?(?:(?:je )?lancer?|jouer?|throw|roll|play|go)(?: les? des?| the dic?e| dice)?"
)


def is_throw(typed: str) -> bool:
    return bool(_THROW.fullmatch(fold(typed)))


def read_throw(typed: str) -> str:
    """The one move of a seat whose dice are still in hand."""
    if not is_throw(typed):
        raise IllegalMove("dice.throw_first")
    return THROW


def ask_to_throw(dice: int) -> Prompt:
    return pick_one(Text("dice.ask_throw", count=dice), [plays(THROW, throw_label(dice), Tone.GO)])


def throw_label(dice: int) -> Text:
    return Text("dice.throw_button" if dice > 1 else "dice.throw_one_button")


S = TypeVar("S", bound=InTurn)


class ThrowGame(TurnGame[S]):
    """The only move is one click, which the game's message `ask_throw` asks for."""

    family = "dice"

    @abstractmethod
    def throw(self, state: S, chance: Chance) -> Step[S]:
        """All that one click plays."""

    def plays_itself(self, state: S) -> bool:
        """Whether that click goes on to the end of the game: see `AUTO`."""
        return False

    def by_hand(self, state: S) -> bool:
        """If so it goes on by forced moves, which a table holds back until a member has played."""
        return False

    def question(self, view: S) -> Text:
        return Text(f"{self.id}.ask_throw")

    def play(self, state: S, seat: Seat, move: str, chance: Chance) -> Step[S]:
        if move != THROW:
            raise self.unreadable()
        state, events = self.throw(state, chance)
        while self.plays_itself(state) and not self.by_hand(state) and not self.outcome(state):
            state, more = self.throw(state, chance)
            events += more
        return state, events

    def legal(self, view: S) -> Sequence[str]:
        return [THROW]

    def read(self, view: S, typed: str, language: str | None) -> str:
        if not is_throw(typed):
            raise self.unreadable()
        return THROW

    def label(self, view: S, move: str) -> Words:
        return Text("dice.auto_button" if self.plays_itself(view) else "dice.throw_button")

    def prompt(self, view: S, draft: Draft) -> Prompt:
        ask = Text("dice.ask_auto") if self.plays_itself(view) else self.question(view)
        return pick_one(ask, [plays(THROW, self.label(view, THROW), Tone.GO)])

    def forced_move(self, view: S) -> str | None:
        return THROW if self.plays_itself(view) and self.by_hand(view) else None

    def orders(self, view: S) -> Mapping[Order, str | None]:
        return {} if self.plays_itself(view) else {Order.THROW: THROW}

    def default_move(self, view: S, chance: Chance) -> str:
        return THROW
