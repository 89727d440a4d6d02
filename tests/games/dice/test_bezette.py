from dataclasses import replace
from itertools import product

import pytest

from games.dice.bezette.rules import shed
from tests.support.games.dice import faces, rigged
from tests.support.playing import play, told, with_state


@pytest.mark.parametrize(
    ("before", "dice", "after", "pot"),
    [
        ((9, 9), "611", (6, 10), 2),
        ((7, 9), "654", (1, 9), 6),
        ((1, 9), "654", (1, 9), 0),
        ((1, 9), "661", (0, 9), 1),
        ((2, 9), "666", (0, 11), 0),
    ],
)
def test_where_a_throw_sends_the_jetons(before, dice, after, pot):
    match = rigged("bezette", dice)
    match = with_state(match, replace(match.state, held=before))
    play(match, "lance")
    assert (match.state.held, match.state.pot) == (after, pot)
    assert (match.outcome is None) == (after[0] > 0)


def test_the_odds_of_one_throw():
    every = [faces(dice) for dice in product(range(1, 7), repeat=3)]
    sent = [shed(dice, 9) for dice in every]
    # Half an ace and half a six a throw; the six ways to a bézette send 8 and pass no six.
    assert sum(throw.to_pot for throw in sent) == 108 + 6 * 8
    assert sum(throw.given for throw in sent) == 108 - 6
    assert sum(shed(dice, 1)[1:] != (0, 0) for dice in every) == 216 - 4**3 - 6


def test_the_others_rank_by_fewest_jetons_counting_those_just_received():
    match = rigged("bezette", "661", 3, jetons="3")
    assert told(play(match, "lance")) == [
        "Joueur 1 lance 6-6-1 : 1 jeton au pot et 2 jetons pour Joueur 2."
    ]
    assert (match.outcome.scores, match.outcome.ranks) == ((0, 5, 3), (1, 3, 2))


def test_auto_plays_on_and_stops_after_a_hundred_turns_each():
    match = rigged("bezette", "122" + " 222" * 199, auto="oui")
    play(match, "lance")
    assert (match.state.turns, match.outcome.scores) == (200, (8, 9))
