"""What the games of the tablier do alike, as long as the decision is how to move the dames."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import count
from typing import TypeVar

from games.core import (
    Chance,
    Draft,
    Event,
    Game,
    IllegalMove,
    Order,
    Prompt,
    Seat,
    Sided,
    Text,
    Who,
    Words,
    joined,
)
from games.kit.boards.duel import Sight
from games.kit.boards.tablier import controls
from games.kit.boards.tablier.board import BAR, OFF, Play, Side, Tablier, held
from games.kit.boards.tablier.notation import Notation
from games.kit.boards.tablier.refusals import judge
from games.kit.boards.tablier.throw import Throw
from games.kit.dice.faces import spelt
from games.kit.dice.throwing import THROW, ask_to_throw, is_throw, read_throw, throw_label

T = TypeVar("T", bound=Tablier)


class TablierGame(Game[T, Sight[T]]):
    """A game gives its rules, and as `throw` the legal plays of the dice on the board."""

    family = "race"
    nature = "mixed"
    players = (2,)
    usual_players = 2
    numbering = Throw.notation

    @abstractmethod
    def throw(self, state: T) -> Throw: ...

    def waiting(self, state: T) -> Sequence[Seat]:
        return [state.to_act]

    def view(self, state: T, seat: Seat | None) -> Sight[T]:
        return Sight(state, seat)

    def legal(self, view: Sight[T]) -> Sequence[str]:
        return list(self.throw(view.state).moves) if view.state.dice else [THROW]

    def read(self, view: Sight[T], typed: str, language: str | None) -> str:
        if not view.state.dice:
            return read_throw(typed)
        if is_throw(typed):
            raise IllegalMove("dice.already_thrown", dice=spelt(view.state.dice))
        throw = self.throw(view.state)
        return throw.name(self._result(throw, typed))

    def label(self, view: Sight[T], move: str) -> Words:
        if not view.state.dice:
            return throw_label(2)
        throw = self.throw(view.state)
        play = throw.results[throw.moves[move]]
        return self.numbering.told(play) if play else Text("tablier.pass")

    def prompt(self, view: Sight[T], draft: Draft) -> Prompt:
        return (
            controls.prompt(self.throw(view.state), draft) if view.state.dice else ask_to_throw(2)
        )

    def facing(self, view: Sight[T]) -> Seat:
        return near_seat(view)

    def status(self, view: Sight[T]) -> Sequence[Text]:
        """A board that both players read turns round at each move."""
        turned = view.seat is None and view.state.last is not None
        return [self._whose_numbers(view)] if turned else ()

    def describe(self, view: Sight[T]) -> Sequence[Text]:
        state, near = view.state, near_seat(view)
        sides = {near: state.sides[near], 1 - near: state.turned(state.sides[1 - near])}
        lines = [self._whose_numbers(view)]
        lines += (_side_line(seat, side, self.numbering) for seat, side in sides.items())
        if state.dice and not self.outcome(state):
            lines.append(Text("tablier.dice_line", who=Who(state.turn), dice=spelt(state.dice)))
        return lines

    def forced_move(self, view: Sight[T]) -> str | None:
        moves = self.legal(view)
        return moves[0] if view.state.dice and len(moves) == 1 else None

    def orders(self, view: Sight[T]) -> Mapping[Order, str | None]:
        return {Order.THROW: None if view.state.dice else THROW} if view.state.by_hand else {}

    def default_move(self, view: Sight[T], chance: Chance) -> str:
        return chance.pick("play", self.legal(view))

    def move_dames(self, state: T, move: str) -> tuple[T, Event]:
        """Make a play, and leave it to the game to say whose turn comes next."""
        throw = self.throw(state)
        result = self._result(throw, move)
        play = throw.results[result]
        own, other = (self.numbering.told(each) for each in (play, _across(state, play)))
        event = Event(
            "tablier.plays" if play else "tablier.cannot_play",
            who=Who(state.turn),
            dice=spelt(state.dice),
            told=state.by_hand,
            play=Sided(state.turn, own, other),
            lost=throw.unplayable,
        )
        return replace(state, sides=state.sides_after(result), last=(state.turn, play)), event

    def _whose_numbers(self, view: Sight[T]) -> Text:
        return Text(f"{self.numbering.texts}.numbering", who=Who(near_seat(view)))

    def _result(self, throw: Throw, typed: str) -> Side:
        trips = self.numbering.parse(typed)
        if trips is None:
            raise self.unreadable()
        return judge(throw, trips)


def near_seat(view: Sight[T]) -> Seat:
    """Whose numbering a reader gets: their own, and for a spectator that of whoever is to act."""
    return view.state.to_act if view.seat is None else view.seat


def throw_dice(chance: Chance, label: str) -> tuple[int, ...]:
    return tuple(sorted(chance.dice(f"throw/{label}", 2), reverse=True))


def opening_throw(chance: Chance, label: str) -> tuple[Seat, tuple[int, int]]:
    """One die each, until they differ: the seat with the higher, and both numbers."""
    draws = (chance.dice(f"{label}/{number}", 2) for number in count(1))
    dice = next(dice for dice in draws if dice[0] != dice[1])
    return dice.index(max(dice)), (max(dice), min(dice))


def tell_throw(state: Tablier) -> Event:
    return Event("dice.throws", who=Who(state.turn), dice=spelt(state.dice))


def _across(state: Tablier, play: Play) -> Play:
    def seen(place: int) -> int:
        return place if place in (BAR, OFF) else state.across(place)

    return tuple(hop._replace(origin=seen(hop.origin), target=seen(hop.target)) for hop in play)


def _side_line(seat: Seat, side: Side, notation: Notation) -> Text:
    stacks = [Text("tablier.on_bar", count=side[BAR])] if side[BAR] else []
    stacks += (Text("tablier.stack", count=side[n], fleche=notation.number(n)) for n in held(side))
    borne_off = [Text("tablier.borne_off", count=side[OFF])] if side[OFF] else []
    return Text("tablier.side_line", who=Who(seat), stacks=joined(", ", stacks + borne_off))
