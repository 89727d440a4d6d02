"""The reasons of pendu and bataille navale."""

from games import Match
from tests.games.board.test_bataille_navale import battle
from tests.games.board.test_pendu import pendu
from tests.support.games.coaching import advised, check_reason, decided, said_of
from tests.support.playing import play


def test_a_guess_is_weighed_by_the_listed_words_that_fit():
    match, unlisted = pendu("BANANE"), pendu("ZXXXXQ")
    likely, absent = advised(match), said_of(match, "W")
    check_reason("pendu.why_letter", given=likely, withheld=absent)
    assert check_reason("pendu.why_unlikely", given=absent, withheld=said_of(match, "A")).endswith(
        "none."
    )
    check_reason("pendu.why_common", given=advised(unlisted), withheld=likely)
    play(match, "A", "N", "A")
    assert "BANANE" in check_reason("pendu.why_only_word", given=advised(match), withheld=likely)


def test_a_word_is_hard_for_a_rare_letter():
    setting = Match("pendu", 2)
    rare, common = said_of(setting, "GAZON"), said_of(setting, "TERRE")
    assert "Z is inside" in check_reason("pendu.why_rare", given=rare, withheld=common)


def test_a_few_listed_words_accuse_nobody_unless_the_word_must_be_listed():
    for listed, judged in (("non", False), ("oui", True)):
        match = pendu("BANANE", dictionnaire=listed)
        play(match, "A", "N", "A")
        coach, decision = decided(match, priced=["W"])
        assert (coach.scale(decision) is not None) == judged


def fired(*shots):
    """The first player has made these shots, and the other the same."""
    match = battle()
    play(match, *(shot for shot in shots for _ in range(2)))
    return match


def test_a_wounded_ship_comes_first():
    fresh, hit, twice = fired(), fired("F2"), fired("F2", "F3")
    told = check_reason(
        "bataille-navale.why_finish", given=said_of(twice, "F4"), withheld=said_of(twice, "E3")
    )
    assert told.endswith("carries on its line.")
    diagonal, far = said_of(hit, "E3"), said_of(hit, "B7")
    check_reason("bataille-navale.why_water", given=diagonal, withheld=far)
    check_reason("bataille-navale.why_wounded", given=far, withheld=said_of(fresh, "B7"))
    coach, decision = decided(hit)
    assert coach.loss(decision, "E3") == 1
    assert coach.loss(decision, "E2") < coach.scale(decision).mistake


def test_the_hunt_goes_where_most_ships_can_lie():
    fresh = fired()
    middle, edge = said_of(fresh, "D5"), said_of(fresh, "B1")
    told = check_reason("bataille-navale.why_most_ways", given=middle, withheld=edge)
    assert f"in {2 * 6 + 3 * 4 + 4} ways" in told
    check_reason("bataille-navale.why_few_ways", given=edge, withheld=middle)
    last = fired("B1", "C1", "D1", "F1", "F2", "F3", "A3", "B3", "D3", "D4", "H3", "H4")
    told = check_reason("bataille-navale.why_clears", given=said_of(last, "D8"), withheld=middle)
    assert told.endswith("8 squares.")


def test_the_offered_fleet_will_do():
    placing = Match("bataille-navale", 2)
    another = said_of(placing, "autre")
    check_reason("bataille-navale.why_random_fleet", given=advised(placing), withheld=another)
