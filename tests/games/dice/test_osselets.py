from dataclasses import replace
from fractions import Fraction

import pytest

from games import Match
from games.core import Speaker, Text
from games.dice.osselets import odds
from games.dice.osselets.state import ALL, NONE, Held
from games.dice.osselets.wording import verdict
from tests.support.chance import Scripted
from tests.support.games.dice import wins
from tests.support.playing import plain, play, refusal, told, with_state


def osselets(*draws, players=2, **options):
    return Match("osselets", players, options, chance=Scripted(dice=draws))


def chances(match):
    return [odds.figures(match.state, move)[0] for move in match.legal(0)]


def test_those_caught_score_and_are_tossed_again():
    match = osselets(12, 70, 33, 60, 95, 56)
    assert told(play(match, "large")) == [
        "Joueur 1 lance large et rattrape le père et 2 osselets : +4."
    ]
    assert match.state.held == Held(pere=True, others=2)
    play(match, "Serré")
    assert (match.state.scores, match.waiting) == ((4, 0), (1,))


def test_minding_the_pere_trades_the_others_for_it():
    match = osselets(80, 35, 36, 60, 100)
    play(match, "père")
    assert (match.state.scores, match.state.held) == ((3, 0), Held(pere=True, others=1))


def test_the_buttons_show_the_odds_and_the_palm_adds_ten():
    labels = [plain(Speaker("fr")(c.label)) for c in osselets(main="creux").prompt(0).offers()]
    assert labels == [
        "Large · 70 % chacun",
        "Serré · 65 %, tout ou rien",
        "Père · 90 %, les autres 45 %",
    ]
    assert chances(osselets()) == [60, 55, 80]


@pytest.mark.parametrize(
    ("gesture", "mean", "nothing"),
    [
        ("large", Fraction("3.6"), Fraction("0.4") ** 5),
        ("serre", Fraction("3.3"), Fraction("0.45")),
        ("pere", Fraction(3), Fraction("0.2") * Fraction("0.65") ** 4),
    ],
)
def test_the_odds_on_show_are_exact(gesture, mean, nothing):
    state = osselets().state
    catches = odds.catches(ALL, odds.figures(state, gesture))
    assert (sum(catches.values()), catches[NONE]) == (1, nothing)
    assert odds.mean_points(state, gesture) == mean


def test_of_the_hundred_draws_as_many_succeed_as_the_button_says():
    def scores(draw):
        match = osselets(draw)
        play(match, "serre")
        return match.state.scores[0]

    assert [scores(draw) for draw in range(1, 101)] == [6] * 55 + [0] * 45


@pytest.mark.parametrize(
    ("draws", "gain"), [((1, 99, 99, 99, 99, 80, 81), 4), ((99, 1, 99, 99, 99, 60, 61), 2)]
)
def test_a_lone_osselet_is_tossed_for_the_player(draws, gain):
    match = osselets(*draws)
    play(match, "large")
    assert refusal(match, 0, "serre") == "osselets.lone_osselet"
    match.play_forced()
    assert (match.state.scores, match.waiting) == ((gain, 0), (1,))


@pytest.mark.parametrize(("lancers", "tosses"), [("5", 5), ("libre", 100)])
def test_a_time_out_tosses_wide_until_the_turn_runs_out(lancers, tosses):
    match = osselets(*[60] * 5 * 101, lancers=lancers)
    match.timeout(0)
    assert (match.state.scores, match.waiting) == ((6 * tosses, 0), (1,))


@pytest.mark.parametrize(("draw", "points"), [(50, 3), (51, 0)])
def test_the_ramassage_goes_for_the_cheapest(draw, points):
    match = osselets(4, 1, 6, 2, draw, variante="ramassage", main="creux")
    assert chances(match) == [90, 75, 50, 15]
    play(match, "3")
    assert (match.state.scores, match.waiting) == ((points, 0), (1,))


def test_five_chances_always_remain():
    assert chances(osselets(6, 6, 6, 6, variante="ramassage")) == [65, 30, 5, 5]


@pytest.mark.parametrize(
    ("face", "expected"),
    [("plat", [95, 90, 70, 50]), ("dos", [95, 80, 65, 50]), ("cote", [95, 70, 45, 20])],
)
def test_the_retournette_costs_little_for_those_already_turned(face, expected):
    assert chances(osselets(3, 4, 6, 5, variante="retournette", face=face)) == expected


def test_a_time_out_in_a_variant_goes_for_one():
    match = osselets(1, 1, 1, 1, 90, variante="ramassage")
    match.timeout(0)
    assert match.state.scores == (1, 0)


@pytest.mark.parametrize("rounds", [1, 3, 5])
def test_the_game_lasts_its_rounds_and_ties_are_shared(rounds):
    match = osselets(*[100] * 10, tours=rounds)
    play(match, *["serre"] * 2 * rounds)
    assert match.outcome.ranks == (1, 1)


def test_a_refusal_names_its_rule():
    match = osselets(99, 1, 1, 1, 1)
    assert refusal(match, 0, "2") == "osselets.choose_a_gesture"
    play(match, "wide")
    assert refusal(match, 0, "pere") == "osselets.pere_has_fallen"
    assert refusal(osselets(variante="ramassage"), 0, "5") == "osselets.from_one_to_four"


def test_far_behind_in_the_last_turn_the_best_robot_risks_everything():
    match = osselets(tours="1")
    match = with_state(match, replace(match.state, turns=1, scores=(25, 0)))
    assert [match.robot_move(1, level) for level in (2, 3)] == ["large", "serre"]


def test_the_sensible_robot_beats_mere_whim(monkeypatch):
    monkeypatch.setattr("games.robots.beginner.WHIMS_IN_FIVE", 5)
    assert wins("osselets", (2, 1), 200, variante="ramassage") > 100


def test_the_picture_names_a_toss_until_the_turn_ends_and_then_counts_the_turn():
    match = osselets(1, 99)
    play(match, "serre")
    assert verdict(match.state, match.state.last) == (Text("osselets.gesture_serre"), 6)
    play(match, "serre")
    assert verdict(match.state, match.state.last) == (Text("osselets.whole_turn"), 6)
