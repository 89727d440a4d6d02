from dataclasses import replace
from random import Random

import pytest

from games import Match
from games.board.dames import horizon
from games.board.dames.robot import DamesTree
from games.kit.boards.damier.board import Board, bits, squares
from games.robots.alphabeta import WIN


def minimax(tree, board, depth):
    if not board.own:
        return -WIN
    if depth <= 0 and not tree.must_answer(board):
        return tree.estimate(board)
    moves = tree.moves(board)
    free = len(moves) == 1 and (tree.must_answer(board) or board.own & board.dames)
    below = depth if free else depth - 1
    return max((-minimax(tree, tree.after(board, move), below) for move in moves), default=-WIN)


@pytest.mark.parametrize("prise", ["majoritaire", "souffle"])
def test_the_horizon_finds_the_values_that_the_rules_own_moves_do(prise):
    state, random, compared = Match("dames", options={"prise": prise}).state, Random(prise), 0
    tree_ways = replace(state.ways, prise="libre") if prise == "souffle" else state.ways
    tree, quick = DamesTree(state), horizon.Horizon(tree_ways)
    for _ in range(4):
        board = state.board
        for _ in range(110):
            sides = board.own, board.enemy, board.dames, board.side
            for depth in (0, 1):
                assert quick.value(*sides, depth, -2 * WIN, 2 * WIN) == minimax(tree, board, depth)
                compared += 1
            if not (moves := tree.moves(board)):
                break
            board = tree.after(board, random.choice(moves))
    assert compared > 400


def test_a_position_is_worth_the_same_to_black_with_the_board_turned():
    state, random = Match("dames").state, Random(1)
    tree, board = DamesTree(state), state.board
    while moves := tree.moves(board):
        white, black, dames = (bits(51 - n for n in squares(each)) for each in board[:3])
        assert tree.estimate(board) == tree.estimate(Board(black, white, dames, 1 - board.side))
        board = tree.after(board, random.choice(moves))
