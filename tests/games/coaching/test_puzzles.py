"""Reasons at solitaire and taquin."""

from dataclasses import replace

from games.solo.solitaire.board import hole, mask
from games.solo.taquin.tray import Tray
from tests.support.games.coaching import advised, check_reason, decided, searched, weighed
from tests.support.playing import play, with_state


def pegs(names, **options):
    match = searched("solitaire", "c1", **options)
    return with_state(match, replace(match.state, fiches=mask(map(hole, names.split()))))


def tray(*cells):
    match = searched("taquin")
    return with_state(match, replace(match.state, tray=Tray(cells)))


def test_the_start():
    good, centre = weighed(searched("solitaire"), "c1", "d4")
    check_reason("solitaire.why_good_hole", given=good, withheld=centre)
    check_reason("solitaire.why_bad_hole", given=centre, withheld=good)


def test_a_jump_that_solves_and_one_that_strands():
    right, wrong = weighed(pegs("d4 e4 g4"), "d4-f4", "e4-c4")
    assert check_reason("solitaire.why_solves", given=right, withheld=wrong).endswith("g4-e4.")
    told = check_reason("solitaire.why_dead_end", given=wrong, withheld=right)
    assert told == "After “e4-c4”, the peg at c4 has no neighbour and no solution is left."


def test_with_no_solution_left():
    match = pegs("d4 e4 g4")
    solvable = advised(match)
    play(match, "e4-c4")
    assert "undo 1 jump" in check_reason(
        "solitaire.why_undo", given=advised(match), withheld=solvable
    )
    stuck = weighed(match, "terminer")[0]
    check_reason("solitaire.why_stuck", given=stuck, withheld=solvable)
    check_reason("solitaire.why_tidy", given=advised(pegs("b4 c4 g3")), withheld=solvable)


def test_a_push_is_priced_by_the_stage():
    match = tray(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 0, 13, 14, 15)
    on, away = weighed(match, "15", "9")
    told = check_reason("taquin.why_quickest", given=on, withheld=away)
    assert told.endswith("placing tiles 9 and 13 with nothing undone: 1 move.")
    check_reason("taquin.why_detour", given=away, withheld=on)
    (undoes,) = weighed(match, "1")
    assert "tiles 1 and 5" in check_reason("taquin.why_dislodges", given=undoes, withheld=away)
    coach, decision = decided(match, priced=["9", "1", "15", "annuler"])
    assert [coach.loss(decision, move) for move in ("15", "9", "1", "annuler")] == [0, 2, 6, None]
