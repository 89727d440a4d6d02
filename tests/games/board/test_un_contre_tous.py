from games import Match
from games.core import Speaker
from games.kit.boards.damier.board import BLACK, WHITE, squares
from tests.support.games.damier import set_up
from tests.support.playing import play, refusal, told


def game(white, black, side=WHITE, manches=1):
    return set_up(Match("un-contre-tous", 2, {"manches": manches}), white, [black], side)


def test_twenty_pions_face_one_on_its_starting_square():
    board = Match("un-contre-tous").state.board
    assert (squares(board.white), squares(board.black)) == ([*range(31, 51)], [3])
    assert squares(Match("un-contre-tous", 2, {"depart": 17}).state.board.black) == [17]


def test_giving_every_pion_away_scores_twenty_and_wins_a_single_manche():
    match = game([32], 21)
    play(match, "32-27")
    match.play_forced()
    assert (match.outcome.scores, match.outcome.winners) == ((20, 0), (0,))


def test_white_must_take_the_black_pion_even_backwards():
    match = game([28, 46], 32)
    assert match.legal(0) == ["28x37"]
    match.play_forced()
    assert (match.outcome.scores, match.outcome.winners) == ((18, 0), (1,))


def test_a_blocked_side_stops_the_manche():
    match = game([37, 47], 46)
    assert told(play(match, "47-41"))[-1] == "Le jeu est bloqué. Joueur 1 a donné 18 pions sur 20."
    assert match.outcome.scores == (18, 0)


def test_only_black_steps_backwards():
    assert game([50], 28, BLACK).legal(1) == ["28-22", "28-23", "28-32", "28-33"]
    assert refusal(game([28], 3), 0, "28-32") == "damier.forwards_only"


def test_black_takes_the_longest_sequence():
    assert game([19, 23, 33, 14], 28, BLACK).legal(1) == ["28x39"]
    assert game([14, 23, 33], 28, BLACK).legal(1) == ["28x10"]


def test_nobody_is_crowned():
    match = game([7, 36], 44)
    play(match, "7-1", "44-50")
    assert (match.state.board.dames, match.legal(0)) == (0, ["36-31"])


def test_sides_are_swapped_and_equal_scores_draw():
    match = game([32], 21, manches=2)
    events = play(match, "32-27", "21x32")
    assert "Joueur 2 prend les Blancs" in told(events)[-1]
    assert match.waiting == (1,)
    play(match, "32-27", "21x32")
    assert (match.outcome.scores, match.outcome.ranks) == ((20, 20), (1, 1))


def test_the_higher_of_two_scores_wins():
    match = game([32, 50], 21, manches=2)
    play(match, "50-45", "21-27", "32x21")
    play(match, "32-27", "21x32", "50-44", "32-38", "44-39", "38-33", "39x28")
    assert (match.outcome.scores, match.outcome.winners) == ((18, 19), (1,))


def test_the_black_robot_gets_itself_taken():
    assert game([32, 38, 46], 21, BLACK).robot_move(1, 2) == "21-27"


def test_each_side_is_asked_for_its_own_aim():
    match, say = Match("un-contre-tous"), Speaker("en")
    assert say(match.prompt(0).ask).startswith("Offer your men")
    play(match, "32-28")
    assert say(match.prompt(1).ask).startswith("Try to get captured")
