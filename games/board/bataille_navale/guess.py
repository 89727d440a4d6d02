"""Where the enemy may lie, judged from a chart alone."""

from collections import Counter
from collections.abc import Sequence

from games.board.bataille_navale.fleet import Fleet, Ship, berth, in_order, places
from games.board.bataille_navale.state import Chart
from games.core import Chance
from games.kit.boards.cells import Cell


def imagine_fleet(chart: Chart, chance: Chance) -> Fleet:
    """A fleet that would have given the chart's answers."""
    options = {
        length: chance.shuffled(f"places/{length}", possible(chart, length))
        for length in set(chart.afloat)
    }
    ships = _fit(chart.afloat, chart.wounds, options)
    assert ships is not None, "the real fleet fits"
    return in_order([*chart.sunk, *ships])


def possible(chart: Chart, length: int) -> list[Ship]:
    """The places that nothing rules out for a ship afloat."""
    wounds = chart.wounds
    unknown = wounds.union(chart.targets)
    return [
        ship
        for ship in places(chart.navy, length)
        if unknown.issuperset(ship)
        and not wounds.issuperset(ship)
        and (berth(ship) & wounds).issubset(ship)
    ]


def ways(chart: Chart) -> Counter[Cell]:
    """In how many ways a ship can lie on each cell: a wounded one, if there is any."""
    found: Counter[Cell] = Counter()
    for length, ships in Counter(chart.afloat).items():
        for ship in possible(chart, length):
            if not chart.wounds or not chart.wounds.isdisjoint(ship):
                found.update(dict.fromkeys(ship, ships))
    return found


def _fit(
    lengths: Sequence[int], wounds: frozenset[Cell], options: dict[int, tuple[Ship, ...]]
) -> list[Ship] | None:
    """Lay ships over the wounds first, then the rest, longest first."""
    if not lengths:
        return None if wounds else []
    if any(len(options[length]) < lengths.count(length) for length in lengths):
        return None
    if wounds:
        wound = min(wounds)
        tries = [ship for length in set(lengths) for ship in options[length] if wound in ship]
    else:
        tries = list(options[lengths[0]])
    for ship in tries:
        # Ships of one length are alike: a place that failed is not tried again for its twin.
        options = {**options, len(ship): tuple(s for s in options[len(ship)] if s != ship)}
        rest, taken = list(lengths), berth(ship)
        rest.remove(len(ship))
        apart = {length: tuple(filter(taken.isdisjoint, options[length])) for length in set(rest)}
        others = _fit(rest, wounds.difference(ship), apart)
        if others is not None:
            return [ship, *others]
    return None
