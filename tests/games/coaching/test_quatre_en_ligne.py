"""Reasons at quatre en ligne, where a disc opens the cell above it."""

from tests.support.games.coaching import check_reason, searched, weighed

# Red has the second row of columns 1 and 2, and can take column 3's.
BEFORE_THE_TRAP = "211327"


def about(moves, *tried):
    return weighed(searched("quatre-en-ligne", *moves), *tried)


def test_a_cell_is_worth_the_lines_that_can_still_pass_through_it():
    (centre,) = about("", "4")
    (hemmed,) = about("2222272111117", "1")
    assert "7 lines" in check_reason("quatre-en-ligne.why_room", given=centre, withheld=hemmed)


def test_cutting_a_line():
    cuts, idles = about("443", "5", "7")
    assert "2 lines" in check_reason("quatre-en-ligne.why_cuts", given=cuts, withheld=idles)
    assert "column 2" in check_reason("alignments.why_prevents_fork", given=cuts, withheld=idles)


def test_setting_a_trap():
    sets, idles = about(BEFORE_THE_TRAP, "3", "6")
    said = check_reason("quatre-en-ligne.why_waiting_threat", given=sets, withheld=idles)
    assert said.endswith("column 4, row 2: your opponent can no longer play just below it.")


def test_nobody_should_play_under_a_trap():
    under, aside = about(BEFORE_THE_TRAP + "3", "4", "6")
    assert "column 4" in check_reason("alignments.why_allows", given=under, withheld=aside)
    spoils, keeps = about(BEFORE_THE_TRAP + "37", "4", "6")
    check_reason("quatre-en-ligne.why_spoils", given=spoils, withheld=keeps)
    check_reason("quatre-en-ligne.why_keeps", given=keeps, withheld=spoils)


def test_a_threat_above_the_other_sides_is_no_trap():
    (sets,), (undercut,) = about(BEFORE_THE_TRAP, "3"), about("71122377", "3")
    check_reason("quatre-en-ligne.why_waiting_threat", given=sets, withheld=undercut)
