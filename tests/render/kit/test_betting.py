import pytest

from games.casino.roulette.layout import NUMBERS
from games.core import Speaker
from render.casino import roulette
from render.core.painters import painted
from render.core.style import GOLD, IVORY
from render.kit.betting.columns import bank_column, in_columns, side_column
from tests.support.games.betting import table, window


@pytest.mark.parametrize(("dice", "total"), [("11", 2), ("43", 7), ("65", 11)])
def test_only_the_tile_of_the_total_thrown_is_lit(dice, total):
    match = table("sept", dice)
    window(match, "manque 5")
    tapis, image = match.state.tapis, painted(match.view(None), "fr", ()).image
    columns = [side_column(tapis, "manque"), bank_column(7), side_column(tapis, "passe")]
    lit = []
    for panel in in_columns(Speaker("fr"), columns).fields:
        for place, number in enumerate(panel.totals):
            (x, y), _ = panel._slot(place, len(panel.totals))
            lit += [number] * (image.getpixel((x, y - 18)) == GOLD)
    assert lit == [total]


@pytest.mark.parametrize("number", [0, 17, 36])
def test_the_number_that_came_up_stands_out_until_a_chip_lands(number):
    def pale():
        image = painted(match.view(None), "fr", ()).image
        corners = {n: roulette._cell(n)[:2] for n in NUMBERS}
        return [n for n, (x, y) in corners.items() if image.getpixel((x + 6, y + 6)) == IVORY]

    match = table("roulette", number)
    window(match, "rouge 5")
    assert pale() == [number]
    match.play(0, "noir 5")
    assert pale() == []
