"""The arithmetic of ratings."""

from itertools import permutations
from random import Random

import pytest

from bot.club.rankings.duels import MODEL, START, rate
from games.core.outcome import ranks_by


def changes(ranks, teams=None, mu=START, sigma=200):
    before = [MODEL.rating(mu, sigma) for _ in ranks]
    teams = teams or [[seat] for seat in range(len(ranks))]
    return [round(each.mu - mu, 6) for each in rate(before, ranks, teams, {})]


@pytest.mark.parametrize(
    ("ranks", "teams", "moved"),
    [
        ((1, 2), None, [50, -50]),
        ((1, 1), None, [0, 0]),
        ((1, 1, 3, 4, 4), None, [38, 38, 0, -38, -38]),
        ((2, 4, 1, 3), None, [17, -50, 50, -17]),
        ((1, 3, 1, 3), [(0, 2), (1, 3)], [41, -41, 41, -41]),
        ((1, 2, 4, 2), [(0, 2), (1, 3)], [41, -41, -41, -41]),  # the third has left
    ],
)
def test_what_newcomers_gain(ranks, teams, moved):
    assert list(map(round, changes(ranks, teams))) == moved


@pytest.mark.parametrize("size", [1, 2, 3])
def test_among_equals_a_better_place_never_gains_less(size):
    chance = Random(size)
    for _ in range(150):
        sides = chance.randint(2, 12 // size)
        teams = [range(side, sides * size, sides) for side in range(sides)]
        merits = [chance.randrange(sides) for _ in teams] * size
        leavers = chance.sample(range(len(merits)), chance.randrange(len(merits)))
        for order, seat in enumerate(leavers[: chance.choice((0, 1, 9))]):
            merits[seat] = order - 99
        ranks = ranks_by(merits)
        moved = changes(ranks, teams, chance.uniform(900, 2100), chance.uniform(40, 200))
        for one, other in permutations(range(len(ranks)), 2):
            if ranks[one] <= ranks[other]:
                assert moved[one] >= moved[other], (ranks, moved)
            if ranks[one] < ranks[other] and size == 1:
                assert moved[one] > moved[other], (ranks, moved)


def test_a_duel_is_rated_as_the_model_rates_it():
    """So stored ratings keep their scale."""
    before = [MODEL.rating(1720, 70), MODEL.rating(1480, 150)]
    for ranks in ([1, 2], [1, 1], [2, 1]):
        whole = MODEL.rate([[each] for each in before], ranks=ranks)
        for ours, (theirs,) in zip(rate(before, ranks, [[0], [1]], {}), whole, strict=True):
            assert (ours.mu, ours.sigma) == pytest.approx((theirs.mu, theirs.sigma))
