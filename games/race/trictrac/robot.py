"""A trictrac robot: take the coin, build the grand jan, and leave few dames to be hit."""

from functools import partial
from typing import Any

from games.core import Chance
from games.kit.boards.duel import Sight
from games.kit.boards.tablier.board import FLECHES, HOME, OFF, Side, all_off, held, pips
from games.kit.dice.faces import throws
from games.race.trictrac.jans import jans, total
from games.race.trictrac.moves import COIN, GRAND_JAN, RETOUR, TrictracThrow, can_fill, plein
from games.race.trictrac.state import GO, HOLD, Phase, State, declaration
from games.robots import Effort, Robot, Unit, Values, unweighed
from games.robots.tablier import weigh_plays

# Merits are in points.
_COIN = 4
_PLEIN = 6
_OPENING_THROW = 1  # what going is worth: the first throw of an even game
_REACH = (0, 11, 12, 14, 15, 15, 17, 6, 6, 5, 3, 2, 1)  # throws in 36 that make each distance


class TrictracRobot(Robot[Sight[State]]):
    def weigh(self, view: Sight[State], effort: Effort, chance: Chance) -> Values[Any]:
        state, level = view.state, effort.level
        if state.phase is Phase.DECLARE:
            return _declarations(state, level, chance)
        other = state.sides[1 - state.turn]
        quick, slow = partial(_lead, other=other), partial(_after_the_throws, other=other)
        plays = weigh_plays(state.throw, effort, chance, quick, slow)
        if state.phase is Phase.MOVE:
            return plays
        if level == 1:
            return unweighed(chance.pick("stay", (HOLD, GO)))
        at_hand = state.marks.points[state.turn] - total(state.jans, gifts=True)
        held = at_hand + (slow if level == 3 else quick)(plays.choice)
        return Values({GO: _OPENING_THROW, HOLD: held}, Unit.ESTIMATE)


def _declarations(state: State, level: int, chance: Chance) -> Values[int]:
    found = [jan for jan in state.jans if not jan.is_gift]
    due = total(found, gifts=False)
    if level == 1 and chance.below("overlook", 4) == 0:
        seen = total(found[1:], gifts=False)
        return Values({due: due, seen: seen}, Unit.POINTS, name=declaration).swayed_to(seen)
    return Values({due: due}, Unit.POINTS, name=declaration)


def _lead(own: Side, other: Side) -> float:
    """The mover's advantage, the other side being next to throw."""
    return _build(own) - _build(other) - _exposure(own, other)


def _after_the_throws(own: Side, other: Side) -> float:
    """As `_lead`, with what each side's next throw is worth over all 21, instead of a guess."""
    if all_off(own):
        return 0
    return _build(own) - _build(other) - _expected(other, own) + 0.7 * _expected(own, other)


def _expected(own: Side, other: Side) -> float:
    enemy, mean = State.turned(other), 0.0
    for dice, odds in throws(2):
        found = jans(TrictracThrow(own, enemy, dice))
        mean += odds * (total(found, gifts=False) - total(found, gifts=True))
    return mean


def _build(side: Side) -> float:
    """What a side's shape promises."""
    if can_fill(side, GRAND_JAN):
        pairs = sum(side[fleche] >= 2 for fleche in GRAND_JAN)
        placed = sum(min(2, side[fleche]) for fleche in GRAND_JAN)
        # Dames piled at the far end can no longer help, and those left behind keep a plein going.
        dead = sum(max(0, side[fleche] - 2) * (fleche - 6) for fleche in GRAND_JAN)
        builders = sum(side[fleche] > 0 for fleche in range(2, 7))
        merit = 0.8 * pairs + 0.1 * pairs**2 + 0.5 * placed - 0.2 * dead + 0.25 * builders
        if plein(side):
            merit += _PLEIN + 0.25 * max(0, pips(side) - 220)
        return merit + _COIN * (side[COIN] > 0)
    placed = sum(min(2, side[fleche]) for fleche in RETOUR)
    merit = 0.25 * sum(side[HOME:]) + 0.5 * side[OFF] + _PLEIN * (plein(side) is not None)
    return merit + 0.3 * placed * can_fill(side, RETOUR) + (side[COIN] > 0)


def _exposure(own: Side, other: Side) -> float:
    """Roughly, the points that the other side can expect by hitting lone dames."""
    shooters, points = held(other), 0.0
    for fleche in FLECHES:
        if own[fleche] == 1:
            target = State.across(fleche)
            ways = sum(_REACH[target - n] for n in shooters if 0 < target - n <= 12)
            points += ways / 36 * (2.2 if 7 <= target <= 18 else 4.2)
    return points
