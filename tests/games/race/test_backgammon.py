"""Positions are in the numbers that seat 0 reads: 25 is a side's bar, and 0 is off."""

from dataclasses import replace
from itertools import combinations

import pytest

from games import IllegalMove, Match
from games.core import Order, Speaker
from games.kit.boards.tablier.board import pips
from games.kit.cube import Cube
from games.race.backgammon.chances import chances
from games.race.backgammon.equity import match_odds
from games.race.backgammon.turn import MOST_THROWS
from tests.support.games.dice import rigged, wins
from tests.support.games.spiel import check_backgammon
from tests.support.games.tablier import backgammon as position
from tests.support.games.tablier import check_taps
from tests.support.playing import plain, play, refusal, told, with_state


def changed(match, **fields):
    return with_state(match, replace(match.state, **fields))


def opening(throw):
    return rigged("backgammon", throw)


def played(match, typed):
    return match.game.read_typed(match.view(0).view, typed, None)


def about_to_win(match, seat, loser="0 24x14"):
    """The same match, where a seat's next play ends the game. `loser` is as that seat reads it."""
    sides = position("1", "21", loser).state.sides
    return changed(match, sides=sides[::-1] if seat else sides, turn=seat, dice=(2, 1))


def test_each_side_starts_with_167_pips_and_the_openings_allow_190_plays():
    assert list(map(pips, opening("21").state.sides)) == [167, 167]
    counts = {(a, b): len(opening(f"{b}{a}").legal(0)) for a, b in combinations(range(1, 7), 2)}
    assert (sum(counts.values()), counts[5, 6]) == (190, 7)


def test_equal_opening_dice_are_thrown_again_and_the_higher_plays_both():
    match = opening("44 25")
    assert (match.waiting, match.state.dice) == ((1,), (5, 2))


def test_if_either_number_can_be_played_but_not_both_it_is_the_higher():
    match = position("24 1x14", "65", "13x2 22x13")
    assert match.legal(0) == ["24-18"]
    assert refusal(match, 0, "24-19") == "tablier.higher_number"


def test_a_dame_enters_first_and_may_hit():
    match = position("25 13x14", "63", "19x7 17x7 22")
    assert match.legal(0) == ["barre-22 22-16", "barre-22 13-7"]
    assert told(play(match, "bar/22* 13/7")) == [
        "Joueur 1 joue 6-3 : barre→22✱, 13→7.",
        "Une dame de Joueur 2 est frappée, et va sur la barre.",
    ]
    assert "Joueur 2 : 1 sur la barre, 7 en 19, 7 en 17." in plain(match.text(0, "fr"))


def test_the_other_side_reads_a_play_in_its_own_numbers():
    event, _ = play(position("25 13x14", "63", "19x7 17x7 22"), "barre-22 13-7")
    assert plain(Speaker("en", side=1)(event.text)).endswith("bar→3✱, 12→18.")


def test_bearing_off_may_give_way_to_a_move_inside():
    assert position("5 2", "64", "24x15").legal(0) == ["5-sortie 2-sortie", "5-1 2-sortie"]


def test_bearing_off_starts_in_mid_throw_and_stops_after_a_hit():
    assert "8-2 3-sortie" in position("8 3x2", "63", "24x15").legal(0)
    hit = position("25 3x2", "63", "24x15")
    assert not any("sortie" in move for move in hit.legal(0))


def test_a_side_that_is_shut_out_passes_but_may_still_double():
    shut = "19x2 20x2 21x2 22x2 23x2 24x5"
    assert position("25 6x14", "65", shut).legal(0) == ["passe"]
    assert position("25 6x14", "", shut, points=5).legal(0) == ["lance", "double"]


def test_a_dame_hits_on_its_way_only_if_told_to_or_if_it_must():
    one = position("13", "32", "10 24x14")
    assert [played(one, typed) for typed in ("13-8", "13-11-8")] == ["13-8"] * 2
    assert [played(one, typed) for typed in ("13/10*/8", "13-10 10-8")] == ["13-10 10-8"] * 2
    assert played(position("13", "32", "10 11x14"), "13-8") == "13-10 10-8"
    both = position("13", "32", "10 11 24x13")
    with pytest.raises(IllegalMove, match="`13-10 10-8`, `13-11 11-8`"):
        both.play(0, "13-8")


