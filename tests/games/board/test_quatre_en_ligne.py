import pytest

from games import CATALOG, Match
from games.board.quatre_en_ligne.rack import LINES, State
from games.core import Chance
from tests.support.games.dice import wins
from tests.support.games.spiel import check_quatre_en_ligne
from tests.support.playing import plain, play, refusal, told

POSITIONS = (7, 49, 238, 1120, 4263, 16_422, 54_859, 184_275)  # OEIS A212693


def after(moves):
    match = Match("quatre-en-ligne", seed="test")
    play(match, *moves)
    return match


@pytest.mark.parametrize(
    ("moves", "scores"),
    [
        ("12233434474", (1, 0)),
        ("76655454414", (1, 0)),
        ("1212121", (1, 0)),
        ("677325543133721135451626344561276476724251", (0, 1)),
        ("357121442156121123323276657644663357744755", (0, 0)),
    ],
)
def test_how_a_game_ends(moves, scores):
    assert after(moves[:-1]).outcome is None
    outcome = after(moves).outcome
    assert outcome.scores == scores
    assert outcome.ranks == tuple(1 + (score < max(scores)) for score in scores)


def test_no_line_wraps_round_an_edge():
    assert len(LINES) == 69
    assert after("5566771").outcome is None
    assert after("211117171").outcome is None  # the top three of a column, and the next's foot


def test_five_in_a_row_win_too():
    assert after("112244553").state.lined_up.bit_count() == 5


def test_a_full_column_is_refused_and_its_button_disabled():
    match = after("444444")
    assert refusal(match, 0, "4") == "quatre-en-ligne.full"
    assert {refusal(match, 0, typed) for typed in ("0", "8")} == {"quatre-en-ligne.no_such_column"}
    rows = [[(each.id, each.enabled) for each in row] for row in match.prompt(0).rows]
    assert rows == [[(n, n != "4") for n in row] for row in ("1234", "567")]


@pytest.mark.parametrize(
    "typed", ["3", "colonne 3", "Col. 3", "en 3", "c3", "trois", "3️⃣", "Je joue 3."]
)
def test_a_column_is_read_however_it_is_named(typed):
    assert told(play(after(""), typed)) == ["Joueur 1 joue en colonne 3."]


def test_a_c_is_short_for_a_column_only_before_a_figure():
    assert told(play(after(""), "cinq")) == ["Joueur 1 joue en colonne 5."]


def test_the_only_open_column_is_played_and_a_time_out_forfeits():
    match = after("357121442156121123323276657644663357744755"[:-2])
    assert told(match.play_forced())[0] == "Joueur 1 joue en colonne 5, la seule qui reste."
    assert match.outcome
    late = after("44")
    late.timeout(0)
    assert late.outcome.winners == (1,)


def test_the_text_form_reads_each_column_upwards():
    assert "Colonne 3 : vide.\nColonne 4 : rouge, jaune, rouge." in plain(
        after("444").text(0, "fr")
    )


@pytest.mark.parametrize("depth", [6, pytest.param(8, marks=pytest.mark.long)])
def test_the_published_counts_of_positions(depth):
    game, chance, states = CATALOG["quatre-en-ligne"], Chance(b""), [State()]
    for count in POSITIONS[:depth]:
        following = (
            game.play(state, state.turn, move, chance)[0]
            for state in states
            if not state.lined_up
            for move in game.legal(game.view(state, None))
        )
        states = {state.discs: state for state in following}.values()
        assert len(states) == count


def test_random_games_agree_with_open_spiel():
    pyspiel = pytest.importorskip("pyspiel")
    assert sum(check_quatre_en_ligne(pyspiel, f"test/{number}") for number in range(20)) > 200


@pytest.mark.parametrize("level", [1, 2, 3])
def test_every_robot_wins_at_once_and_else_blocks(level):
    assert after("121212").robot_move(0, level) == "1"
    assert after("12121").robot_move(1, level) == "1"


def test_the_best_robot_opens_in_the_centre_and_stops_an_open_three():
    assert after("").robot_move(0, 3) == "4"
    assert after("443").robot_move(1, 3) in "25"


@pytest.mark.parametrize("level", [2, 3])
def test_each_level_beats_the_one_below(level):
    assert wins("quatre-en-ligne", (level, level - 1), 6) >= 4
