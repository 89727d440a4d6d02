from dataclasses import replace

from tests.support.games.dice import rigged
from tests.support.games.tablier import dames, listed, set_up
from tests.support.playing import play, refusal, told, with_state


def test_a_matador_is_played_then_a_doublet_then_another_throw():
    match = rigged("matador", "43 21")
    assert told(play(match, "1-8", "3-3", "8-20")) == [
        "Joueur 1 joue 4-3 : 1→8.",
        "Joueur 1 choisit 3-3.",
        "Joueur 1 joue 3-3 : 8→20.",
        "Joueur 1 rejoue.",
    ]
    assert (match.waiting, match.state.dice) == ((0,), (2, 1))
    play(match, "1-4")
    assert match.waiting == (1,)


def test_a_doublet_with_no_playable_number_is_not_offered():
    match = rigged("matador", "43")
    play(match, "1-8")
    assert match.legal(0) == [f"double {die}" for die in (1, 2, 3, 4, 6)]
    assert refusal(match, 0, "5-5") == "matador.unplayable"
    assert refusal(match, 0, "relance") == refusal(match, 0, "8-9") == "matador.name_a_doublet"


def test_another_four_three_is_another_matador_and_other_sevens_are_not():
    match = rigged("matador", "43 34 52")
    play(match, "1-8", "double 3", "8-20", "1-8", "double 1", "1-5", "1-8")
    assert (match.waiting, match.state.throws) == ((1,), 4)


def test_with_nothing_playable_the_player_still_throws_again():
    match = set_up(rigged("matador", "43 21"), [], dames("2 3 4 5 6 7"), (4, 3))
    play(match, "passe")
    assert (match.waiting, match.state.dice) == ((0,), (2, 1))


def test_a_named_doublet_counts_as_a_thrown_one_would():
    match = rigged("matador", "21 21 43", doublets="premier")
    play(match, "1-4", "1-4", "4-11", "double 3")
    assert match.legal(0) == ["11-17"]


def test_a_winning_play_cancels_the_privileges_left():
    match = set_up(rigged("matador", "43"), [22], [], (4, 3), rest=25)
    assert len(play(match, "22-sortie")) == 1
    assert match.outcome.winners == (0,)


def test_the_500th_throw_earns_no_other():
    match = rigged("matador", "43")
    match = with_state(match, replace(match.state, throws=500))
    play(match, "1-8", "double 3", "8-20")
    assert match.outcome.reason.key == "tablier.too_long"


def test_under_choix_a_doublet_replaces_the_throw_and_ends_the_turn():
    match = rigged("matador", "43 21", matador="choix")
    play(match, "2-2", "1-9")
    assert (listed(match.state.sides[0])[-1], match.waiting) == (9, (1,))


def test_under_choix_the_four_three_may_be_played_or_thrown_again():
    match = rigged("matador", "43 65 21", matador="choix")
    kept = match.copy()
    play(kept, "garde", "1-8")
    play(match, "relance")
    assert (kept.waiting, match.waiting, match.legal(0)) == ((1,), (0,), ["1-4"])


def test_under_choix_a_new_throw_is_always_offered():
    match = set_up(rigged("matador", "43", matador="choix"), [], dames("2 3 4 5 6 7"), (4, 3))
    assert match.legal(0) == ["relance"]


def test_a_time_out_plays_every_step_left_in_the_turn():
    match = rigged("matador", "43 21 65")
    match.timeout(0)
    assert (match.waiting, match.state.dice) == ((1,), (6, 5))