@pytest.mark.parametrize(
    ("mine", "throw", "move", "spellings"),
    [
        ("24 13", "62", "24-18 13-11", ["13/11 24/18", "3) 62: 24/18* 13/11", "24→18, 13→11"]),
        ("25 13", "32", "barre-22 13-11", ["bar/22 13/11", "25/22 13/11", "barre→22✱ (3) 13-11"]),
        ("6x2 5", "65", "6-sortie 5-sortie", ["6/off 5/off", "6/0 5/0", "5-sortie et 6-sortie"]),
        ("13x2 6x2", "22", "13-11 13-11 6-4 6-4", ["13/11(2) 6/4(2)", "13→11 ×2, 6→4 ×2"]),
    ],
)
def test_a_play_is_read_as_it_is_usually_written(mine, throw, move, spellings):
    match = position(mine, throw, "19x15")
    assert {played(match, typed) for typed in spellings} == {move}


@pytest.mark.parametrize(
    ("mine", "typed", "rule"),
    [
        ("24 13", "13-19", "backgammon.forward_only"),
        ("24 13", "12-6 13-8", "backgammon.no_dame"),
        ("24 13", "barre-20 13-7", "backgammon.no_dame"),
        ("24 13", "24-19 13-7", "backgammon.closed"),
        ("24 13", "13-7", "tablier.play_all"),
        ("24 13", "13-9 24-18", "tablier.not_the_dice"),
        ("13 6 5", "6-sortie 5-sortie", "backgammon.not_all_home"),
        ("25 13", "13-2", "backgammon.bar_first"),
        ("25x2", "barre-14", "backgammon.bar_first"),
        ("24 13", "26-20", "core.unreadable"),
        ("24 13", "double", "backgammon.no_cube"),
    ],
)
def test_a_refusal_names_the_rule(mine, typed, rule):
    assert refusal(position(mine, "65", "19x15"), 0, typed) == rule


@pytest.mark.parametrize(
    ("mine", "throw", "enemy"),
    [
        ("25x2 13 8", "33", "22 10 19x13"),
        ("13 8 6", "21", "11 12 7 5 19x11"),
        ("7 6 2", "44", "3 24x14"),
        ("4", "61", "3 24x14"),
    ],
)
def test_taps_build_every_legal_play_and_no_other(mine, throw, enemy):
    check_taps(position(mine, throw, enemy))


@pytest.mark.parametrize(
    ("loser", "points"), [("0 25x14", 1), ("7x15", 2), ("6 24x14", 3), ("25 24x14", 3)]
)
def test_a_win_is_worth_the_cube_once_twice_or_three_times_with_no_cap(loser, points):
    match = about_to_win(changed(position("", "", points=2), cube=Cube(2, 1)), 0, loser)
    match.play_forced()
    assert (match.outcome.scores, match.outcome.winners) == ((2 * points, 0), (0,))


def test_a_match_through_the_crawford_game():
    match = changed(position("24", "", "1", points=5), points=(2, 1))
    play(match, "double", "accepte")
    assert match.state.cube == Cube(2, 1)
    match = about_to_win(match, 0)
    play(match, "1-sortie")
    assert (match.state.points, match.state.cube) == ((4, 1), Cube())
    for seat in (0, 1):
        before_the_throw = changed(match, turn=seat, dice=())
        assert refusal(before_the_throw, seat, "double") == "backgammon.crawford_forbids"
    match = about_to_win(match, 1, "24x15")
    play(match, "1-sortie")
    assert match.state.points == (4, 3)
    assert refusal(changed(match, turn=0, dice=()), 0, "double") == "backgammon.nothing_to_gain"
    assert changed(match, turn=1, dice=()).legal(1) == ["lance", "double"]
    match = about_to_win(match, 1)
    play(match, "1-sortie")
    assert (match.state.points, match.state.crawford) == ((4, 4), False)


def test_a_drop_costs_the_present_value_and_the_next_game_begins():
    match = changed(position("24", "", "1", points=7), cube=Cube(2, 0))
    play(match, "Je redouble")
    assert (match.waiting, refusal(match, 1, "lance")) == ((1,), "cube.answer_first")
    lines = told(play(match, "drop"))
    assert lines[:3] == ["Joueur 2 refuse.", "Joueur 1 marque 2 points : 2 à 0.", "**Partie 2.**"]
    assert list(map(pips, match.state.sides)) == [167, 167]


