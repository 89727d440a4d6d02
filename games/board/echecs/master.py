"""Level 4: the values of the host's UCI engine, in the units of the robot's own search."""

import logging
from collections import Counter
from collections.abc import Sequence

import chess
from chess.engine import EngineError, Limit, Score, SimpleEngine

from games.board.echecs.state import State
from games.robots import Effort, Unit, Values
from games.robots.alphabeta import WIN
from games.robots.uci import EngineFailed, EngineHung, session

log = logging.getLogger(__name__)

NODES = 100_000
_TOLD = 8  # replies in a line
_BENCHED = 100  # decisions without an engine that has hung, lest every move wait for it

_benched: Counter[str] = Counter()


def engine_values(state: State, effort: Effort) -> Values[str] | None:
    """The engine's move, each priced one, and the draws to claim. None if it cannot be had."""
    if (program := effort.engine) is None:
        return None
    if _benched[program]:
        _benched[program] -= 1
        return None
    board, limit = _with_history(state), Limit(nodes=effort.scaled(NODES))
    values: dict[str, float] = {}
    lines = {}
    try:
        with session(program) as engine:
            # The moves are listed, as the livret's rules allow fewer than the engine knows.
            for among in (state.moves, *([move] for move in effort.to_price(state.moves))):
                if values.keys() >= {*among}:
                    continue
                score, (move, *line) = _best(engine, board, limit, [state.moves[m] for m in among])
                values[move.uci()] = _value(score)
                lines[move.uci()] = _playable(state.after(move), line[:_TOLD])
    except EngineFailed as error:
        log.warning("Level 3 stands in for the engine: %s", error)
        _benched[program] = _BENCHED * isinstance(error, EngineHung)
        return None
    values |= dict.fromkeys(state.claims, 0)
    return Values(values, Unit.ESTIMATE, lines=lines, by_engine=True)


def _with_history(state: State) -> chess.Board:
    """So that the engine knows which positions would be repetitions."""
    board = chess.Board(state.start)
    for played in state.played:
        board.push(chess.Move.from_uci(played.uci))
    return board


def _best(
    engine: SimpleEngine, board: chess.Board, limit: Limit, among: Sequence[chess.Move]
) -> tuple[Score, list[chess.Move]]:
    """The deepest exact result: a search that is cut short ends on a mere bound."""
    with engine.analysis(board, limit, root_moves=among) as analysis:
        found = [info for info in analysis if "score" in info and info.get("pv")]
    exact = [info for info in found if not (info.get("lowerbound") or info.get("upperbound"))]
    if not found or (last := (exact or found)[-1])["pv"][0] not in among:
        raise EngineError("it valued none of the moves that it was given")
    return last["score"].relative, last["pv"]


def _value(score: Score) -> int:
    if (moves := score.mate()) is None:
        return score.score(mate_score=WIN)
    return WIN - (2 * moves - 1) if moves > 0 else -WIN - 2 * moves


def _playable(state: State, line: Sequence[chess.Move]) -> list[str]:
    if not line or line[0].uci() not in state.moves:
        return []
    return [line[0].uci(), *_playable(state.after(line[0]), line[1:])]
