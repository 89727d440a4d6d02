"""Backgammon's reasons: hits, flèches closed, shots left, the race and the cube."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from games.coaching import Decision, Odds, Scale, percent
from games.coaching.reasons.tablier import Mark, TablierCoach, Trait, bearing_off, coming_home
from games.core import Seat, Text
from games.kit.boards.duel import Sight
from games.kit.boards.tablier.board import BAR, FLECHES, HOME, OFF, TALON, Side, held, hit, pips
from games.kit.cube import DOUBLE, DROP, TAKE
from games.kit.dice.faces import throws
from games.race.backgammon.chances import chances
from games.race.backgammon.equity import Stakes
from games.race.backgammon.robot import best_chances, cube_odds
from games.race.backgammon.state import BACK, State, in_contact, rear

MISTAKE = 0.05  # of the swing between winning and losing the game
PRIME = 4  # flèches in a row
FEW_SHOTS = 12  # in 36
_OUTER_BOARD = range(HOME - 5, HOME)
_number = State.across


class BackgammonCoach(TablierCoach[State]):
    def traits(self, state: State) -> Sequence[Trait[State]]:
        if not in_contact(*state.sides):
            return bearing_off, coming_home, _crossing
        first = _hitting, _prime, _closing, _running, _safety, _escape
        return *first, bearing_off, _builders, _splitting, coming_home

    def merits(self, decision: Decision[Sight[State]], move: str) -> Iterator[Text]:
        state = decision.view.state
        if not state.dice and move == decision.move:
            yield _about_the_cube(state, move)
        yield from super().merits(decision, move)

    def scale(self, decision: Decision[Sight[State]]) -> Scale:
        state = decision.view.state
        aim = "backgammon.to_win_match" if state.goal > 1 else "coaching.to_win"
        return Odds(MISTAKE * Stakes.of(state, decision.seat).swing, aim)

    def fortune(self, state: State, seat: Seat) -> float | None:
        if state.is_over:
            return None
        odds = _movers_odds(state)
        return odds if seat == state.turn else 1 - odds


@lru_cache(maxsize=64)
def _movers_odds(state: State) -> float:
    own, other = state.sides[state.turn], state.sides[1 - state.turn]
    seen = best_chances(state) if state.dice else chances(own, other)
    return Stakes.of(state, state.turn).played_out(seen)


def _about_the_cube(state: State, move: str) -> Text:
    seen = chances(state.sides[state.turn], state.sides[1 - state.turn])
    kept, taken, dropped = cube_odds(state, seen)
    if move in (TAKE, DROP):
        key = "backgammon.why_take" if move == TAKE else "backgammon.why_drop"
        return Text(key, win=percent(1 - seen.win), gammon=round(100 * seen.gammon))
    facts = {"win": percent(seen.win), "gammon": round(100 * seen.gammon)}
    if move != DOUBLE:
        return Text("backgammon.why_too_good" if kept > dropped else "backgammon.why_wait", **facts)
    if state.points[1 - state.turn] + state.cube.value >= state.goal:
        return Text("backgammon.why_free_double")
    return Text("backgammon.why_double", cashes=taken > dropped, **facts)


def _other(state: State, result: Side) -> Side:
    return state.sides_after(result)[1 - state.turn]


def _hitting(state: State, result: Side) -> Mark:
    count, lost = len(hit(result)), sum(map(_number, hit(result)))
    merit = Text("backgammon.why_hits", count=count, pips=lost)
    return Mark(
        count > 0, merit if count else None, None if count else Text("backgammon.why_no_hit")
    )


def _blocking(side: Side, other: Side) -> set[int]:
    """The closed flèches that the other side has yet to pass."""
    return {n for n in FLECHES if side[n] > 1 and _number(n) > rear(other)}


def _closing(state: State, result: Side) -> Mark:
    other = _other(state, result)
    before, after = _blocking(state.sides[state.turn], other), _blocking(result, other)
    made, lost = sorted(after - before), sorted(before - after - {TALON})
    merit = fault = None
    if made and made[0] < BACK:
        merit = Text("backgammon.why_anchor", fleche=_number(made[0]))
    elif made:
        merit = Text("backgammon.why_closes", count=len(made), fleches=tuple(map(_number, made)))
    if lost:
        fault = Text("backgammon.why_opens", fleche=_number(lost[-1]))
    return Mark(len(made) - len(lost) / 2, merit, fault)


def _longest_run(fleches: set[int]) -> range:
    runs = (range(n, next(end for end in range(n, OFF + 1) if end not in fleches)) for n in fleches)
    return max(runs, key=len, default=range(0))


def _prime(state: State, result: Side) -> Mark:
    other = _other(state, result)
    before, run = (_longest_run(_blocking(s, other)) for s in (state.sides[state.turn], result))
    if len(run) < PRIME or len(run) <= len(before):
        return Mark(0)
    ends = {"first": _number(run[0]), "last": _number(run[-1])}
    return Mark(len(run), Text("backgammon.why_prime", count=len(run), **ends))


def shots(own: Side, other: Side) -> int:
    """The other side's throws, in 36, that reach a lone dame."""
    facing = State.turned(own)

    def hits(numbers: tuple[int, ...]) -> bool:
        reached, waiting = set(held(other)), other[BAR]
        for die in numbers:
            targets = {die} if waiting else {place + die for place in reached}
            landed = {target for target in targets if target < OFF and facing[target] < 2}
            if any(facing[target] for target in landed):
                return True
            reached |= landed
            waiting -= bool(waiting and landed)
        return False

    return sum(
        round(36 * odds)
        for dice, odds in throws(2)
        if (hits(dice * 2) if dice[0] == dice[1] else hits(dice) or hits(dice[::-1]))
    )


