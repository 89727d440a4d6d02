"""The move generator against published counts and another engine, and positions as text."""

from random import Random

import draughts
import pytest

from games.core import BadSetup
from games.kit.boards.damier.board import SQUARES, lined_up, squares
from games.kit.boards.damier.fen import read_fen, write_fen
from games.kit.boards.damier.moves import Ways, after, moves
from tests.support.oracles import oracle

WAYS = Ways()


def perft(board, depth):
    legal = moves(board, WAYS)
    if depth == 1:
        return len(legal)
    return sum(perft(after(board, move, WAYS), depth - 1) for move in legal)


def test_the_move_counts_from_the_start():
    assert [perft(lined_up(4), depth) for depth in range(1, 6)] == [9, 81, 658, 4265, 27117]


@pytest.mark.parametrize("name", ["start", "kings", "woldouby", "all-kings", "promotion"])
def test_the_published_move_counts(name, request):
    lines = oracle("perft.txt").read_text().splitlines()
    (line,) = (line for line in lines if line.startswith(f"dames | {name} |"))
    _, _, fen, _, counts = line.split(" | ")
    most = 30_000 * request.config.getoption("--soak") ** 3
    counts = [count for count in map(int, counts.split()) if count <= most]
    assert len(counts) >= 4
    assert [perft(read_fen(fen), depth + 1) for depth in range(len(counts))] == counts


def scattered(rng):
    """A crowded position with many dames, where captures are long and tangled."""
    taken = rng.sample(SQUARES, 22)
    pieces = [f"K{n}" if n < 6 or n > 45 or rng.random() < 0.2 else str(n) for n in taken]
    return f"{rng.choice('WB')}:W{','.join(pieces[:8])}:B{','.join(pieces[8:])}"


@pytest.mark.parametrize("seed", range(40))
def test_random_games_agree_with_py_draughts(seed):
    rng = Random(seed)
    board = lined_up(4) if seed < 10 else read_fen(scattered(rng))
    theirs = draughts.StandardBoard.from_fen(write_fen(board))
    for _ in range(150):
        their_moves = {
            (
                m.square_list[0] + 1,
                m.square_list[-1] + 1,
                *sorted(n + 1 for n in m.captured_list),
            ): m
            for m in theirs.legal_moves
        }
        ours = {(m.route[0], m.route[-1], *squares(m.taken)): m for m in moves(board, WAYS)}
        assert sorted(ours) == sorted(their_moves), write_fen(board)
        if not ours:
            break
        chosen = rng.choice(sorted(ours))
        board = after(board, ours[chosen], WAYS)
        theirs.push(their_moves[chosen])
        assert f'"{write_fen(board)}"' in theirs.fen


@pytest.mark.parametrize(
    "fen", ["W:W31-50:B1-20", " w : b1-20 : w31-49, 50. ", '[FEN "W:W31–50:B1-20"]']
)
def test_a_fen_is_read_as_people_write_it(fen):
    assert read_fen(fen) == lined_up(4)


@pytest.mark.parametrize(
    ("fen", "cause"),
    [
        ("hello", "That position cannot be read"),
        ("W:W31:W32", "That position cannot be read"),
        ("W:W31:B1,Q2", "“Q2” is not a square"),
        ("W:W40-31:B1", "“40-31” is not a square"),
        ("W:W31-51:B1", "There is no square 51"),
        ("W:W0:B1", "There is no square 0"),
        ("W:W20-25:B18,K22", "square 22 is listed twice"),
        ("W:W30-50:B1", "White has 21 pieces"),
        ("W:W31:B", "Black has no pieces"),
        ("W:W3:B10", "the man on 3 would already be a king"),
        ("B:W30:B47", "the man on 47 would already be a king"),
    ],
)
def test_an_impossible_position_is_refused_with_its_cause(fen, cause):
    with pytest.raises(BadSetup) as refused:
        read_fen(fen)
    assert cause in str(refused.value)
