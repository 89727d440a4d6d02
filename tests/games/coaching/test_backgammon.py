"""Backgammon's reasons. Positions are in the numbers that the mover reads."""

from dataclasses import replace

import pytest

from games.catalog import coach_of
from games.race.backgammon.coach import shots
from tests.support.games.coaching import advised, check_reason, reviewed, said_of
from tests.support.games.tablier import backgammon
from tests.support.playing import play, with_state

START, FACING = "24x2 13x5 8x3 6x5", "1x2 12x5 17x3 19x5"
CLOSED = "6x3 5x3 4x3 3x2 2x2 1x2"


def apart(match, given, withheld):
    moves = (match.game.read(match.view(0).view, move, None) for move in (given, withheld))
    return dict(zip(("given", "withheld"), (said_of(match, move) for move in moves), strict=True))


def test_hitting():
    match = backgammon(START, "43", "1 10 12x5 17x3 19x5")
    said = check_reason("backgammon.why_hits", **apart(match, "24-20 13-10", "24-20 24-21"))
    assert "loses 10 pips" in said
    check_reason("backgammon.why_no_hit", **apart(match, "24-20 24-21", "24-20 13-10"))


def test_closing_a_fleche_and_giving_one_up():
    match = backgammon(START, "31", FACING)
    assert "point 5" in check_reason("backgammon.why_closes", **apart(match, "8-5 6-5", "24-20"))
    check_reason("backgammon.why_opens", **apart(match, "8-5 8-7", "24-20"))
    behind_them = backgammon("24x2 13x5 8x3 6x5", "31", "7x2 12x5 17x3 19x5")
    assert "backgammon.why_closes" not in [r.key for r in said_of(behind_them, "8-5 6-5")]


def test_an_anchor():
    match = backgammon("24 23 13x5 8x3 6x5", "43", FACING)
    check_reason("backgammon.why_anchor", **apart(match, "24-20 23-20", "13-6"))


def test_a_prime():
    match = backgammon("24x2 13x4 8x3 6x4 5x2", "61", FACING)
    said = check_reason("backgammon.why_prime", **apart(match, "13-7 8-7", "13-6"))
    assert said.endswith("4 points in a row, from 8 to 5.")


@pytest.mark.parametrize(
    ("mine", "enemy", "throws"),
    [
        ("2", "1", 11),
        ("7", "1", 17),
        ("8", "1", 6),
        ("13", "1", 3),
        ("7 4x2", "1", 16),  # 3-3 is blocked
        ("6", "25", 17),
        ("6", "25x2", 13),  # both must enter: any 6, 3-3, 2-2
        ("6", "7", 0),
    ],
)
def test_shots_are_those_of_the_usual_table(mine, enemy, throws):
    assert shots(*backgammon(mine, "", enemy).state.sides) == throws


def test_safety():
    match = backgammon("13 8x2 6x12", "32", "1x2 19x13")
    assert "no throw" in check_reason("backgammon.why_safe", **apart(match, "13-8", "8-5 8-6"))
    check_reason("backgammon.why_shots", **apart(match, "8-5 8-6", "13-8"))


def test_breaking_contact_is_good_only_for_the_leader():
    ahead, behind = backgammon("13 6x5", "43", "12x15"), backgammon("13 10x14", "43", "12 24x14")
    said = check_reason("backgammon.why_runs", **apart(ahead, "13-6", "6-2 6-3"))
    assert said.endswith("36 pips to 195.")
    runs, stays = (reviewed(behind, move, "10-3") for move in ("13-6", "10-6 10-7"))
    check_reason("backgammon.why_runs_behind", given=runs, withheld=stays)


def test_the_usual_opening_ideas():
    check_reason(
        "backgammon.why_escapes", **apart(backgammon(START, "65", FACING), "24-13", "13-2")
    )
    match = backgammon(START, "52", FACING)
    check_reason("backgammon.why_builders", **apart(match, "13-8 13-11", "13-6"))
    check_reason("backgammon.why_splits", **apart(match, "24-22 13-8", "13-6"))


def test_crossing_in_a_race():
    match = backgammon("14 13 12x2 6x11", "21", "24x15")
    check_reason("backgammon.why_crosses", **apart(match, "14-12 13-12", "12-9"))


def cube(mine, enemy="24", score=(0, 0), *moves):
    match = backgammon(mine, "", enemy, points=15)
    match = with_state(match, replace(match.state, points=score))
    play(match, *moves)
    return advised(match)


def test_doubling_or_not():
    assert "53 times" in check_reason(
        "backgammon.why_double", given=cube("5 2"), withheld=cube("4 3")
    )
    check_reason("backgammon.why_wait", given=cube("4 3"), withheld=cube("5 2"))
    gammonish = cube(CLOSED, "25x4 12x5 17x3 19x3")
    check_reason("backgammon.why_too_good", given=gammonish, withheld=cube("4 3"))
    check_reason(
        "backgammon.why_free_double", given=cube("4 3", "24", (3, 14)), withheld=cube("5 2")
    )


def test_taking_or_not():
    close, hopeless = (cube(mine, "24", (0, 0), "double") for mine in ("5 2", "4"))
    assert "47 times" in check_reason("backgammon.why_take", given=close, withheld=hopeless)
    check_reason("backgammon.why_drop", given=hopeless, withheld=close)


def test_a_review_gives_the_cost_in_odds():
    said = reviewed(backgammon(START, "31", FACING), "8-5 8-7")
    assert [each.key.split(".why_")[1] for each in said] == ["opens", "closes", "likelier"]


def test_luck_is_what_the_dice_do_to_the_odds():
    hit, miss = (backgammon("6 5", throw, "24") for throw in ("65", "21"))
    coach = coach_of(hit.game)
    assert coach.fortune(hit.state, 0) == pytest.approx(1, abs=0.01)
    assert coach.fortune(miss.state, 1) == pytest.approx(1, abs=0.01)