def _safety(state: State, result: Side) -> Mark:
    count = shots(result, _other(state, result))
    merit = Text("backgammon.why_safe", count=count) if count <= FEW_SHOTS else None
    return Mark(-count, merit, Text("backgammon.why_shots", count=count))


def _running(state: State, result: Side) -> Mark:
    other = _other(state, result)
    if in_contact(result, other):
        return Mark(0)
    race = {"own": pips(result), "other": pips(other)}
    if race["own"] < race["other"]:
        return Mark(1, Text("backgammon.why_runs", **race))
    return Mark(
        -1,
        fault=Text("backgammon.why_runs_behind", **race) if race["own"] > race["other"] else None,
    )


def _escape(state: State, result: Side) -> Mark:
    left = sum(result[:BACK])
    count = sum(state.sides[state.turn][:BACK]) - left
    return Mark(count, Text("backgammon.why_escapes", count=count, left=left))


def _builders(state: State, result: Side) -> Mark:
    """A flèche newly held gives new numbers with which to close another."""
    own = state.sides[state.turn]
    count = sum(result[n] for n in _OUTER_BOARD if not own[n])
    brings = count > 0 and sum(result[n] - own[n] for n in _OUTER_BOARD) >= count
    is_useful = brings and rear(_other(state, result)) < BACK
    return Mark(is_useful, Text("backgammon.why_builders", count=count) if is_useful else None)


def _splitting(state: State, result: Side) -> Mark:
    own = state.sides[state.turn]
    splits = (
        len([n for n in held(result) if n < BACK]) > len([n for n in held(own) if n < BACK]) > 0
    )
    return Mark(splits, Text("backgammon.why_splits") if splits and not own[BAR] else None)


def _crossing(state: State, result: Side) -> Mark:
    def quarters(side: Side) -> int:
        return sum(side[place] * ((OFF - 1 - place) // 6) for place in range(HOME))

    count = quarters(state.sides[state.turn]) - quarters(result)
    return Mark(count, Text("backgammon.why_crosses", count=count))
