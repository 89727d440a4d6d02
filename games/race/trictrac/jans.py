"""What a throw is worth, judged before the dames move."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from games.kit.boards.tablier.board import FLECHES, TALON, Play, held, journeys, moved
from games.race.trictrac.moves import (
    COIN,
    ENEMY_COIN,
    JANS,
    TrictracThrow,
    has_dames,
    missing,
    plein,
)

_FOR_THE_OPPONENT = ("faux", "contre_deux_tables", "contre_mezeas", "impuissance")


class Jan(NamedTuple):
    """One way of scoring, with what explains it: the flèche aimed at, and from where."""

    kind: str
    points: int
    target: int = 0
    origins: tuple[int, ...] = ()
    quarter: str = ""

    @property
    def is_gift(self) -> bool:
        """Whether it goes to the thrower's opponent."""
        return self.kind in _FOR_THE_OPPONENT


def jans(throw: TrictracThrow, *, third_throw: bool = False) -> tuple[Jan, ...]:
    found = [*hits(throw), *_coin_jans(throw), *_plein_jans(throw)]
    if third_throw and _six_tables(throw):
        found.append(Jan("six_tables", 4))
    if throw.finishes:
        found.append(Jan("sortie", _value(throw)))
    if throw.unplayable:
        found.append(Jan("impuissance", 2 * throw.unplayable))
    return tuple(found)


def total(found: Iterable[Jan], *, gifts: bool) -> int:
    return sum(jan.points for jan in found if jan.is_gift == gifts)


def _value(throw: TrictracThrow, simple: int = 4) -> int:
    return simple + 2 * (throw.numbers[0] == throw.numbers[1])


def hits(throw: TrictracThrow) -> Iterator[Jan]:
    own, enemy, (a, b) = throw.own, throw.enemy, throw.numbers
    for target in FLECHES:
        if enemy[target] != 1:
            continue
        value = _value(throw, 2 if 7 <= target <= 18 else 4)
        origins = [target - die for die in {a, b} if target > die and own[target - die]]
        far = target - a - b
        if far >= TALON and own[far]:
            if min(enemy[far + a], enemy[far + b]) < 2:
                origins.append(far)
            elif not origins:
                yield Jan("faux", value, target, (far,))
        if origins:
            yield Jan("vrai", value * len(origins), target, tuple(sorted(origins)))


def _coin_jans(throw: TrictracThrow) -> Iterator[Jan]:
    own, (a, b), value = throw.own, throw.numbers, _value(throw)
    contre = "contre_" if throw.enemy[ENEMY_COIN] else ""
    origins = (ENEMY_COIN - a, ENEMY_COIN - b)
    if not contre and has_dames(own, (*origins, COIN, COIN)):
        yield Jan("coin", value, ENEMY_COIN, origins)
    if own[TALON] != 13:
        return
    if own[COIN]:
        if 1 in (a, b):
            yield Jan(f"{contre}mezeas", value)
    elif any(has_dames(own, (COIN - x, ENEMY_COIN - y)) for x, y in ((a, b), (b, a))):
        yield Jan(f"{contre}deux_tables", value)


def _six_tables(throw: TrictracThrow) -> bool:
    side = throw.own
    for die in throw.numbers:
        side = moved(side, TALON, TALON + die)
    return side[2:8] == (1,) * 6


def _plein_jans(throw: TrictracThrow) -> Iterator[Jan]:
    # If any legal play leaves a jan plein, they all do.
    name, own = plein(throw.ways[0].result), throw.own
    if name is None:
        return
    jan = JANS[name]
    if not missing(own, jan):
        yield Jan("conserve", _value(throw), quarter=name)
    elif missing(own, jan) == 2:
        yield Jan("remplit_deux", _value(throw), quarter=name)
    else:
        gap = next(fleche for fleche in jan if own[fleche] == 1)
        spares = {n for n in held(own) if own[n] > (2 if n in jan or n == COIN else 0)}
        origins = spares & {n for play, _ in throw.ways for n in _arrivals(play, gap)}
        yield Jan("remplit", _value(throw) * len(origins), gap, tuple(sorted(origins)), name)


def _arrivals(play: Play, fleche: int) -> list[int]:
    """From where a play brings dames to a flèche, by one die or by both."""
    trips = [*journeys(play), *((hop.origin, hop.target) for hop in play)]
    return [origin for origin, target in trips if target == fleche]
