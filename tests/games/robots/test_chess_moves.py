from random import Random

import chess
import pytest

from games import Match
from games.board.echecs.movegen import PASSING, Mover

STARTS = [
    chess.STARTING_FEN,
    "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1",
    "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1",
    "r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1",
    "4k3/pppppppp/8/1P1P1P1P/p1p1p1p1/8/PPPPPPPP/4K3 w - - 0 1",
]


def but_passing(position):
    """The search notes that square even where the capture would be illegal."""
    return position[:PASSING] + position[PASSING + 1 :]


@pytest.mark.parametrize("start", STARTS)
def test_the_search_knows_the_same_moves_and_positions_as_python_chess(start):
    mover, random = Mover(ending=False, en_passant=True), Random(start)
    for _ in range(25):
        board = chess.Board(start)
        position = mover.position(board)
        while board.ply() < 30 and (moves := mover.moves(position)):
            legal = list(board.legal_moves)
            assert sorted(map(str, moves)) == sorted(map(str, legal))
            loud = [move for move in legal if board.is_capture(move) or move.promotion]
            assert sorted(map(str, mover.moves(position, loud=True))) == sorted(map(str, loud))
            move = random.choice(moves)
            position = mover.after(position, move)
            board.push_uci(str(move))
            assert but_passing(position) == but_passing(mover.position(board))
        assert bool(mover.moves(position)) == bool(board.legal_moves)


def test_level_3_gives_a_rook_to_mate_in_two():
    match = Match("echecs", options={"position": "kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1"})
    match.effort = 0.2
    assert match.robot_move(0, 3) == "a1a6"
