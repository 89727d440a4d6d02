"""What each line of a record does to a match: the part that is the same in every game."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from games.core.chance import Chance
from games.core.contract.game import AnyGame, OpenGame
from games.core.contract.rules import Setup, Step, Window
from games.core.events import Cash, Event
from games.core.outcome import Outcome, ranks_by
from games.core.record import Entry, Kind
from games.core.refusals import IllegalMove
from games.core.texts.text import Seat, Text, Who, whos


class Position(NamedTuple):
    """A game's state, and what the table knows besides. A tuple is the quickest to copy."""

    state: Any
    net: tuple[int, ...]  # jetons taken from the table less jetons brought, by seat
    waiting: tuple[Seat, ...] = ()
    window: Window | None = None
    outcome: Outcome | None = None
    absent: frozenset[Seat] = frozenset()
    missed: frozenset[Seat] = frozenset()  # those whose last decision timed out
    have_moved: frozenset[Seat] = frozenset()  # by choice, even if it was taken back
    draw_offer: Seat | None = None
    have_offered: frozenset[Seat] = frozenset()  # a draw, since their last move
    shortened: bool = False
    before_move: Mapping[Seat, tuple[Any, tuple[int, ...]]] = {}  # state and net, oldest first


@dataclass(frozen=True)
class Referee:
    game: AnyGame
    setup: Setup
    chance: Chance

    @property
    def open_game(self) -> OpenGame[Any, Any] | None:
        """The game, if players come and go at this table."""
        game = self.game
        return game if isinstance(game, OpenGame) and game.is_open(self.setup.options) else None

    @property
    def allows_takebacks(self) -> bool:
        game = self.game
        asked = self.setup.takebacks and game.nature != "luck" and game.family != "casino"
        return asked or game.nature == "skill"

    def has_begun(self, at: Position) -> bool:
        players = self.setup.players
        return self.game.nature != "skill" or players == 1 or len(at.have_moved) == players

    def is_last(self, at: Position, seat: Seat) -> bool:
        """Whether all the others have left. A game of two ends before it comes to that."""
        return bool(at.absent) and at.absent == set(range(self.setup.players)) - {seat}

    def is_unopposed(self, at: Position) -> bool:
        """Whether some have left, and those who stay are one player or one team."""
        players = self.setup.players
        if not at.absent or at.outcome:
            return False
        sides = self.game.teams(players, self.setup.options) or [[s] for s in range(players)]
        return sum(not at.absent.issuperset(side) for side in sides) == 1

    def start(self) -> Step[Position]:
        state, events = self.game.start(self.setup, self.chance)
        stacks = self.setup.stacks
        if len(stacks) > 1 and len(set(stacks)) == 1 and stacks[0]:
            cash = [Cash(seat, stack) for seat, stack in enumerate(stacks)]
            buy_ins = [Event("core.all_buy_in", amount=stacks[0], cash=cash)]
        else:
            buy_ins = [_buy_in(seat, stack) for seat, stack in enumerate(stacks) if stack]
        return self._settle(Position(state, (0,) * self.setup.players), [*buy_ins, *events])

    def apply(self, at: Position, entry: Entry) -> Step[Position]:
        """The position after an entry, or `IllegalMove`."""
        kind, seat, text = entry.kind, entry.seat, entry.text
        if kind in (Kind.ABORT, Kind.CALL_OFF):
            return self._close(at, called_off=kind is Kind.CALL_OFF)
        if kind is Kind.CANCEL:
            return self._cancel(at)
        if kind is Kind.LAST_DEAL:
            return self._shorten(at)
        if kind is Kind.WALKOVER:
            return self._walk_over(at)
        if kind is Kind.JOIN and seat is not None:
            return self._join(at, seat, int(text))
        seat = self.check_seat(at, seat)
        match kind:
            case Kind.MOVE | Kind.AUTO:
                return self._move(at, seat, text, chosen=kind is Kind.MOVE)
            case Kind.MISS:
                return at._replace(missed=at.missed | {seat}), [Event("core.misses", who=Who(seat))]
            case Kind.LEAVE | Kind.TIMEOUT:
                return self._leave(at, seat, by_choice=kind is Kind.LEAVE)
            case Kind.LAST:
                return self._outlast(at, seat)
            case Kind.RETURN:
                return self._return(at, seat)
            case Kind.TAKEOVER:
                return _seated_anew(at, seat), [Event("core.takes_over", who=Who(seat))]
            case Kind.DRAW:
                return self._draw(at, seat)
            case Kind.DECLINE:
                return self._decline(at, seat)
        return self._take_back(at, seat)

    def check_seat(self, at: Position, seat: Seat | None) -> Seat:
        if at.outcome:
            raise IllegalMove("core.over")
        if seat is None or seat not in range(len(at.net)):
            raise IllegalMove("core.no_such_seat")
        if self.open_game and seat not in self.open_game.seated(at.state):
            raise IllegalMove("core.not_seated")
        return seat

    def out_of_turn(self, at: Position) -> IllegalMove:
        key = "core.already_answered" if at.window else "core.not_your_turn"
        return IllegalMove(key, who=whos(at.waiting))

    def _move(self, at: Position, seat: Seat, move: str, *, chosen: bool) -> Step[Position]:
        game = self.game
        if seat not in at.waiting and move not in game.optional(game.view(at.state, seat)):
            raise self.out_of_turn(at)
        state, events = game.play(at.state, seat, move, self.chance)
        if chosen:
            at = at._replace(
                missed=at.missed - {seat},
                have_offered=at.have_offered - {seat},
                have_moved=at.have_moved | {seat},
            )
            if at.draw_offer not in (None, seat) and any(event.to is None for event in events):
                at = at._replace(draw_offer=None)
            if self.allows_takebacks:
                earlier = {s: before for s, before in at.before_move.items() if s != seat}
                at = at._replace(before_move={**earlier, seat: (at.state, at.net)})
        return self._settle(at._replace(state=state), events)

    def _join(self, at: Position, seat: Seat, stack: int) -> Step[Position]:
        if at.outcome:
            raise IllegalMove("core.over")
        if not self.open_game:
            raise IllegalMove("core.closed_table")
        if seat not in range(len(at.net) + 1):
            raise IllegalMove("core.no_such_seat")
        if seat in self.open_game.seated(at.state):
            raise IllegalMove("core.already_seated")
        if stack < 1:
            raise IllegalMove("core.no_funds")
        state, events = self.open_game.join(at.state, seat, stack, self.chance)
        net = (*at.net, 0) if seat == len(at.net) else at.net
        return self._settle(at._replace(state=state, net=net), [_buy_in(seat, stack), *events])

    def _leave(self, at: Position, seat: Seat, *, by_choice: bool) -> Step[Position]:
        if self.open_game:
            state, events = self.open_game.leave(at.state, seat, self.chance)
            return self._settle(at._replace(state=state), events)
        if seat in at.absent:
            raise IllegalMove("core.already_left")
        if self.setup.players == 2 and not self.game.can_still_win(at.state, 1 - seat):
            facts = {"who": Who(seat), "other": Who(1 - seat)}
            return self._stop(at, Text("core.nobody_to_win", resigns=by_choice, **facts))
        at = at._replace(absent=at.absent | {seat})
        if self.setup.players <= 2:
            key = "core.resigned" if by_choice else "core.ran_out_of_time"
            return self._stop(at, Text(key, who=Who(seat)))
        if len(at.absent) == self.setup.players:  # only in records from before `Kind.LAST`
            return self._stop(at, Text("core.closed_early"), closed_early=True)
        return at, [Event("core.leaves" if by_choice else "core.times_out", who=Who(seat))]

    def _outlast(self, at: Position, seat: Seat) -> Step[Position]:
        if not self.is_last(at, seat):
            raise IllegalMove("core.not_last")
        return self._stop(at, Text("core.last_standing", who=Who(seat)))

    def _walk_over(self, at: Position) -> Step[Position]:
        if not self.is_unopposed(at):
            raise IllegalMove("core.not_last")
        return self._stop(at, Text("core.walkover"))

    def _close(self, at: Position, *, called_off: bool) -> Step[Position]:
        if at.outcome:
            raise IllegalMove("core.over")
        if called_off and self.has_begun(at):
            raise IllegalMove("core.has_begun")
        reason = Text("core.called_off" if called_off else "core.closed_early")
        return self._stop(at, reason, closed_early=True)

    def _cancel(self, at: Position) -> Step[Position]:
        """Nobody gains or loses by it, not even a leaver: each takes back what they brought."""
        if at.outcome:
            raise IllegalMove("core.over")
        if self.game.family == "casino":
            raise IllegalMove("core.bets_stand")
        state, _ = self.game.stop(at.state, self.chance)
        cash = [Cash(seat, net) for seat, net in enumerate(at.net) if net]
        events = [Event("core.all_refunded", cash=cash)] if cash else []
        ranks, reason = (1,) * len(at.net), Text("core.cancelled")
        outcome = Outcome(ranks, self.game.scores(state), reason, closed_early=True)
        return self._settle(at._replace(state=state, absent=frozenset()), events, outcome)

    def _shorten(self, at: Position) -> Step[Position]:
        if at.outcome:
            raise IllegalMove("core.over")
        if at.shortened or (state := self.game.on_last_deal(at.state)) is None:
            raise IllegalMove("core.no_later_deal")
        return at._replace(state=state, shortened=True, before_move={}), [Event("core.last_deal")]

    def _return(self, at: Position, seat: Seat) -> Step[Position]:
        if seat not in at.absent:
            raise IllegalMove("core.not_absent")
        return _seated_anew(at, seat), [Event("core.returns", who=Who(seat))]

    def _draw(self, at: Position, seat: Seat) -> Step[Position]:
        if self.setup.players != 2 or self.open_game:
            raise IllegalMove("core.draw_needs_two")
        if at.draw_offer == 1 - seat:
            return self._stop(at, Text("core.draw_agreed"))
        if seat in at.have_offered or at.draw_offer == seat:
            raise IllegalMove("core.draw_already_offered")
        offered = at._replace(draw_offer=seat, have_offered=at.have_offered | {seat})
        return offered, [Event("core.offers_draw", who=Who(seat))]

    def _decline(self, at: Position, seat: Seat) -> Step[Position]:
        if at.draw_offer in (None, seat):
            raise IllegalMove("core.no_draw_offer")
        return at._replace(draw_offer=None), [Event("core.declines_draw", who=Who(seat))]

    def _take_back(self, at: Position, seat: Seat) -> Step[Position]:
        if seat not in at.before_move:
            allowed = self.allows_takebacks
            raise IllegalMove("core.nothing_to_take_back" if allowed else "core.no_takeback")
        moves = list(at.before_move.items())
        earlier = dict(moves[: list(at.before_move).index(seat)])
        state, net = at.before_move[seat]
        cash = [Cash(s, now - net[s]) for s, now in enumerate(at.net) if now != net[s]]
        undone = at._replace(state=state, before_move=earlier, draw_offer=None)
        return self._settle(undone, [Event("core.takes_back", who=Who(seat), cash=cash)])

    def _stop(self, at: Position, reason: Text, *, closed_early: bool = False) -> Step[Position]:
        present = set(range(len(at.net))) - at.absent
        if at.absent and present and not closed_early:
            state, events = self.game.walkover(at.state, min(present), self.chance)
        else:
            state, events = self.game.stop(at.state, self.chance)
        # Only a table closed early is ranked as it stands: a forfeit or a draw overrules the score.
        settled = self.game.outcome(state) if closed_early else None
        ranks = settled.ranks if settled else (1,) * len(at.net)
        lost = len(at.net) == 1 and bool(at.absent)
        outcome = Outcome(ranks, self.game.scores(state), reason, lost, closed_early=closed_early)
        return self._settle(at._replace(state=state), events, outcome)

    def _settle(
        self, at: Position, events: list[Event], outcome: Outcome | None = None
    ) -> Step[Position]:
        """Count the jetons that moved, then see whether the game is over or who is next."""
        net = list(at.net)
        for event in events:
            for seat, amount in event.cash:
                if seat is not None:
                    net[seat] -= amount
        outcome = outcome or self.game.outcome(at.state)
        if outcome is None:
            waiting, window = tuple(self.game.waiting(at.state)), self.game.window(at.state)
            return at._replace(net=tuple(net), waiting=waiting, window=window), events
        at, ranks = at._replace(net=tuple(net)), outcome.ranks
        if at.absent:
            ranks = ranks_by([(seat not in at.absent, -rank) for seat, rank in enumerate(ranks)])
        outcome = replace(outcome, ranks=ranks, jetons=at.net)
        return at._replace(waiting=(), window=None, draw_offer=None, outcome=outcome), events


def _buy_in(seat: Seat, stack: int) -> Event:
    return Event("core.buys_in", who=Who(seat), amount=stack, cash=[Cash(seat, stack)])


def _seated_anew(at: Position, seat: Seat) -> Position:
    return at._replace(absent=at.absent - {seat}, missed=at.missed - {seat})
