"""Fits what level 3 thinks each piece is worth on each square: `python -m tools.chess_squares`.

The host's UCI engine plays itself, with a move at random now and then. The worths that levels 1
and 2 use are then moved, by ridge regression, towards its opinion of the quiet positions.
Endings are left as they are: a fit did no better on those that it had not seen.
"""

import json
from collections.abc import Iterator
from functools import partial
from itertools import islice
from random import Random

import chess
import chess.engine
import numpy as np

from games.board.echecs.judgement import FITTED, is_ending, placed, structure
from games.robots.uci import find_engine

POSITIONS, DEPTH, WHIMS, DECIDED = 50_000, 5, 0.06, 800
ENGINE_SCALE = 150  # hundredths of a pawn, over which the odds of winning grow e-fold
RIDGE = 10
# A piece's worth is a sum over its square, its file, its rank and its kind, which smooths it.
TERMS = np.hstack(
    [0.4 * np.eye(32), np.tile(np.eye(4), (8, 1)), np.repeat(np.eye(8), 4, 0), np.ones((32, 1))]
)


def quiet_positions(engine: chess.engine.SimpleEngine) -> Iterator[tuple[chess.Board, int]]:
    """Each with White's lead, as the engine sees it."""
    rng, limit = Random(0), chess.engine.Limit(depth=DEPTH)
    while True:
        board = chess.Board()
        while (moves := list(board.legal_moves)) and board.halfmove_clock < 16:
            played = engine.play(board, limit, info=chess.engine.INFO_SCORE)
            lead = played.info["score"].white().score(mate_score=10_000)
            if abs(lead) > DECIDED:
                break
            if not (board.is_check() or board.is_capture(played.move) or played.move.promotion):
                yield board.copy(stack=False), lead
            whim = rng.random() < (0.4 if board.fullmove_number < 4 else WHIMS)
            board.push(rng.choice(moves) if whim else played.move)
            board.clear_stack()


def pieces(board: chess.Board) -> np.ndarray:
    """White's less Black's: by kind, by rank from their own side, and by distance from the edge."""
    counts = np.zeros((6, 8, 4))
    for square, piece in board.piece_map().items():
        rank, file = divmod(square if piece.color else chess.square_mirror(square), 8)
        counts[piece.piece_type - 1, rank, min(file, 7 - file)] += 1 if piece.color else -1
    return counts.ravel()


def odds(lead: np.ndarray, scale: float) -> np.ndarray:
    return 1 / (1 + np.exp(-lead / scale))


def fit(sample: list[tuple[chess.Board, int]]) -> list[list[list[int]]]:
    boards, leads = zip(*(each for each in sample if not is_ending(each[0])), strict=True)
    worth = partial(placed, ending=False)
    plain = np.array([worth(k, sq) for k in chess.PIECE_TYPES for sq in range(64) if sq % 8 < 4])
    counts = np.array([pieces(board) for board in boards])
    rest = [
        structure(b.pawns, b.bishops, b.rooks, b.kings, b.occupied_co[chess.WHITE], False)
        for b in boards
    ]
    base, wanted = counts @ plain + rest, odds(np.array(leads), ENGINE_SCALE)
    scale = min(range(80, 400, 5), key=lambda each: np.square(odds(base, each) - wanted).sum())
    terms = np.kron(np.eye(6), TERMS)
    inputs, shift = counts @ terms, np.zeros(terms.shape[1])
    for _ in range(5):  # Gauss-Newton
        found = odds(base + inputs @ shift, scale)
        slopes = inputs * (found * (1 - found))[:, None]
        normal = slopes.T @ slopes + RIDGE * np.eye(len(shift))
        shift += np.linalg.solve(normal, scale * slopes.T @ (wanted - found) - RIDGE * shift)
    errors = (np.std(odds(each, scale) - wanted) for each in (base, base + inputs @ shift))
    print(f"{len(boards)} positions, error", " → ".join(f"{each:.3f}" for each in errors))
    return np.rint(plain + terms @ shift).astype(int).reshape(6, 8, 4).tolist()


def main() -> None:
    if (program := find_engine()) is None:
        raise SystemExit("This needs a UCI engine: install stockfish.")
    with chess.engine.SimpleEngine.popen_uci(program) as engine:
        sample = list(islice(quiet_positions(engine), POSITIONS))
    FITTED.write_text("[\n" + ",\n".join(map(json.dumps, fit(sample))) + "\n]\n")


if __name__ == "__main__":
    main()
