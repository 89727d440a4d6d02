from dataclasses import replace
from fractions import Fraction
from itertools import product

import pytest

from games.dice.mille.robot import MEAN_TURN
from games.dice.mille.state import points
from games.robots.keeping import Keeper
from tests.support.games.dice import faces, rigged
from tests.support.playing import play, refusal, told, with_state


def test_what_dice_score():
    hands = {"666": 200, "555": 150, "111": 100, "654": 40, "661": 40, "621": 20, "432": 20}
    assert {hand: points(faces(hand)) for hand in hands} == hands
    assert points(faces("552")) == 0


def test_the_odds_of_one_throw():
    scored = [points(faces(dice)) for dice in product(range(1, 7), repeat=3)]
    assert Fraction(sum(map(bool, scored)), 216) == Fraction(19, 36)
    assert Fraction(sum(scored), 216) == Fraction(185, 12)


def test_the_best_rethrows_make_a_turn_of_288_8_points():
    keeper = Keeper(lambda dice, _: points(dice) and points(dice) + MEAN_TURN, most=2)
    endings = keeper.endings(3).items()
    scoring = sum(odds for (dice, _), odds in endings if points(dice))
    coup = sum(odds * points(dice) for (dice, _), odds in endings)
    assert (round(scoring, 3), round(coup / (1 - scoring), 1)) == (0.866, 288.8)


def test_a_turn_goes_on_until_a_coup_scores_nothing():
    match = rigged("mille", "633 3  543  521  442")
    events = play(match, "relance 6", "stop", "stop", "stop")
    assert (match.state.scores, match.waiting) == ((120, 0), (1,))
    assert told(events)[-2] == "Rien pour Joueur 1 : la main passe, après un tour à 120 points."


def test_a_third_throw_and_three_sixes_score_by_themselves():
    match = rigged("mille", "666  521 44 6  521")
    assert match.state.scores == (200, 0)
    play(match, "garde 5", "garde 5 4")
    assert (match.state.scores, match.state.hand.throws) == ((240, 0), 1)


def test_dice_that_reach_the_target_win_at_once():
    match = rigged("mille", "521 621 321")
    match = with_state(match, replace(match.state, scores=(990, 960)))
    play(match, "stop", "stop")
    assert (match.outcome.scores, match.outcome.ranks) == ((990, 1000), (2, 1))


def test_the_target_is_an_option():
    match = rigged("mille", "666 444", cible="300")
    assert match.outcome.scores == (300, 0)


def test_three_dice_are_never_rethrown():
    assert refusal(rigged("mille", "521"), 0, "relance tout") == "dice.never_all_three"


def test_without_rethrows_one_click_plays_the_turn():
    match = rigged("mille", "654 621 552  661", relances="non")
    assert match.legal(0) == ["lance"]
    play(match, "lance")
    assert (match.state.scores, match.waiting) == ((60, 0), (1,))


def test_a_time_out_plays_the_rest_of_the_turn_without_rethrows():
    match = rigged("mille", "621 654 521  621")
    match.timeout(0)
    assert (match.state.scores, match.waiting) == ((60, 0), (1,))


def test_the_game_stops_after_a_hundred_turns_each():
    match = rigged("mille", "621 521" + " 521" * 199, relances="non")
    play(match, *["lance"] * 200)
    assert (match.outcome.ranks, match.outcome.reason.key) == ((1, 2), "mille.out_of_turns")


@pytest.mark.parametrize(("level", "move"), [(1, "stop"), (2, "relance 1-2"), (3, "relance 1-2")])
def test_only_the_beginner_wastes_a_free_rethrow_beside_a_six(level, move):
    assert rigged("mille", "621").robot_move(0, level) == move


def test_the_next_player_reads_a_line_for_the_coups_that_scored_and_one_for_the_miss():
    match = rigged("mille", "633 3  543  522 1  421")
    play(match, "relance 6", "stop", "stop", "relance 2", "stop")
    assert told(match.news(1)) == [
        "Joueur 1 enchaîne 3-3-3 et 5-4-3, et marque 120 points (total : 120).",
        "Joueur 1 fait 5-2-1, qui ne vaut rien : la main passe, après un tour à 120 points.",
        "Joueur 2 lance les dés : 4-2-1.",
    ]
