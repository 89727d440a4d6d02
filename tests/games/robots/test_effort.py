import pickle
from collections import Counter

import pytest

from games import Match
from games.core import Chance
from games.robots import Effort, Unit, Values
from games.robots.budget import Budget, Spent
from games.robots.sampling import Worlds, beyond_doubt, means, worlds


def test_an_effort_is_a_share_of_each_budget():
    assert (Effort(3, 0.05).scaled(1000), Effort(3, 0.05).scaled(3)) == (50, 1)
    assert Effort(3).scaled(1000) == 1000


def test_a_budget_allows_just_so_many_positions():
    budget = Budget(Effort(2, 0.1).scaled(20))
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
    dice = worlds(lambda own: own.dice("die", 1)[0], 6000, Effort(3, 0.1), Chance(b""))
    gains = {"safe": lambda die: 1, "bold": lambda die: 12 * (die == 6)}
    values = Values(means(gains, dice, lambda die, bet: gains[bet](die), gains), Unit.POINTS)
    assert (len(dice), values.move) == (600, "bold")
    assert values.by_move == {"safe": 1, "bold": pytest.approx(2, abs=0.4)}


def test_a_choice_that_is_clearly_beaten_is_tried_no_more_unless_it_is_priced():
    dice, tries = Worlds(800, lambda number: number % 4), Counter()

    def value(die, choice):
        tries[choice] += 1
        return {"high": die, "even": 3 - die, "poor": die - 2, "priced": die - 3}[choice]

    values = means(["poor", "high", "even", "priced"], dice, value, ["priced"])
    assert values == {"poor": -0.5, "high": 1.5, "even": 1.5, "priced": -1.5}
    assert tries == {"poor": 100, "high": 800, "even": 800, "priced": 800}


def test_the_usual_choice_stands_unless_another_is_clearly_better():
    gains = {"usual": [0, 0, 0, 0], "lucky": [9, -4, 3, -4], "better": [1, 0, 1, 1]}

    def value(world, choice):
        return gains[choice][world]

    assert beyond_doubt(["usual", "lucky"], Worlds(4, int), value, Unit.POINTS).move == "usual"
    values = beyond_doubt(["usual", "lucky", "better"], Worlds(4, int), value, Unit.POINTS)
    assert (values.move, values.by_move) == ("better", {"usual": 0, "lucky": 1, "better": 0.75})
