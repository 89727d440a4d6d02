import pytest

from games import Match
from tests.support.playing import play, refusal, told


def game(position="", **options):
    return Match("qui-perd-gagne", 2, {"position": position, **options})


def test_giving_the_last_piece_away_wins():
    match = game("W:W32:B21")
    play(match, "32-27")
    assert told(match.play_forced()) == ["Joueur 2 prend un pion : 21x32, coup forcé."]
    assert match.outcome.winners == (0,)


def test_a_blocked_player_wins():
    match = game("B:W36:B22,31")
    play(match, "22-27")
    assert match.outcome.winners == (0,)


def test_the_largest_capture_is_compulsory_unless_prise_is_libre():
    assert refusal(game("W:W32,45:B19,28,40"), 0, "45x34") == "damier.must_take_most"
    free = game("W:W32,45:B19,28,40", prise="libre")
    assert free.legal(0) == ["32x14", "45x34"]
    assert refusal(free, 0, "32-27") == "damier.must_capture"
    assert refusal(free, 0, "32x23") == "damier.capture_goes_on"


def test_rangs_sets_the_armies():
    assert game(rangs="2").game.scores(game(rangs="2").state) == (10, 10)


def test_a_lone_dame_starts_no_count_but_repetition_draws():
    match = game("W:WK47:BK3")
    play(match, "47-42", "3-9", "42-47", "9-14", "47-42", "14-3", "42-47", "3-8", "47-36", "8-2")
    assert not match.outcome
    play(match, *("36-47", "2-7", "47-36", "7-2") * 2)
    assert match.outcome.reason.key == "damier.repetition"


@pytest.mark.parametrize("level", [2, 3])
def test_a_robot_offers_its_last_pion(level):
    assert game("W:W32:B21").robot_move(0, level) == "32-27"
