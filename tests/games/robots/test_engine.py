import os
import pickle

import pytest

from games import Match
from games.robots import uci
from games.robots.alphabeta import WIN

STOCKFISH = uci.find_engine()
needs_stockfish = pytest.mark.skipif(STOCKFISH is None, reason="stockfish is not installed")
needs_a_shell = pytest.mark.skipif(os.name != "posix", reason="the fake engines are shell scripts")
MATE_IN_ONE = "6k1/5ppp/8/8/8/8/5PPP/R5K1 w - - 0 1"


def chess_with(engine, moves="", **options):
    match = Match("echecs", options=options)
    match.engine = engine
    for move in moves.split():
        match.play(match.waiting[0], move)
    return match


def fake_engine(folder, on_uci="echo uciok", on_go=""):
    """Each start adds its process id to the file `started`."""
    program = folder / "engine"
    program.write_text(
        f"#!/bin/sh\necho $$ >> {folder}/started\nwhile read -r word rest; do case $word in\n"
        f"uci) {on_uci};; isready) echo readyok;; go) {on_go};; esac; done\n"
    )
    program.chmod(0o755)
    return str(program)


@needs_stockfish
def test_the_engine_prices_a_blunder_beside_its_own_move_and_repeats_itself():
    task = pickle.loads(
        pickle.dumps(chess_with(STOCKFISH, "e2e4 g8f6").values_task(0, 4, ["d1h5"]))
    )
    values = task()
    assert set(values.by_move) == {values.move, "d1h5"}
    assert values.by_move[values.move] - values.by_move["d1h5"] > 500
    assert values.lines["d1h5"][0] == "f6h5"
    assert task() == values


@needs_stockfish
def test_a_mate_has_the_same_value_as_at_level_3():
    match = chess_with(STOCKFISH, position=MATE_IN_ONE)
    assert [match.values_task(0, level)().by_move["a1a8"] for level in (3, 4)] == [WIN - 1] * 2


@needs_stockfish
def test_the_engine_takes_nothing_en_passant_by_the_livret():
    start = {"position": "7k/1p6/8/2P5/8/8/8/7K b - - 0 1", "regles": "livret"}
    match = chess_with(STOCKFISH, "b7b5", **start)
    assert match.robot_move(0, 4) in match.legal(0)


@needs_a_shell
@pytest.mark.parametrize(
    "fault",
    [
        {"on_uci": "exit 1"},
        {"on_go": "kill -9 $$"},
        {"on_go": "echo bestmove a1a2"},
        {"on_go": "echo info score cp 1 pv h8h1; echo bestmove a1a2"},
    ],
)
def test_level_3_stands_in_for_a_faulty_engine_which_is_ended(tmp_path, fault):
    match = chess_with(fake_engine(tmp_path, **fault), position=MATE_IN_ONE)
    assert match.robot_move(0, 4) == "a1a8"
    with pytest.raises(ProcessLookupError):
        os.kill(int((tmp_path / "started").read_text()), 0)


@needs_a_shell
@pytest.mark.parametrize("fault", [{"on_uci": ""}, {"on_go": ""}, {"on_go": "echo bestmove ?"}])
def test_an_engine_that_hangs_is_not_waited_for_at_the_next_move(tmp_path, monkeypatch, fault):
    monkeypatch.setattr(uci, "PATIENCE", 0.2)
    program = fake_engine(tmp_path, **fault)
    match = chess_with(program, position=MATE_IN_ONE)
    assert match.robot_move(0, 4) == "a1a8"
    monkeypatch.delattr(uci.chess.engine, "SimpleEngine")
    assert match.robot_move(0, 4) == "a1a8"


@pytest.mark.parametrize("engine", [None, "/no/such/engine"])
def test_without_its_engine_level_4_is_level_3(engine):
    match = chess_with(engine)
    assert match.values_task(0, 4)() == match.values_task(0, 3)()


def test_other_games_have_no_level_4():
    with pytest.raises(ValueError, match="level"):
        Match("dames").robot_move(0, 4)
