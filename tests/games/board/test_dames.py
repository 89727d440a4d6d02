import re
from random import Random

import draughts
import pytest

from games import IllegalMove, Match
from games.core import Speaker
from games.kit.boards.damier.fen import write_fen
from tests.support.oracles import oracle
from tests.support.playing import plain, play, refusal, told
from tests.support.taps import taps_for


def dames(position="", **options):
    return Match("dames", 2, {"position": position, **options})


def fen(match):
    return write_fen(match.state.board)


def why(match, move):
    with pytest.raises(IllegalMove) as refused:
        play(match, move)
    return plain(Speaker("fr")(refused.value.text))


def wander(match, how_many):
    """Moves that capture nothing, offer nothing and repeat no position."""
    for _ in range(how_many):
        assert not match.outcome
        seat = match.waiting[0]
        for move in match.legal(seat):
            trial = match.copy()
            trial.play(seat, move)
            state = trial.state
            calm = not any("x" in reply for reply in trial.legal(1 - seat))
            if state.earlier and state.board not in state.earlier and calm:
                match.play(seat, move)
                break
        else:
            pytest.fail(f"no quiet move in {fen(match)}")


def test_rangs_fills_the_back_rows_unless_a_position_is_given():
    assert fen(dames(rangs="2")) == fen(dames("W:W41-50:B1-10"))
    assert fen(dames(rangs="3")) == fen(dames("W:W36-50:B1-15", rangs="2"))
    assert dames("B:W31-50:B1-20").waiting == (1,)


def test_the_largest_capture_must_be_played():
    match = dames("W:W32,45:B19,28,40")
    assert match.legal(0) == ["32x14"]
    assert refusal(match, 0, "45x34") == "damier.must_take_most"
    assert refusal(match, 0, "32x23") == "damier.capture_goes_on"
    assert told(match.play_forced())[0] == "Joueur 1 prend 2 pions : 32x14, coup forcé."


def test_a_dame_counts_as_one_piece():
    assert dames("W:W32,45:BK28,40").legal(0) == ["32x23", "45x34"]


def test_a_pion_is_crowned_only_if_it_stops_on_the_far_row():
    match = dames("W:W13:B7,8,40")
    play(match, "13x11")
    assert fen(match) == "B:W11:B40"
    assert told(play(match, "40-44", "11-7", "44-50"))[-1] == "Le pion devient dame en 50 !"
    assert fen(match) == "W:W7:BK50"


def test_a_dame_lands_anywhere_behind_her_victim():
    assert dames("W:WK46:B28").legal(0) == ["46x5", "46x10", "46x14", "46x19", "46x23"]


def test_captures_that_share_both_ends_are_spelt_in_full():
    assert dames("W:WK1:B7,21,28,33").legal(0) == ["1x23x32x16", "1x29x38x16"]


@pytest.mark.parametrize(("move", "left"), [("4x27x38x15", 37), ("4x31x42x15", 32)])
def test_each_of_two_routes_has_its_own_button(move, left):
    match = dames("W:WK4:B13,20,32,37")
    assert "4x27x38x15, 4x31x42x15" in why(match, "4x15")
    assert taps_for(match, 0, move) == ((move,), None)
    play(match, move)
    assert fen(match) == f"B:WK15:B{left}"


@pytest.mark.parametrize("typed", ["22x22", "22x13x24x33x22", "22x33x24x13x22", "22 24 22"])
def test_a_round_trip_is_one_move_whichever_way_it_is_typed(typed):
    match = dames("W:W22:B1,18,19,28,29")
    assert match.legal(0) == ["22x22"]
    play(match, typed)
    assert fen(match) == "B:W22:B1"


def test_a_dame_cannot_cross_two_pieces_in_a_row():
    match = dames("W:WK46:B32,37")
    assert match.legal(0) == ["46-41"]
    assert "ni deux pièces à la suite" in why(match, "46x28")


