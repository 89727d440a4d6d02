"""Other people's engines, as players that get so many seconds of CPU a move."""

import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager
from types import SimpleNamespace
from unittest.mock import patch

import chess.engine
import draughts
import pyspiel

from benchmarks.robots.contest import Player
from games import Match
from games.core import Seat
from games.kit.boards.damier.board import squares
from games.kit.boards.damier.fen import write_fen
from tests.support.games.spiel import carres_sides, marelle_moves

STOCKFISH_NODES_A_SECOND = 500_000
_CPU_CLOCK = SimpleNamespace(time=time.process_time, perf_counter=time.process_time)


@contextmanager
def py_draughts(kind: str, seconds: float) -> Iterator[Player]:
    engine = getattr(draughts, kind)(depth_limit=60, time_limit=seconds)

    def move(match: Match, seat: Seat) -> str:
        chosen = engine.get_best_move(draughts.StandardBoard.from_fen(write_fen(match.state.board)))
        ends = chosen.square_list[0] + 1, chosen.square_list[-1] + 1
        taken = sorted(square + 1 for square in chosen.captured_list)
        return next(
            name
            for name, ours in match.state.legal.items()
            if (ours.route[0], ours.route[-1]) == ends and list(squares(ours.taken)) == taken
        )

    # By the wall clock, whatever else the machine is doing would come out of its time.
    with patch(f"{type(engine).__module__}.time", _CPU_CLOCK):
        yield move


@contextmanager
def mcts(seconds: float) -> Iterator[Player]:
    """Each search runs as many play-outs as the last one had time for."""
    simulations = 1000

    def search(state: pyspiel.State) -> int:
        nonlocal simulations
        seed = len(state.history())
        rollouts = pyspiel.RandomRolloutEvaluator(1, seed)
        bot = pyspiel.MCTSBot(state.get_game(), rollouts, 2, simulations, 1000, True, seed, False)
        began = time.process_time()
        root = bot.mcts_search(state)
        if root.explore_count >= simulations:  # else it solved the position, and stopped early
            simulations = max(100, round(simulations * seconds / (time.process_time() - began)))
        return int(root.best_child().action)

    def move(match: Match, seat: Seat) -> str:
        state = _spiel_state(match)
        if match.game.id == "carres":
            return str(carres_sides(match.state.size)[search(state)])
        if match.game.id == "quatre-en-ligne":
            return str(search(state) + 1)
        moves, actions = marelle_moves(state), (search(state),)
        if actions not in moves.values():
            actions += (search(state.child(actions[0])),)
        return str(next(name for name in moves if moves[name] == actions))

    yield move


def _spiel_state(match: Match) -> pyspiel.State:
    moves = [line.entry.text for line in match.lines]
    if match.game.id == "carres":
        size = match.state.size
        game = pyspiel.load_game("dots_and_boxes", {"num_rows": size, "num_cols": size})
        state = game.new_initial_state()
        for side in " ".join(moves).split():
            state.apply_action(carres_sides(size).index(side))
        return state
    if match.game.id == "quatre-en-ligne":
        state = pyspiel.load_game("connect_four").new_initial_state()
        for column in moves:
            state.apply_action(int(column) - 1)
        return state
    state = pyspiel.load_game("nine_mens_morris").new_initial_state()
    for move in moves:
        for action in marelle_moves(state)[move]:
            state.apply_action(action)
    return state


@contextmanager
def stockfish(elo: int, seconds: float) -> Iterator[Player]:
    program = shutil.which("stockfish") or shutil.which("stockfish", path="/usr/games")
    if program is None:
        raise SystemExit("Stockfish is not installed: apt-get install stockfish")
    limit = chess.engine.Limit(nodes=round(seconds * STOCKFISH_NODES_A_SECOND))
    with chess.engine.SimpleEngine.popen_uci(program, timeout=120) as engine:
        engine.configure({"Threads": 1, "UCI_LimitStrength": True, "UCI_Elo": elo})
        yield lambda match, seat: str(engine.play(match.state.board.copy(), limit).move)
        engine.quit()  # waits for it to end, so that its CPU time is counted
