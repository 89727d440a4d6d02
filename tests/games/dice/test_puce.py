from dataclasses import replace
from itertools import product

import pytest

from games import Match
from games.core import Speaker
from games.dice.puce.flicks import FORCES, likeliest, percents, ways
from tests.support.chance import Scripted
from tests.support.playing import play, refusal, told, with_state
from tests.support.taps import taps_for


def puce(*dice, at=None, players=2, **options):
    match = Match("puce", len(at) if at else players, options, chance=Scripted(dice=dice))
    return with_state(match, replace(match.state, distances=at)) if at else match


@pytest.mark.parametrize(
    ("force", "inside", "short", "far"), [(10, 49, 36, 36), (9, 35, 55, 10), (8, 15, 66, 0)]
)
def test_the_odds_from_the_start_are_those_of_real_flicks(force, inside, short, far):
    assert ways(30, force) == (short, inside, far)
    keys = [
        play(puce(*dice), f"30 {force}")[0].key for dice in product(range(1, force + 2), repeat=2)
    ]
    assert [keys.count(f"puce.{how}") for how in ("inside", "short", "far")] == [inside, short, far]


def test_the_percentages_total_a_hundred_and_hide_no_chance():
    for distance, force in product(range(3, 31), FORCES):
        shown = percents(distance, force)
        assert sum(shown) == 100
        for share, count in zip(shown, ways(distance, force), strict=True):
            assert bool(share) == bool(count)
            assert abs(share - 100 * count / (force + 1) ** 2) <= 1


def test_a_jeton_in_the_bowl_earns_another_flick_and_a_short_one_stays():
    match = puce(7, 5, 2, 6)
    assert told(play(match, "30 force 9", "30 force 8")) == [
        "Joueur 1 joue force 9, à 30 du bol : dedans ! Plus que 3 jetons.",
        "Joueur 1 joue force 8, à 30 du bol : trop court, le jeton s'arrête à 10.",
    ]
    assert (match.state.distances[0], match.waiting) == ((0, 10, 30, 30), (1,))


@pytest.mark.parametrize(("dice", "rests"), [((4, 3), 30), ((3, 3), 0), ((1, 5), 0)])
def test_the_bowl_reaches_two_either_side_and_beyond_it_a_jeton_starts_again(dice, rests):
    match = puce(*dice, at=((10, 30), (30, 30)))
    play(match, "10 4")
    assert match.state.distances[0] == (rests, 30)


@pytest.mark.parametrize(
    ("typed", "move"),
    [
        ("4", "12 force 4"),
        ("10", "12 force 10"),
        ("Force 10", "12 force 10"),
        ("30 9", "30 force 9"),
        ("30f10", "30 force 10"),
        ("jeton à 30, force 9", "30 force 9"),
    ],
)
def test_typed_moves(typed, move):
    match = puce(at=((30, 12), (30, 30)))
    play(match, typed)
    assert match.lines[-1].entry[2] == move


def test_a_refusal_names_its_rule():
    assert refusal(puce(), 0, "30 11") == "puce.force_is_one_to_ten"
    assert refusal(puce(), 0, "0") == "puce.force_is_one_to_ten"
    assert refusal(puce(), 0, "1 9") == "puce.no_jeton_there"


def test_the_nearest_jeton_takes_one_tap_and_another_two():
    match = puce(at=((30, 12, 30), (30, 30, 30)))
    assert len(match.legal(0)) == 20
    assert taps_for(match, 0, "12 force 4")[0] == ("12 force 4",)
    assert taps_for(match, 0, "30 force 9")[0] == ("@30", "30 force 9")


def test_six_different_distances_still_fit_three_rows():
    assert len(puce(at=((20, 22, 24, 26, 28, 30), (30,) * 6)).prompt(0).rows) == 3


def test_the_last_jeton_wins_and_the_others_rank_by_jetons_then_distance():
    match = puce(1, 1, at=((0, 3), (4, 4), (0, 30), (0, 12)))
    play(match, "1")
    assert (match.outcome.ranks, match.outcome.scores) == ((1, 4, 3, 2), (2, 0, 1, 1))


def test_the_game_stops_after_thirty_rounds():
    match = puce(*[1, 2] * 60, jetons="3")
    for _ in range(60):
        play(match, f"{match.state.choices[-1]} 1")
    assert (match.state.distances[0], match.outcome.ranks) == ((10, 10, 10), (1, 1))


def test_a_time_out_flicks_the_nearest_with_the_likeliest_force_to_the_end_of_the_turn():
    match = puce(1, 1, 1, 11, at=((30, 6), (30, 30)))
    match.timeout(0)
    assert [line.entry[2] for line in match.lines[1:]] == ["6 force 2", "30 force 10"]
    assert (ways(4, 1).inside, likeliest(4)) == (4, 1)


def test_the_best_robot_keeps_its_ground_unless_a_rival_is_about_to_win():
    assert puce().robot_move(0, 2) == "30 force 10"
    assert puce().robot_move(0, 3) == "30 force 9"
    assert puce(at=((0, 30), (0, 4))).robot_move(0, 3) == "30 force 10"


def test_the_question_explains_the_arrow_only_when_a_button_has_one():
    far, near = (Speaker("en")(puce(1, 1, at=((at,), (30,))).prompt(0).ask) for at in (7, 3))
    assert far.endswith("or else about how far from the bowl it would land (→).")
    assert near.endswith("Choose a force (F): each button shows the chance of going in.")


def test_a_force_that_falls_short_says_how_far_and_one_that_must_overshoot_is_in_a_menu():
    match = puce(1, 1, at=((7,), (30,)))
    labels = [Speaker("en")(choice.label) for choice in match.prompt(0).offers()]
    assert labels == [
        "F1 → 4",
        "F2 · 89%",
        "F3 · 62%",
        "F4 · 12%",
        *(f"F{n}" for n in range(5, 11)),
    ]
    assert [len(row) for row in match.prompt(0).rows] == [4, 1]
    assert play(match, "7 force 10")[0].key == "puce.far"


def test_each_seat_keeps_the_flicks_of_its_latest_turn():
    match = puce(*[1] * 8)
    play(match, "10", "2", "3", "1")
    assert [(flick.seat, flick.force) for flick in match.state.last] == [(1, 3), (0, 1)]
