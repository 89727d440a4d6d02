import pickle

import pytest

from games import Match
from games.core import Chance
from games.core.effort import Budget, Spent, scaled, think
from games.robots.sampling import best_beyond_doubt, best_on_average, worlds


def test_a_share_lasts_for_one_thought():
    assert think(lambda: (scaled(1000), scaled(3)), 0.05) == (50, 1)
    assert scaled(1000) == 1000


def test_a_budget_allows_just_so_many_positions():
    budget = think(lambda: Budget(20), 0.1)
    budget.spend()
    budget.spend()
    with pytest.raises(Spent):
        budget.spend()


def test_a_task_takes_its_matchs_effort_to_another_process():
    def move(effort, seed):
        match = Match("dames", 2, {"position": "W:W32,33,37,38,39,42,44:B1,2,3,4,5,22,23"}, seed)
        match.effort = effort
        return pickle.loads(pickle.dumps(match.robot_task(0, 3)))()

    # It takes some looking ahead to give a pion away.
    assert {move(0.005, seed) for seed in "abc"} == {"33-28"}
    assert {move(0.00001, seed) for seed in "abc"} != {"33-28"}


def test_a_beginner_is_the_same_at_any_effort():
    match, starved = Match("echecs"), Match("echecs")
    match.effort, starved.effort = 1, 0.00001
    assert starved.robot_move(0, 1) == match.robot_move(0, 1)


def test_the_best_choice_on_average_may_be_best_in_few_deals():
    dice = think(lambda: worlds(lambda own: own.dice("die", 1)[0], Chance(b""), 6000), 0.1)
    gains = {"safe": lambda die: 1, "bold": lambda die: 12 * (die == 6)}
    choice, mean = best_on_average(gains, dice, lambda die, choice: gains[choice](die))
    assert (len(dice), choice) == (600, "bold")
    assert mean == pytest.approx(2, abs=0.4)


def test_the_usual_choice_stands_unless_another_is_clearly_better():
    gains = {"usual": [0, 0, 0, 0], "lucky": [9, -4, 3, -4], "better": [1, 0, 1, 1]}

    def value(world, choice):
        return gains[choice][world]

    assert best_beyond_doubt(["usual", "lucky"], range(4), value) == "usual"
    assert best_beyond_doubt(["usual", "lucky", "better"], range(4), value) == "better"
