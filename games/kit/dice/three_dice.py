"""A hand of three dice, made in up to three throws, and the games that are played with one."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Protocol, TypeVar

from games.core import (
    Chance,
    Draft,
    Event,
    IllegalMove,
    Order,
    Prompt,
    Seat,
    Step,
    Text,
    Who,
    Words,
)
from games.core.controls.pickers import plays
from games.core.controls.typed import fold
from games.kit.dice.faces import Dice, high_first, in_order, parts, read_dice
from games.kit.dice.rethrows import (
    RETHROW,
    THROWS,
    fold_throws,
    read_rethrow,
    rethrow,
    take_up,
    tell_throw,
)
from games.kit.dice.throwing import THROW, ThrowGame
from games.kit.turns import InTurn

STOP = "stop"
STOP_WORDS = (STOP, "reste", "je reste", "rester", "servi", "arrete", "j'arrete", "stand", "stay")


@dataclass(frozen=True)
class Hand:
    dice: Dice = ()
    throws: int = 0
    limit: int = THROWS  # stopping brings it down to the throws made
    most: int = 3  # dice in one rethrow
    kept: Dice = ()  # through the last throw

    @property
    def left(self) -> int:
        """The rethrows still allowed."""
        return self.limit - self.throws if self.dice else 0

    def thrown(self, label: str, chance: Chance, kept: Dice = ()) -> "Hand":
        new = chance.dice(f"{label}/{self.throws + 1}", 3 - len(kept))
        return replace(self, dice=in_order(kept + new), throws=self.throws + 1, kept=kept)

    def stopped(self) -> "Hand":
        return replace(self, limit=self.throws)

    def tell(self, seat: Seat) -> Event:
        kept, dice = high_first(self.kept), high_first(self.dice)
        return tell_throw(seat, kept, dice, first=self.throws == 1)


class Holding(InTurn, Protocol):
    @property
    def hand(self) -> Hand: ...

    @property
    def label(self) -> str:
        """Names this hand's draws of chance."""


S = TypeVar("S", bound=Holding)


class ThreeDiceGame(ThrowGame[S]):
    """Stop or rethrow while the hand has throws left; when it has none, the move is one click."""

    @abstractmethod
    def carry_on(self, state: S, hand: Hand, chance: Chance) -> Step[S]:
        """Take the hand as it now is, and play on to the next decision."""

    @abstractmethod
    def worth(self, view: S, dice: Dice) -> Text:
        """What these dice would bring, in a few words."""

    def throw(self, state: S, chance: Chance) -> Step[S]:
        return self.carry_on(state, state.hand, chance)

    def play(self, state: S, seat: Seat, move: str, chance: Chance) -> Step[S]:
        hand = state.hand
        if not hand.left:
            if move != THROW:
                raise IllegalMove("dice.nothing_to_keep")
            return self.throw(state, chance)
        if move == STOP:
            hand, event = hand.stopped(), Event("dice.stops", who=Who(seat), dice=_called(hand))
        else:
            hand = hand.thrown(state.label, chance, _kept_by(hand, move))
            event = hand.tell(seat)
        state, events = self.carry_on(state, hand, chance)
        return state, [event, *events]

    def legal(self, view: S) -> Sequence[str]:
        hand = view.hand
        handfuls = (dice for dice in parts(hand.dice)[1:] if len(dice) <= hand.most)
        return [STOP, *map(rethrow, handfuls)] if hand.left else [THROW]

    def read(self, view: S, typed: str, language: str | None) -> str:
        text, hand = fold(typed), view.hand
        if text in STOP_WORDS:
            return STOP
        if not hand.left and text.startswith((RETHROW, "garde", "keep", "reroll")):
            return RETHROW
        move = read_rethrow(hand.dice, text) if hand.left else None
        if move == RETHROW and text.startswith(("g", "k")):
            return STOP  # every die is kept
        return move or super().read(view, typed, language)

    def label(self, view: S, move: str) -> Words:
        if move == THROW:
            return super().label(view, move)
        if move == STOP:
            return Text("dice.stop_button", dice=_called(view.hand))
        kept = _kept_by(view.hand, move)
        return Text("dice.keep_button", count=len(kept), kept=high_first(kept))

    def prompt(self, view: S, draft: Draft) -> Prompt:
        hand = view.hand
        if not hand.left:
            return super().prompt(view, draft)
        # Three dice make at most seven rethrows: a button each takes fewer taps than toggles.
        moves = {_kept_by(hand, move)[::-1]: move for move in self.legal(view)[1:]}
        buttons = [(kept, plays(move, self.label(view, move))) for kept, move in moves.items()]
        two, one, none = (
            tuple(button for kept, button in sorted(buttons, reverse=True) if len(kept) == size)
            for size in (2, 1, 0)
        )
        stop = plays(STOP, self.label(view, STOP))
        worth = self.worth(view, hand.dice)
        ask = Text("dice.ask_keep", dice=_called(hand), worth=worth, left=hand.left)
        return Prompt(ask, (two, one, (*none, stop)))

    def sum_up(self, events: Sequence[Event]) -> Sequence[Event]:
        return fold_throws(events)

    def orders(self, view: S) -> Mapping[Order, str | None]:
        return {Order.THROW: None if view.hand.left else THROW}

    def default_move(self, view: S, chance: Chance) -> str:
        return STOP if view.hand.left else THROW

    def same_turn(self, before: S, after: S) -> bool:
        return not before.hand.dice and after.hand.left > 0


def _called(hand: Hand) -> str:
    return high_first(hand.dice)


def _kept_by(hand: Hand, move: str) -> Dice:
    thrown = read_dice(move.removeprefix(RETHROW))
    if not thrown:
        raise IllegalMove("dice.rethrow_takes_a_die")
    kept = take_up(hand.dice, thrown)
    if len(thrown) > hand.most:
        raise IllegalMove("dice.never_all_three")
    return kept
