"""The reasons of jacquet, matador and trictrac. Positions are in the mover's numbering."""

import pytest

from games import Match
from games.catalog import coach_of
from games.kit.boards.tablier.jacquet import Privilege
from games.race.trictrac.state import Marks, Phase
from tests.support.games.coaching import advised, check_reason, decided, reviewed, said_of
from tests.support.games.dice import faces, rigged
from tests.support.games.tablier import dames, set_up


def jacquet(mine, throw, enemy="", rest=25, game="jacquet", **fields):
    return set_up(Match(game, seed="s"), dames(mine), dames(enemy), faces(throw), rest, **fields)


def trictrac(mine, throw, enemy="", rest=1, **fields):
    return set_up(rigged("trictrac", "21"), dames(mine), dames(enemy), faces(throw), rest, **fields)


def about(match, move):
    """Whichever way the move is spelt."""
    return said_of(match, match.game.read(match.view(0).view, move, None))


def apart(match, given, withheld):
    return {"given": about(match, given), "withheld": about(match, withheld)}


def test_bearing_off():
    match = jacquet("19 22 23", "32", "12x15")
    said = check_reason("tablier.why_bears_off", **apart(match, "22-off 23-off", "19-24"))
    assert "bears off 2 men" in said
    said = check_reason("tablier.why_bears_off_fewer", **apart(match, "19-24", "22-off 23-off"))
    assert said.endswith("bears off no man.")


def test_a_win_let_slip_is_not_counted_in_pips():
    match = jacquet("19 24", "61", "12x15")
    fault, merit = reviewed(match, "19-sortie")
    assert (fault.key, merit["left"]) == ("tablier.why_bears_off_fewer", 0)


def test_coming_home():
    match = jacquet("14 16 19x2", "53", "12x15")
    said = check_reason("tablier.why_comes_home", **apart(match, "14-19 16-19", "19-24 19-22"))
    assert said.endswith("brings 2 men home, where they now all are.")
    check_reason("tablier.why_stays_out", **apart(match, "19-24 19-22", "14-19 16-19"))


def test_stragglers():
    match = jacquet("2x2 19x2", "53", "12x15")
    check_reason("tablier.why_rear", **apart(match, "2-7 2-5", "19-24 19-22"))
    said = check_reason("tablier.why_lags", **apart(match, "19-24 19-22", "2-7 2-5"))
    assert said.endswith("leaves 2 men behind on arrow 2.")


def test_gaps_in_the_last_six_arrows():
    match = jacquet("17 18 19x3", "32", "12x15")
    check_reason("tablier.why_no_gaps", **apart(match, "19-22 18-20", "18-21 19-21"))


def test_a_wall_is_counted_in_front_of_the_enemy():
    match = jacquet("1x9 7x5 19", "54", "3 13x14")
    said = check_reason("tablier.why_wall", **apart(match, "1-6 1-5", "7-12 7-11"))
    assert said.endswith("you close 3 of the six arrows in front of your opponent's man on 3.")
    check_reason("tablier.why_thin_wall", **apart(match, "7-12 7-11", "1-6 1-5"))


def test_only_arrows_that_the_enemy_has_yet_to_pass_are_on_its_road():
    match = jacquet("1x9 19", "54", "2x15")
    said = check_reason("tablier.why_spreads", **apart(match, "1-6 1-5", "19-24 1-5"))
    assert "you hold 2 on" in said
    check_reason("tablier.why_opens_road", **apart(match, "19-24 1-5", "1-6 1-5"))


def test_getting_past_a_wall():
    match = jacquet("12 19x3", "51", "13x11 14 15 16 18")
    said = check_reason("tablier.why_escapes", **apart(match, "12-17 19-20", "19-24 19-20"))
    assert "from arrow 12, where 5 of the six" in said
    check_reason("tablier.why_shut_in", **apart(match, "19-24 19-20", "12-17 19-20"))


def test_a_doublet_is_worth_what_can_be_played_of_it():
    match = jacquet("1x4 24", "43", "7 13x14", game="matador", privilege=Privilege.TO_CHOOSE)
    said = check_reason("matador.why_furthest", **apart(match, "double 5", "double 2"))
    assert "20 pips" in said
    check_reason("matador.why_short", **apart(match, "double 2", "double 5"))


def test_the_coin():
    match = trictrac("6 7", "65")
    check_reason("trictrac.why_takes_coin", **apart(match, "6-12 7-12", "1-7 1-6"))
    check_reason("trictrac.why_no_coin", **apart(match, "1-7 1-6", "6-12 7-12"))


