"""What the games of the tablier do alike, as long as the decision is how to move the dames."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from typing import TypeVar

from games.core import Chance, Draft, Event, Game, Prompt, Seat, Text, Who, Words, joined
from games.kit.boards.duel import Sight
from games.kit.boards.tablier import controls, notation
from games.kit.boards.tablier.board import OFF, Hop, Side, Tablier, held
from games.kit.boards.tablier.refusals import judge
from games.kit.boards.tablier.throw import Throw
from games.kit.dice.faces import spelt
from games.kit.seats import put

T = TypeVar("T", bound=Tablier)


class TablierGame(Game[T, Sight[T]]):
    family = "race"
    nature = "mixed"
    players = (2,)
    usual_players = 2

    @abstractmethod
    def throw(self, state: T) -> Throw: ...

    def waiting(self, state: T) -> Sequence[Seat]:
        return [state.turn]

    def view(self, state: T, seat: Seat | None) -> Sight[T]:
        return Sight(state, seat)

    def legal(self, view: Sight[T]) -> Sequence[str]:
        return list(self.throw(view.state).moves)

    def read(self, view: Sight[T], typed: str, language: str | None) -> str:
        throw = self.throw(view.state)
        return throw.name(self._result(throw, typed))

    def label(self, view: Sight[T], move: str) -> Words:
        throw = self.throw(view.state)
        play = throw.results[throw.moves[move]]
        return notation.told(play) if play else Text("tablier.pass")

    def prompt(self, view: Sight[T], draft: Draft) -> Prompt:
        return controls.prompt(self.throw(view.state), draft)

    def status(self, view: Sight[T]) -> Sequence[Text]:
        """The narration counts from the mover's talon, and the picture from the reader's."""
        state, near = view.state, near_seat(view)
        if state.last is None or state.last[0] == near or not state.last[1]:
            return ()
        seat, play = state.last
        seen = tuple(
            Hop(state.across(origin), OFF if target == OFF else state.across(target), die)
            for origin, target, die in play
        )
        return [Text("tablier.as_seen", near=Who(near), who=Who(seat), play=notation.told(seen))]

    def describe(self, view: Sight[T]) -> Sequence[Text]:
        state, near = view.state, near_seat(view)
        sides = {near: state.sides[near], 1 - near: state.turned(state.sides[1 - near])}
        lines = [Text("tablier.numbering", who=Who(near))]
        lines += (_side_line(seat, side) for seat, side in sides.items())
        if not self.outcome(state):
            lines.append(Text("tablier.dice_line", who=Who(state.turn), dice=spelt(state.dice)))
        return lines

    def forced_move(self, view: Sight[T]) -> str | None:
        moves = self.legal(view)
        return moves[0] if len(moves) == 1 else None

    def default_move(self, view: Sight[T], chance: Chance) -> str:
        return chance.pick("play", self.legal(view))

    def move_dames(self, state: T, move: str) -> tuple[T, Event]:
        """Make a play, and leave it to the game to say whose turn comes next."""
        throw = self.throw(state)
        result = self._result(throw, move)
        play = throw.results[result]
        event = Event(
            "tablier.plays" if play else "tablier.cannot_play",
            who=Who(state.turn),
            dice=spelt(state.dice),
            play=notation.told(play),
            lost=throw.unplayable,
        )
        sides = put(state.sides, state.turn, result)
        return replace(state, sides=sides, last=(state.turn, play)), event

    def _result(self, throw: Throw, typed: str) -> Side:
        trips = notation.parse(typed)
        if trips is None:
            raise self.unreadable()
        return judge(throw, trips)


def near_seat(view: Sight[T]) -> Seat:
    """Whose numbering a reader gets: their own, and for a spectator the mover's."""
    return view.state.turn if view.seat is None else view.seat


def throw_dice(chance: Chance, number: int) -> tuple[int, ...]:
    return tuple(sorted(chance.dice(f"throw/{number}", 2), reverse=True))


def _side_line(seat: Seat, side: Side) -> Text:
    stacks = [Text("tablier.stack", count=side[fleche], fleche=fleche) for fleche in held(side)]
    borne_off = [Text("tablier.borne_off", count=side[OFF])] if side[OFF] else []
    return Text("tablier.side_line", who=Who(seat), stacks=joined(", ", stacks + borne_off))
