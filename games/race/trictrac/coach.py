"""At trictrac a play is judged by the throws that it prepares, for both sides."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache

from games.coaching import Counted, Decision, Scale
from games.coaching.reasons.tablier import (
    Mark,
    TablierCoach,
    Trait,
    bearing_off,
    coming_home,
    enemy_of,
)
from games.core import Chance, Seat, Text
from games.kit.boards.duel import Sight
from games.kit.boards.tablier.board import TALON, Side
from games.kit.dice.faces import throws
from games.race.trictrac.controls import DECLARATIONS
from games.race.trictrac.jans import Jan, hits, jans, total
from games.race.trictrac.moves import COIN, GRAND_JAN, TrictracThrow, can_fill, plein
from games.race.trictrac.state import GO, HOLD, Phase, State
from games.robots import Effort, Unit, Values

_THROWS = [(dice[::-1], round(36 * odds)) for dice, odds in throws(2)]
_FEW = 9  # throws in 36


class TrictracCoach(TablierCoach[State]):
    def traits(self, state: State) -> Sequence[Trait[State]]:
        if not can_fill(state.sides[state.turn], GRAND_JAN):
            return bearing_off, _plein, _safety, coming_home, _attack
        return _coin, _grand_jan, _plein, _pairs, _safety, _attack, _builders

    def results(self, state: State) -> Mapping[str, Side]:
        return super().results(state) if state.phase is Phase.MOVE else {}

    def weigh(self, view: Sight[State], effort: Effort, chance: Chance) -> Values[str]:
        if view.state.phase is not Phase.DECLARE:
            return super().weigh(view, effort, chance)
        due = total(view.state.jans, gifts=False)
        return Values({m: min(n, due) - abs(n - due) for m, n in DECLARATIONS.items()}, Unit.POINTS)

    def scale(self, decision: Decision[Sight[State]]) -> Scale:
        return Counted(2, kind="exact" if decision.values.unit is Unit.POINTS else "estimate")

    def merits(self, decision: Decision[Sight[State]], move: str) -> Iterator[Text]:
        state = decision.view.state
        if move in (HOLD, GO):
            yield from _hold_or_go(state, move)
        elif DECLARATIONS.get(move) == total(state.jans, gifts=False):
            own = [jan for jan in state.jans if not jan.is_gift]
            parts = tuple(Text("trictrac.scoring", kind=j.kind, points=j.points) for j in own)
            yield Text("trictrac.why_count", points=DECLARATIONS[move], parts=parts)
        yield from super().merits(decision, move)

    def fortune(self, state: State, seat: Seat) -> float:
        """What the throw in hand scores."""
        gain = total(state.jans, gifts=False) - total(state.jans, gifts=True)
        return gain if state.turn == seat else -gain


def _hold_or_go(state: State, move: str) -> Iterator[Text]:
    points, owed = state.marks.points[state.turn], total(state.jans, gifts=True)
    own, other = state.sides[state.turn], state.sides[1 - state.turn]
    pairs = {"own": _paired(own), "other": _paired(other)}
    if move == HOLD:
        if quarter := plein(state.throw.ways[0].result):
            yield Text("trictrac.why_hold_plein", quarter=quarter)
        if pairs["own"] > pairs["other"] and can_fill(own, GRAND_JAN):
            yield Text("trictrac.why_hold_ahead", **pairs)
        if own[COIN] and not other[COIN]:
            yield Text("trictrac.why_hold_coin")
        if points > owed:
            yield Text("trictrac.why_hold_points", points=points)
    else:
        if owed > points:
            yield Text("trictrac.why_go_owing", points=owed)
        if can_fill(other, GRAND_JAN) and not can_fill(own, GRAND_JAN):
            yield Text("trictrac.why_go_spent")
        if can_fill(other, GRAND_JAN) and pairs["other"] > pairs["own"]:
            yield Text("trictrac.why_go_behind", **pairs)
        if not points and pairs["other"] == pairs["own"]:
            yield Text("trictrac.why_go_level")


def _paired(side: Side) -> int:
    return sum(side[fleche] >= 2 for fleche in GRAND_JAN)


def _coin(state: State, result: Side) -> Mark:
    is_new = not state.sides[state.turn][COIN]
    if result[COIN]:
        return Mark(1, Text("trictrac.why_takes_coin") if is_new else None)
    return Mark(0, fault=Text("trictrac.why_no_coin"))


def _grand_jan(_: State, result: Side) -> Mark:
    return Mark(can_fill(result, GRAND_JAN), fault=Text("trictrac.why_spoils_jan"))


def _pairs(state: State, result: Side) -> Mark:
    own, count = state.sides[state.turn], _paired(result)
    made = tuple(fleche for fleche in GRAND_JAN if own[fleche] < 2 <= result[fleche])
    merit = Text("trictrac.why_pairs", fleches=made, count=count) if made else None
    return Mark(count, merit, Text("trictrac.why_few_pairs", count=count))


def _safety(state: State, result: Side) -> Mark:
    other, targets = state.sides[1 - state.turn], state.turned(result)
    count = sum(
        ways
        for dice, ways in _THROWS
        if any(not jan.is_gift for jan in hits(TrictracThrow(other, targets, dice)))
    )
    merit = Text("trictrac.why_safe", count=count) if count <= _FEW else None
    return Mark(-count, merit, Text("trictrac.why_exposed", count=count))


def _plein(state: State, result: Side) -> Mark:
    count = _chances(state, result, "remplit", "remplit_deux", "conserve")
    full = plein(result) is not None
    merit, fault = (
        Text(f"trictrac.why_{key}", count=count, full=full) for key in ("plein", "far_from_plein")
    )
    return Mark(count, merit if count >= _FEW or full else None, fault)


def _attack(state: State, result: Side) -> Mark:
    count = _chances(state, result, "vrai", "coin")
    return Mark(count, Text("trictrac.why_aims", count=count) if count >= _FEW else None)


def _builders(state: State, result: Side) -> Mark:
    count = sum(map(bool, result[TALON + 1 : COIN]))
    brought_down = result[TALON] < state.sides[state.turn][TALON]
    dead = sum(result[COIN - 1 :]) - min(2, result[COIN - 1]) - min(2, result[COIN])
    merit = Text("trictrac.why_builders", count=count) if brought_down else None
    return Mark(count - dead, merit, Text("trictrac.why_dead", count=dead) if dead else None)


def _chances(state: State, result: Side, *kinds: str) -> int:
    """The mover's next throws, in 36, that would score in one of these ways."""
    scored = _next_throws(result, enemy_of(state))
    return sum(ways for found, ways in scored if any(jan.kind in kinds for jan in found))


@lru_cache(maxsize=64)
def _next_throws(own: Side, enemy: Side) -> list[tuple[tuple[Jan, ...], int]]:
    return [(jans(TrictracThrow(own, enemy, dice)), ways) for dice, ways in _THROWS]
