"""Enters each line of a match, and makes the moves that no player chooses."""

import copy
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, TypeAlias

from games.core import Chance, Event, IllegalMove, Order, Refusal, RulesFault, Seat
from games.core.record import Entry, Kind
from games.core.referee import Position, Referee
from games.match.log import Log
from games.match.thinking import Question
from games.robots import Effort

Orders: TypeAlias = Mapping[Seat, Collection[Order]]


class Runner:
    def __init__(self, referee: Referee) -> None:
        self.referee, self.game = referee, referee.game
        self.log = Log(*referee.start())
        self._views: tuple[Position, dict[Seat | None, Any]] = self.log.at, {}

    def copy(self) -> "Runner":
        twin = copy.copy(self)
        twin.log = self.log.copy()
        return twin

    def view(self, seat: Seat | None) -> Any:  # noqa: ANN401
        if seat is not None and seat not in range(len(self.log.at.net)):
            raise IllegalMove("core.no_such_seat")
        # Composing one message asks for the same view a dozen times.
        at, (viewed, views) = self.log.at, self._views
        if viewed is not at:
            self._views = at, (views := {})
        if seat not in views:
            views[seat] = self.game.view(at.state, seat)
        return views[seat]

    def question(self, seat: Seat) -> Question:
        self._check_waiting(seat)
        passes = self.log.at.window is not None and seat in self.log.at.absent
        return Question(self.game, seat, self.view(seat), self._own_chance("robot", seat), passes)

    def enter(self, entry: Entry) -> list[Event]:
        with self._by_the_rules(may_refuse=True):
            after, events = self.referee.apply(self.log.at, entry)
        self.log.append(entry, after, events)
        return events

    def leave(self, kind: Kind, seat: Seat) -> list[Event]:
        last = self.referee.is_last(self.log.at, seat)
        return self.enter(Entry(Kind.LAST if last else kind, seat))

    def play_forced(self, orders: Orders, people: Collection[Seat]) -> list[Event]:
        events = []
        with self._by_the_rules():
            while forced := self.next_forced(orders, people):
                events += self.enter(forced)
        return events

    def next_forced(self, orders: Orders, people: Collection[Seat] = ()) -> Entry | None:
        unplayed = self.game.nature == "luck" and not any(map(self.log.moves.get, people))
        for seat in self.log.at.waiting:
            view = self.view(seat)
            ordered = (self.game.orders(view).get(order) for order in orders.get(seat, ()))
            forced = None if unplayed and seat in people else self.game.forced_move(view)
            if move := forced or next(filter(None, ordered), None):
                return Entry(Kind.AUTO, seat, move)
        return None

    def timeout(self, seat: Seat) -> list[Event]:
        self._check_waiting(seat)
        if seat in self.log.at.absent:
            return self.enter(Entry(Kind.AUTO, seat, self.question(seat).move(Effort(1))()))
        with self._by_the_rules():
            return self._miss(seat)

    def _miss(self, seat: Seat) -> list[Event]:
        move = self._default_move(seat)
        if move is None or (seat in self.log.at.missed and not self.log.at.window):
            return self.leave(Kind.TIMEOUT, seat)
        events = [] if self.log.at.window else self.enter(Entry(Kind.MISS, seat))
        while move is not None:
            before = self.view(seat)
            events += self.enter(Entry(Kind.AUTO, seat, move))
            again = seat in self.log.at.waiting and self.game.same_turn(before, self.view(seat))
            move = self._default_move(seat) if again else None
        return events

    def _default_move(self, seat: Seat) -> str | None:
        return self.game.default_move(self.view(seat), self._own_chance("default", seat))

    def _own_chance(self, purpose: str, seat: Seat) -> Chance:
        return self.referee.chance.derive(f"{purpose}/{seat}/{self.log.moves.get(seat, 0)}")

    def _check_waiting(self, seat: Seat) -> None:
        if self.referee.check_seat(self.log.at, seat) not in self.log.at.waiting:
            raise self.referee.out_of_turn(self.log.at)

    @contextmanager
    def _by_the_rules(self, *, may_refuse: bool = False) -> Iterator[None]:
        """Blame the rules for a crash, and for refusing a move that they chose themselves."""
        try:
            yield
        except Exception as error:
            if isinstance(error, RulesFault) or (may_refuse and isinstance(error, Refusal)):
                raise
            raise RulesFault(f"{self.game.id}, after line {len(self.log.lines)}") from error
