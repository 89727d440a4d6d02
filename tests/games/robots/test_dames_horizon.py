from dataclasses import replace
from random import Random

import pytest

from games import Match
from games.board.dames import horizon
from games.board.dames.robot import DamesTree
from games.robots.alphabeta import WIN
from games.robots.budget import Budget


def minimax(tree, board, depth):
    if not board.own:
        return -WIN
    if not depth and not tree.must_answer(board):
        return tree.estimate(board)
    return max(
        (-minimax(tree, tree.after(board, move), 0) for move in tree.moves(board)), default=-WIN
    )


@pytest.mark.parametrize("prise", ["majoritaire", "souffle"])
def test_the_horizon_finds_the_values_that_the_rules_own_moves_do(prise):
    state, random, compared = Match("dames", options={"prise": prise}).state, Random(prise), 0
    tree_ways = replace(state.ways, prise="libre") if prise == "souffle" else state.ways
    tree, quick = DamesTree(state), horizon.Horizon(tree_ways, Budget(10**6))
    for _ in range(4):
        board = state.board
        for _ in range(110):
            for depth in (0, 1):
                if (value := quick.value(board, depth, -2 * WIN, 2 * WIN)) is not None:
                    # Far from the best, a value is only a rough count of the pions.
                    assert value == pytest.approx(minimax(tree, board, depth), abs=60)
                    compared += 1
            if not (moves := tree.moves(board)):
                break
            board = tree.after(board, random.choice(moves))
    assert compared > 400
