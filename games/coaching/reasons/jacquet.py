"""Jacquet and matador, where one dame closes a flèche: walls to build, and walls to get past."""

from collections.abc import Sequence

from games.coaching import Counted, Decision, Scale
from games.coaching.reasons.tablier import (
    Mark,
    TablierCoach,
    Trait,
    bearing_off,
    catching_up,
    coming_home,
    enemy_of,
)
from games.core import Seat, Text
from games.kit.boards.duel import Sight
from games.kit.boards.tablier.board import HOME, OFF, Side, held, pips
from games.kit.boards.tablier.jacquet import State
from games.robots.jacquet import WON

WALL = 3  # closed flèches, of the six ahead, that are worth a word
MISTAKE = 8  # pips: about a throw


class JacquetCoach(TablierCoach[State]):
    def traits(self, state: State) -> Sequence[Trait[State]]:
        return bearing_off, _wall, _escape, _spread, coming_home, catching_up, _filling

    def scale(self, decision: Decision[Sight[State]]) -> Scale:
        if max(decision.values.by_move.values()) > WON / 2:
            return Scale(MISTAKE)
        return Counted(MISTAKE, "tablier.pip", kind="estimate")

    def fortune(self, state: State, seat: Seat) -> float:
        """The pips that the throw in hand can be played for."""
        gain = self.reach(state) if state.dice else 0
        return gain if state.turn == seat else -gain

    def reach(self, state: State) -> float:
        return pips_of(state, state.dice)


def pips_of(state: State, dice: tuple[int, ...]) -> int:
    return pips(state.sides[state.turn]) - min(map(pips, state.throw(dice).results))


def _closed(fleche: int, blockers: Side) -> int:
    return sum(map(bool, blockers[fleche + 1 : min(OFF, fleche + 7)]))


def _wall(state: State, result: Side) -> Mark:
    other, blockers = state.sides[1 - state.turn], state.turned(result)
    closed, count, fleche = max((_closed(n, blockers), other[n], n) for n in held(other))
    facts = {"closed": closed, "count": count, "fleche": state.across(fleche)}
    is_new = closed > _closed(fleche, state.turned(state.sides[state.turn]))
    merit = Text("tablier.why_wall", **facts) if closed + is_new > WALL else None
    return Mark(max(closed, WALL - 1), merit, Text("tablier.why_thin_wall", closed=closed))


def _escape(state: State, result: Side) -> Mark:
    """Of the dames that face the thickest wall."""
    own, enemy = state.sides[state.turn], enemy_of(state)
    closed, fleche = max((_closed(n, enemy), n) for n in held(own))
    if closed < WALL:
        return Mark(0)
    before, left = (
        sum(side[n] for n in held(side) if _closed(n, enemy) >= closed) for side in (own, result)
    )
    merit = Text("tablier.why_escapes", fleche=fleche, closed=closed)
    gets_away = left < before and result[fleche] < own[fleche]
    fault = Text("tablier.why_shut_in", count=left, closed=closed)
    return Mark(-left, merit if gets_away else None, fault)


def _spread(state: State, result: Side) -> Mark:
    rear = held(state.sides[1 - state.turn])[0]
    count = sum(state.across(fleche) > rear for fleche in held(result))
    merit, fault = (Text(f"tablier.why_{key}", count=count) for key in ("spreads", "opens_road"))
    return Mark(count, merit, fault)


def _filling(state: State, result: Side) -> Mark:
    count = sum(map(bool, result[HOME:OFF]))
    bears_off = state.options["fin"] == "sortie" and sum(result[HOME:]) > sum(result[:HOME])
    return Mark(count, Text("tablier.why_no_gaps", count=count) if bears_off else None)
