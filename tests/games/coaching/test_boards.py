"""Reasons at marelle, cinq croix, halma and carrés."""

from dataclasses import replace

from games.board.halma.star import HOLE
from tests.support.games.coaching import check_reason, decided, reviewed, searched, weighed
from tests.support.playing import with_state

# Every side of this 4 × 4 grid gives away one of four rows, each a chain of four.
ROWS = [f"{a}{n}-{b}{n}" for n in "12345" for a, b in ("ab", "bc", "cd", "de")]


def test_making_and_blocking_a_moulin():
    match = searched("marelle", "d6", "g1", "b6", "a1")
    closes, blocks, idles = weighed(match, "f6xa1", "d1", "c3")
    assert check_reason("alignments.why_completes", given=closes, withheld=blocks).endswith(
        "a mill."
    )
    assert "on d1" in check_reason("alignments.why_blocks", given=blocks, withheld=idles)
    assert "on d1" in check_reason("alignments.why_allows", given=idles, withheld=blocks)


def test_double_threats_at_marelle():
    double, single = weighed(searched("marelle", "a7", "d2", "g1", "e4"), "a1", "d7")
    told = check_reason("alignments.why_double_threat", given=double, withheld=single)
    assert "a4 and d1" in told
    (outrun,) = weighed(searched("marelle", "a7", "d2", "g1", "b2"), "a1")
    check_reason("alignments.why_double_threat", given=double, withheld=outrun)
    (alone,) = weighed(searched("marelle"), "d6")
    assert "on g7" in check_reason("alignments.why_threatens", given=single, withheld=alone)


def test_room_at_marelle():
    crossroads, hemmed = weighed(searched("marelle", "a1", "d7"), "d6", "a4")
    check_reason("marelle.why_cramps", given=crossroads, withheld=hemmed)
    (corner,) = weighed(searched("marelle", "d7", "a4"), "a7")
    assert "3 empty" in check_reason("marelle.why_open_point", given=crossroads, withheld=corner)
    check_reason("marelle.why_room", given=crossroads, withheld=corner)


def test_an_open_three_is_a_double_threat_to_come():
    two = ("e5", "a1", "f5", "a10")
    three, apart = weighed(searched("cinq-croix", *two), "g5", "j10")
    check_reason("alignments.why_prepares_fork", given=three, withheld=apart)
    assert "3 of the five" in check_reason("cinq-croix.why_builds", given=three, withheld=apart)
    stops, idles = weighed(searched("cinq-croix", *two, "g5"), "h5", "j3")
    check_reason("alignments.why_prevents_fork", given=stops, withheld=idles)
    check_reason("alignments.why_allows_fork", given=idles, withheld=stops)
    assert "3 marks" in check_reason("cinq-croix.why_cuts", given=stops, withheld=idles)


def test_a_sixth_mark_in_a_row_threatens_and_builds_nothing():
    moves = ("a1", "a2", "b1", "b2", "c1", "f2", "d1", "g2", "e1", "e2")
    (sixth,) = weighed(searched("cinq-croix", *moves, taille="8"), "f1")
    (first,) = weighed(searched("cinq-croix"), "e5")
    assert "20 lines" in check_reason("cinq-croix.why_room", given=first, withheld=sixth)
    assert not {"alignments.why_completes", "cinq-croix.why_builds"} & {each.key for each in sixth}


def test_steps_at_halma():
    step, sideways = weighed(searched("halma"), "E7-F7", "E5-E4")
    check_reason("halma.why_advances", given=step, withheld=sideways)
    check_reason("halma.why_no_progress", given=sideways, withheld=step)
    assert "4 steps" in check_reason("halma.why_ladder", given=step, withheld=sideways)
    leap, hop = weighed(searched("halma", "E7-F7", "M7-L6"), "C1-G7", "C1-E7")
    assert "no other" in check_reason("halma.why_leaps", given=leap, withheld=hop)
    last, first = weighed(searched("halma", "E7-F7", "M7-L6", "C1-G7", "L6-K6"), "A1-C1", "G7-H6")
    check_reason("halma.why_straggler", given=last, withheld=first)


def race(white, black):
    match = searched("halma", pions="6")
    pions = tuple(tuple(HOLE[name] for name in side.split()) for side in (white, black))
    return with_state(match, replace(match.state, pions=pions))


def test_ladders_serve_both_sides():
    lends, keeps = weighed(race("G6 A1", "K6 J5"), "G6-H5", "A1-B1")
    check_reason("halma.why_lends_ladder", given=lends, withheld=keeps)
    breaks, leaves = weighed(race("H5 A1", "K6 J5"), "H5-H6", "A1-B1")
    check_reason("halma.why_blocks", given=breaks, withheld=leaves)
    enters, nears = weighed(race("O1 A1 C3", "E1 E2 E3"), "O1-P1", "A1-B1")
    check_reason("halma.why_arrives", given=enters, withheld=nears)


def carres(*moves):
    match = searched("carres", *moves, taille="4")
    match.effort = 0.1
    return match


def test_a_needless_gift_is_a_mistake_long_before_the_ending():
    match = searched("carres", "a1-b1", "a2-b2", "b1-c1", "b2-c2")
    safe, gift = weighed(match, "e5-f5", "a1-a2")
    check_reason("carres.why_safe", given=safe, withheld=gift)
    assert "2 boxes" in check_reason("carres.why_gives", given=gift, withheld=safe)
    coach, decision = decided(match, priced=["a1-a2"])
    assert coach.loss(decision, "a1-a2") == 2


def test_the_least_gift():
    (forced,), (needless,) = (weighed(carres(*drawn), "a1-a2") for drawn in (ROWS, ROWS[:8]))
    assert "4 boxes" in check_reason("carres.why_least", given=forced, withheld=needless)


def test_taking_a_whole_chain_in_one_move_is_judged_against_leaving_two():
    match = carres(*ROWS, "a1-a2")
    whole, all_but_two = "b1-b2 c1-c2 d1-d2 e1-e2", "b1-b2 c1-c2 e1-e2"
    greedy, wise, first = weighed(match, whole, all_but_two, "b1-b2")
    assert "3 more" in check_reason("carres.why_closes", given=first, withheld=wise)
    check_reason("carres.why_declines", given=wise, withheld=greedy)
    check_reason("carres.why_must_open", given=greedy, withheld=first)
    assert decided(match, priced=[whole])[1].move == all_but_two
    told = check_reason(
        "carres.why_total", given=reviewed(match, whole), withheld=reviewed(match, all_but_two)
    )
    assert "10 boxes" in told
    assert "against 8" in told


def test_nobody_is_told_to_play_again_after_the_winning_square():
    row = [" ".join(f"{c}{n}-{c}{n + 1}" for c in "bcde") for n in range(1, 5)]
    match = carres(*ROWS, "a1-a2", row[0], "a2-a3", row[1], "a3-a4", row[2], "a4-a5")
    (last,) = weighed(match, row[3])
    assert check_reason("carres.why_closes", given=last, withheld=[]).endswith("ends the game.")