def test_capturing_is_compulsory_backwards_too():
    match = dames("W:W28:B33")
    assert match.legal(0) == ["28x39"]
    assert why(match, "28-22").startswith("La prise est obligatoire, même en arrière.")
    play(match, "28-39")
    assert match.outcome.ranks == (1, 2)


@pytest.mark.parametrize("typed", ["32-28", " 32 28 ", "3228", "32X28", "32 – 28", "32→28"])
def test_typing_is_forgiving(typed):
    assert told(play(dames(), typed)) == ["Joueur 1 joue 32-28."]


@pytest.mark.parametrize(
    ("move", "rule"),
    [
        ("32-51", "no_such_square"),
        ("28-23", "no_piece"),
        ("1-6", "not_your_piece"),
        ("38-32", "square_taken"),
        ("32-29", "diagonals_only"),
        ("32-23", "one_square"),
        ("32-37", "forwards_only"),
        ("32x23x14", "no_such_route"),
        ("souffle 1", "no_souffle_here"),
    ],
)
def test_a_refusal_names_its_rule(move, rule):
    assert refusal(dames("W:W32,38:B1"), 0, move) == f"damier.{rule}"


def test_a_blocked_player_loses():
    match = dames("B:W36:B22,31")
    play(match, "22-27")
    assert (match.outcome.ranks, match.outcome.reason["pieces"]) == ((2, 1), 1)


def test_with_souffle_a_smaller_capture_goes_unpunished():
    match = dames("W:W32,45:B19,28,40", prise="souffle")
    assert refusal(match, 0, "32x23") == "damier.capture_goes_on"
    play(match, "45x34")
    assert refusal(match, 1, "souffle 32") == "damier.no_souffle_there"


def test_one_piece_that_failed_to_capture_may_be_removed_before_moving():
    match = dames("W:W32,45:B19,28,40", prise="souffle")
    play(match, "32-27")
    assert match.legal(1)[:3] == ["souffle 27", "souffle 45", "19-23"]
    assert match.play_forced() == []
    declined = match.copy()
    play(declined, "19-23", "45x34")
    assert refusal(declined, 1, "souffle 27") == "damier.no_souffle_there"
    play(match, "huff 45")
    assert fen(match) == "B:W27:B19,28,40"
    assert refusal(match, 1, "souffle 27") == "damier.no_souffle_there"


def test_removing_the_last_piece_wins_at_once():
    match = dames("W:W32:B28", prise="souffle")
    play(match, "32-27", "souffle 27")
    assert match.outcome.ranks == (2, 1)


@pytest.mark.parametrize(
    ("position", "step", "removal", "then"),
    [
        ("W:W39,42,49,50:B44", "39-33", "souffle 49", ["44-49"]),
        ("W:W33,35,39,40,K45,49:B44", "45-50", "souffle 39", []),
    ],
)
def test_a_blocked_player_must_remove_a_piece_and_loses_if_still_blocked(
    position, step, removal, then
):
    match = dames(position, prise="souffle")
    play(match, step)
    assert match.legal(1) == [removal]
    play(match, removal)
    assert match.legal(1) == then
    assert then or match.outcome.winners == (0,)


def test_the_third_occurrence_of_a_position_draws():
    match = dames("W:WK50,36:BK1,15")
    there_and_back = ("50-44", "1-7", "44-50", "7-1")
    play(match, *there_and_back, *there_and_back[:3])
    assert not match.outcome
    play(match, "7-1")
    assert (match.outcome.drawn, match.outcome.reason.key) == (True, "damier.repetition")


@pytest.mark.parametrize(
    ("position", "moves_each", "reason"),
    [
        ("W:WK50,36:BK1,15", 25, "quiet_moves"),
        ("W:WK50,36,46,47:BK1", 25, "quiet_moves"),
        ("W:WK50,36,46:BK1", 16, "lone_dame"),
        ("W:WK50,36:BK1", 5, "lone_dame"),
        ("W:WK50:BK1", 5, "lone_dame"),
    ],
)
def test_the_counts_that_draw(position, moves_each, reason):
    match = dames(position)
    wander(match, 2 * moves_each - 3)
    assert "nulle dans 2 coups" in match.text(None)
    wander(match, 3)
    assert (match.outcome.drawn, match.outcome.reason.key) == (True, f"damier.{reason}")