def test_pairs_in_the_grand_jan():
    match = trictrac("5 7 9 12x2", "64")
    said = check_reason("trictrac.why_pairs", **apart(match, "1-7 5-9", "1-11"))
    assert "on 7 and 9: that makes 3 of" in said
    check_reason("trictrac.why_few_pairs", **apart(match, "1-11", "1-7 5-9"))


def test_the_throws_that_hit_a_lone_man_are_counted():
    match = trictrac("9 11 12x2", "21", "15x2")
    check_reason("trictrac.why_safe", **apart(match, "9-11 1-2", "1-4"))
    said = check_reason("trictrac.why_exposed", **apart(match, "1-2 1-3", "9-11 1-2"))
    assert "throws in 36" in said


def test_the_throws_that_fill_are_counted():
    match = trictrac("6 7x2 8x2 9x2 10x2 11 12x2", "21")
    said = check_reason("trictrac.why_plein", **apart(match, "1-3 1-2", "7-10"))
    assert "22 throws in 36 would fill" in said
    said = check_reason("trictrac.why_far_from_plein", **apart(match, "9-12", "1-3 1-2"))
    assert "no throw would fill" in said


def test_a_grand_jan_that_can_no_longer_be_filled():
    match = trictrac("6 7 8x3 9x3 10x3 11x2 12x2", "32")
    check_reason("trictrac.why_spoils_jan", **apart(match, "7-10 8-10", "8-11 9-11"))


def test_aiming_at_a_lone_man():
    check_reason("trictrac.why_aims", **apart(trictrac("", "64", "14"), "1-11", "1-7 1-5"))


def test_builders_and_dead_men():
    match = trictrac("9 10 12x2", "32")
    check_reason("trictrac.why_builders", **apart(match, "1-4 1-3", "9-12 10-12"))
    said = check_reason("trictrac.why_dead", **apart(match, "9-12 10-12", "1-4 1-3"))
    assert "2 spare men" in said


def choosing(mine, enemy="", throw="21", points=0, **how):
    return trictrac(
        mine, throw, enemy, phase=Phase.HOLD_OR_GO, marks=Marks((1, 0), (points, 0)), **how
    )


PLEIN = "7x2 8x2 9x2 10x2 11x2 12x2"


def test_reasons_to_hold():
    def hold(*position, **how):
        return said_of(choosing(*position, **how), "tenir")

    check_reason("trictrac.why_hold_plein", given=hold(PLEIN), withheld=hold("7x2"))
    check_reason("trictrac.why_hold_ahead", given=hold("7x2"), withheld=hold("7x2", "18x2"))
    check_reason("trictrac.why_hold_coin", given=hold("12x2"), withheld=hold("12x2", "13x2"))
    check_reason("trictrac.why_hold_points", given=hold("", points=4), withheld=hold(""))


def test_reasons_to_go():
    def go(*position, **how):
        return said_of(choosing(*position, **how), "partir")

    stuck = go("", "", "66", rest=12)
    check_reason("trictrac.why_go_owing", given=stuck, withheld=go("", "", "66"))
    check_reason("trictrac.why_go_spent", given=stuck, withheld=go(PLEIN))
    check_reason("trictrac.why_go_behind", given=go("", "18x2"), withheld=go("7x2", "18x2"))
    check_reason("trictrac.why_go_level", given=go(""), withheld=go("", points=2))


def test_a_declaration_is_added_up_and_a_miscount_costs_what_the_rules_say():
    match = trictrac("7 9 12x2", "64", "17", phase=Phase.DECLARE)
    said = check_reason(
        "trictrac.why_count", given=advised(match), withheld=said_of(match, "marque 4")
    )
    assert said == "This throw earns you 2 for a hit and 4 for hitting the corner."
    _, decision = decided(match)
    assert [decision.gap(f"marque {points}") for points in (4, 6, 8)] == [4, 0, 2]


@pytest.mark.parametrize(
    ("match", "fortune"),
    [
        (jacquet("1x4 24", "55"), 20),
        (jacquet("1x4 24", "66", "7 13x14"), 0),
        (jacquet("1x4 24", "43", game="matador"), 7 + 24 + 8),
        (trictrac("7 9 12x2", "64"), 4),
        (trictrac("", "66", rest=12), -4),
    ],
)
def test_luck_is_what_the_throw_can_do(match, fortune):
    coach = coach_of(match.game)
    assert [coach.fortune(match.state, seat) for seat in (0, 1)] == [fortune, -fortune]