def test_a_shared_board_turns_to_whoever_must_answer_a_double():
    match = position("24", "", "1", points=5)
    play(match, "double")
    assert match.facing(None) == 1


def test_who_may_not_double():
    match = position("24", "", "1", points=5)
    assert refusal(changed(match, cube=Cube(2, 1)), 0, "double") == "cube.not_yours"
    assert refusal(changed(match, dice=(6, 5)), 0, "double") == "backgammon.double_first"
    assert refusal(match, 0, "accepte") == "cube.not_offered"
    assert position("24", "", "1", points=5, videau="non").legal(0) == ["lance"]


def test_throwing_for_a_player_never_gives_up_their_double_unless_they_ask():
    match = Match("backgammon", 2, {"points": 5}, "orders", by_hand=True)
    play(match, match.legal(match.waiting[0])[0])
    (seat,) = match.waiting
    assert match.play_forced({seat: [Order.THROW]}) == []
    assert match.copy().play_forced({seat: [Order.NO_CUBE]})[0].key == "dice.throws"
    play(match, "double")
    assert match.play_forced({0: list(Order), 1: list(Order)}) == []


def test_a_miss_throws_and_plays_or_takes():
    match = position("24 13", "", "1x15", points=5)
    missed = match.copy()
    missed.timeout(0)
    assert (missed.waiting, missed.state.cube) == ((1,), Cube())
    play(match, "double")
    match.timeout(1)
    assert (match.waiting, match.state.cube) == ((0,), Cube(2, 1))


@pytest.mark.parametrize(("enemy", "points"), [("14", (1, 0)), ("15", (0, 0)), ("16", (0, 1))])
def test_after_a_thousand_throws_the_lower_pip_count_wins_and_a_tie_replays(enemy, points):
    match = changed(position("13", "21", enemy, points=3), throws=MOST_THROWS)
    play(match, "13-10")
    assert (match.state.points, match.state.game, match.state.throws) == (points, 2, 1)


def test_a_match_can_be_cut_short_at_the_game_in_hand():
    match = position("", "", points=5)
    assert match.game.on_last_deal(opening("21").state) is None
    match = about_to_win(with_state(match, match.game.on_last_deal(match.state)), 1)
    match.play_forced()
    assert (match.outcome.scores, match.outcome.winners) == ((0, 1), (1,))


def test_random_games_agree_with_open_spiel():
    pyspiel = pytest.importorskip("pyspiel")
    assert sum(check_backgammon(pyspiel, f"test/{number}") for number in range(5)) > 200


@pytest.mark.parametrize(
    ("throw", "move"), [("31", "8-5 6-5"), ("42", "8-4 6-4"), ("61", "13-7 8-7"), ("65", "24-13")]
)
def test_the_best_robot_knows_the_openings_that_every_book_gives(throw, move):
    assert opening(throw).robot_move(0, 3) == move


@pytest.mark.parametrize(("mine", "throws"), [("6", 27), ("5 2", 19), ("4 3", 17), ("1x2", 36)])
def test_a_last_throw_is_counted_exactly(mine, throws):
    assert chances(*position(mine, "", "24").state.sides).win == pytest.approx(throws / 36)


@pytest.mark.parametrize(
    ("mine", "action", "answer"),
    [("4 3", "lance", "accepte"), ("5 2", "double", "accepte"), ("4", "double", "refuse")],
)
def test_the_cube_on_a_last_throw(mine, action, answer):
    match = position(mine, "", "24", points=15)
    assert match.robot_move(0, 3) == action
    play(match, "double")
    assert match.robot_move(1, 3) == answer


def test_after_the_crawford_game_the_trailer_doubles_at_once():
    match = changed(rigged("backgammon", "21", points=5), points=(1, 4), dice=())
    assert match.robot_move(0, 3) == "double"


def test_every_point_of_a_match_raises_the_odds_of_winning_it():
    for other in range(1, 16):
        odds = [match_odds(own, other, cube=True, crawford=True) for own in range(16)]
        assert odds == sorted(set(odds), reverse=True)
        assert odds[other] == pytest.approx(0.5)


def test_level_2_beats_level_1():
    assert wins("backgammon", (2, 1), 16) > 8