def test_a_pion_move_resets_the_25_moves_but_not_the_16():
    match = dames("W:WK50,36,46:BK1")
    wander(match, 4)
    play(match, "46-41")
    assert (match.state.earlier, match.state.moves_left) == ((), 27)


def test_a_count_starts_after_the_move_that_brings_its_material_about():
    match = dames("B:WK50,23,46:BK1")
    play(match, "1x45")
    assert match.state.moves_left == 10


def test_twenty_moves_have_a_button_each_and_more_take_two_taps():
    twenty, more = dames("W:WK28,31,36,50:B1"), dames("W:WK28,31,35,36,50:B1")
    assert (len(twenty.legal(0)), len(more.legal(0))) == (20, 21)
    assert taps_for(twenty, 0, "28-5")[0] == ("28-5",)
    assert taps_for(more, 0, "28-5")[0] == ("28", "28/-5")
    assert taps_for(more, 0, "35-30")[0] == ("35",)


@pytest.mark.parametrize(
    ("name", "plies"),
    [
        ("wk2003", 2381),
        ("nk2003-amsterdam", 3268),
        ("DUTCH96H", 1381),
        ("candidate95", 816),
        ("090417ronde12", 703),
        ("rk-ronde-12", 757),
        ("PROF2", 1616),
    ],
)
def test_tournament_games_replay(name, plies):
    text = re.sub(r"\{[^}]*\}", "", oracle(f"{name}.pdn").read_text("utf-8"))
    played = 0
    for game in re.split(r"(?:\[[^\]]*\]\s*)+", text):
        match = dames()
        game = re.sub(r"(?<![\dx-])(1-0|0-1|2-0|0-2|1-1|1/2-1/2)\s*$", "", game)
        play(match, *re.findall(r"\d+ ?[-x] ?\d+", game))
        assert not match.outcome
        played += len(match.lines)
    assert played == plies


@pytest.mark.parametrize("position", ["", "B:WK4,31-40:B8-20,K47", "W:WK4:B13,20,32,37"])
@pytest.mark.parametrize("seed", range(4))
def test_py_draughts_reads_the_pdn_back_to_the_same_position(position, seed):
    match, rng = dames(position), Random(seed)
    while match.waiting:
        play(match, rng.choice(match.legal(match.waiting[0])))
    extension, text = match.export(['A "]\n1. 31-26 \\', "Zoé"])
    assert extension == "pdn"
    assert f'"{fen(match)}"' in draughts.StandardBoard.from_pdn(text).fen


def test_the_pdn_tells_a_resignation_and_forgets_a_move_taken_back():
    match = dames()
    play(match, "32-28", "19-23", "28x19")
    match.take_back(0)
    assert match.export()[1].endswith("\n1. 32-28 19-23 *\n")
    match.leave(0)
    assert match.export(["Alice", 'B"ob'], "2026-03-01")[1] == (
        '[Event "Mallette"]\n[Site "?"]\n[Date "2026.03.01"]\n[Round "-"]\n[White "Alice"]\n'
        '[Black "B\'ob"]\n[Result "0-1"]\n[Termination "Normal"]\n[GameType "20"]\n'
        "\n1. 32-28 19-23 {White resigns.} 0-1\n"
    )
    assert dames(prise="souffle").export() is None


@pytest.mark.parametrize("level", [2, 3])
def test_a_robot_gives_one_pion_to_take_two(level):
    assert dames("W:W32,33,37,38,39,42,44:B1,2,3,4,5,22,23").robot_move(0, level) == "33-28"


def test_a_robot_removes_a_piece_that_failed_to_capture():
    match = dames("W:W32,45,50:B1,28", prise="souffle")
    play(match, "32-27")
    assert match.robot_move(1, 2) == "souffle 27"
