"""Level 1 pokes around its hits, 2 finishes ships off, 3 also hunts where most can lie."""

from typing import Any

from games.board.bataille_navale.fleet import berth, named
from games.board.bataille_navale.guess import ways
from games.board.bataille_navale.state import ACCEPT, Chart, View
from games.core import Chance
from games.kit.boards.cells import Cell
from games.robots import Effort, Robot, Unit, Values, unweighed


class Gunner(Robot[View]):
    """A cell's value is the number of ways in which a ship can lie on it."""

    def weigh(self, view: View, effort: Effort, chance: Chance) -> Values[Any]:
        if view.battle.placing:
            return unweighed(ACCEPT)
        return _aim(view.battle.chart, effort.level, chance).named(named)


def _aim(chart: Chart, level: int, chance: Chance) -> Values[Cell]:
    targets = chart.targets
    if level == 1:
        near = [cell for cell in targets if not chart.wounds.isdisjoint(berth((cell,)))]
        return unweighed(
            chance.pick("aim", near if near and chance.below("notices", 3) else targets)
        )
    if level == 2 and not chart.wounds:
        return unweighed(chance.pick("aim", targets))
    odds, unknown = ways(chart), set(targets)
    # Between equal odds, a wreck that would clear more water is worth more.
    merits = {cell: odds[cell] + len(berth((cell,)) & unknown) / 10 for cell in targets}
    return Values(merits, Unit.ESTIMATE).ties_drawn(chance, "aim")
