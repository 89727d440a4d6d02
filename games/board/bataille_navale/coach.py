"""Finish a wounded ship, and else fire where most ships can lie."""

from collections.abc import Iterator

from games.board.bataille_navale.fleet import berth, named
from games.board.bataille_navale.guess import ways
from games.board.bataille_navale.state import ACCEPT, Chart, View
from games.coaching import Coach, Decision, Scale
from games.core import Text, Words
from games.kit.boards.cells import Cell, read_cells


class BatailleNavaleCoach(Coach[View]):
    samples = False

    def scale(self, decision: Decision[View]) -> Scale:
        return Scale(0.75)

    def loss(self, decision: Decision[View], played: str) -> float | None:
        """The share of the best shot's ways that is given up."""
        if decision.view.battle.placing:
            return None
        found = ways(decision.view.battle.chart)
        return 1 - found[read_cells(played)[0]] / found[read_cells(decision.move)[0]]

    def name(self, decision: Decision[View], move: str) -> Words:
        return self.game.label(decision.view, move)

    def merits(self, decision: Decision[View], move: str) -> Iterator[Text]:
        battle = decision.view.battle
        if battle.placing:
            if move == ACCEPT:
                yield Text("bataille-navale.why_random_fleet")
            return
        chart, (cell,) = battle.chart, read_cells(move)
        found = ways(chart)
        if not found[cell]:
            return
        if hit := next((hit for hit in sorted(chart.wounds) if _beside(cell, hit)), None):
            lined = any(_beside(hit, other) for other in chart.wounds)
            yield Text("bataille-navale.why_finish", cell=move, hit=named(hit), lined=lined)
        elif not chart.wounds and max(chart.afloat) == 1:
            cleared = len(berth((cell,)).intersection(chart.targets)) - 1
            yield Text("bataille-navale.why_clears", cell=move, count=cleared)
        elif not chart.wounds and found[cell] == _most(chart):
            yield Text("bataille-navale.why_most_ways", cell=move, count=found[cell])

    def faults(self, decision: Decision[View], move: str) -> Iterator[Text]:
        if decision.view.battle.placing:
            return
        chart, (cell,) = decision.view.battle.chart, read_cells(move)
        count = ways(chart)[cell]
        if not count and (not chart.wounds or not chart.wounds.isdisjoint(berth((cell,)))):
            yield Text("bataille-navale.why_water", cell=move)
        elif not count:
            yield Text("bataille-navale.why_wounded", cell=move)
        elif 2 * count <= _most(chart):
            yield Text("bataille-navale.why_few_ways", cell=move, count=count)


def _most(chart: Chart) -> int:
    return max(map(ways(chart).__getitem__, chart.targets))


def _beside(one: Cell, other: Cell) -> bool:
    return abs(one.column - other.column) + abs(one.row - other.row) == 1
