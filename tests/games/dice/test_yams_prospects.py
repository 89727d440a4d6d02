import lzma
from importlib.resources import files

import pytest

from games.dice.yams.grid import LAYOUTS, Grid
from games.dice.yams.prospects import file_name, prospect
from games.dice.yams.robot import keeper, outlook
from games.kit.dice.rethrows import THROWS
from tools.yams_values import VARIANTS, packed, solve


def test_the_modern_grid_is_worth_its_optimum_to_half_a_point():
    assert prospect(Grid(LAYOUTS["moderne"]), forced=False) == 246


@pytest.mark.parametrize("forced", [False, True])
def test_the_short_grids_table_is_what_the_solver_writes(forced):
    layout = LAYOUTS["courte"]
    kept = (files("games.dice.yams") / "values" / file_name(layout, forced)).read_bytes()
    assert lzma.decompress(kept) == packed(solve(layout, forced))


@pytest.mark.parametrize(("layout", "forced"), VARIANTS)
def test_a_table_agrees_with_a_turn_played_by_the_rules(layout, forced):
    boxes = {"6": 24, "plus": 22, "yams": 0, "5": 15, "4": 12, "moins": 17, "3": 6}
    filled = [(box, points) for box, points in boxes.items() if box in layout.boxes]
    for count in (0, 2, 5, 7):
        grid = Grid(layout, dict(filled[:count]))
        merit = outlook(grid, lambda later: prospect(later, forced=forced))
        turn = keeper(grid, merit, forced=forced).mean(THROWS)
        assert prospect(grid, forced=forced) == pytest.approx(turn, abs=0.5)
