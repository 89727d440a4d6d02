import pytest

from games import Match
from games.robots import Unit

SEARCHED = ["echecs", "dames", "marelle", "halma", "cinq-croix", "loup-et-agneaux"]
SEARCHED += ["quatre-en-ligne"]


def opened(game, moves):
    match = Match(game, seed="pricing")
    match.effort = 0.02
    match.play_forced()
    while len(match.lines) < moves or len(match.legal(match.waiting[0])) < 2:
        match.play(match.waiting[0], match.robot_move(match.waiting[0], 1))
        match.play_forced()
    return match


@pytest.mark.parametrize("game", SEARCHED)
def test_a_search_gives_a_priced_move_an_exact_value_and_a_line_that_can_be_played(game):
    match = opened(game, 6)
    seat = match.waiting[0]
    for move in (match.legal(seat)[0], match.legal(seat)[-1]):
        values = match.values_task(seat, 3, [move])()
        assert move not in values.at_most
        assert values.by_move[move] <= values.by_move[values.move]
        assert values.lines[move]
        for first in (move, values.move):
            trial = match.copy()
            for step in (first, *values.lines[first]):
                trial.play(trial.waiting[0], step)


@pytest.mark.parametrize("game", ["jacquet", "ecarte", "mistigri", "piquet", "sept-familles"])
def test_a_move_that_a_robot_would_skip_is_weighed_once_priced(game):
    match = opened(game, 0)
    seat = match.waiting[0]
    move = match.legal(seat)[-2]
    values = match.values_task(seat, 3, [move])()
    assert move in values.by_move
    assert values.unit in (Unit.ESTIMATE, Unit.POINTS)


def test_a_queen_left_hanging_costs_a_queen_and_the_line_takes_it():
    match = Match("echecs")
    match.effort = 0.05
    for move in ("e4", "Nf6"):
        match.play(match.waiting[0], move, language="en")
    values = match.values_task(0, 3, ["d1h5"])()
    assert values.by_move[values.move] - values.by_move["d1h5"] > 700
    assert values.lines["d1h5"][0] == "f6h5"
