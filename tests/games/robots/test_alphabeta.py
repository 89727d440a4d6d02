from functools import cache
from random import Random

import pytest

from games.core import Chance
from games.robots import Effort
from games.robots.alphabeta import WIN, Limits, Tree, search

CHANCE = Chance(b"search")


def best_move(tree, position, limits, chance, among=()):
    return search(tree, position, limits, Effort(3), chance, among).choice


class Matches(Tree):
    """Take one to three matches; whoever takes the last wins. A multiple of four is lost."""

    def moves(self, left):
        return [taken for taken in (1, 2, 3) if taken <= left]

    def after(self, left, taken):
        return left - taken

    def estimate(self, left):
        return 0


class Counted(Matches):
    visited = 0

    def after(self, left, taken):
        self.visited += 1
        return left - taken


class Maze(Tree):
    """Random values on lines that often meet again. Move 0 keeps the turn."""

    def __init__(self, seed):
        self.seed = seed

    def moves(self, at):
        return range(4)

    def after(self, at, move):
        return at[0] + 1, (at[1] * 3 + move) % 23

    def keeps_turn(self, at, move):
        return move == 0

    def estimate(self, at):
        return Random(f"{self.seed}/{at}").randint(-99, 99)


@pytest.mark.parametrize("left", [5, 6, 7, 13, 18, 23])
@pytest.mark.parametrize("selective", [False, True])
def test_a_win_in_reach_is_found(left, selective):
    assert best_move(Matches(), left, Limits(20, 5000, selective=selective), CHANCE) == left % 4


@pytest.mark.parametrize("seed", range(20))
def test_the_choice_is_that_of_a_full_minimax(seed):
    maze = Maze(seed)

    @cache
    def worth(at, move):
        at = maze.after(at, move)
        value = maze.estimate(at) if at[0] == 5 else max(worth(at, reply) for reply in range(4))
        return value if move == 0 else -value

    values = search(maze, (0, 1), Limits(5, 10_000), Effort(3), CHANCE)
    assert worth((0, 1), values.choice) == max(worth((0, 1), move) for move in range(4))
    assert values.choice not in values.at_most
    for move in range(4):
        found, true = values.by_move[move], worth((0, 1), move)
        assert found >= true if move in values.at_most else found == true
        priced = search(maze, (0, 1), Limits(5, 10_000), Effort(3), CHANCE, priced=[move])
        assert priced.by_move[move] == true


def test_a_search_cut_short_gives_values_of_one_depth_whose_best_is_exact():
    maze, start = Maze(3), (0, 1)
    depths = [search(maze, start, Limits(n, 10_000), Effort(3), CHANCE) for n in range(1, 6)]
    sizes = set()
    for nodes in range(1, 150):
        values = search(maze, start, Limits(5, nodes), Effort(3), CHANCE)
        assert any(values.by_move.items() <= whole.by_move.items() for whole in depths)
        assert values.choice not in values.at_most
        sizes.add(len(values.by_move))
    assert sizes == {1, 2, 3, 4}


def test_a_win_is_worth_less_for_each_move_until_then_and_blur_is_kept_apart():
    values = search(Matches(), 5, Limits(9, 500), Effort(3), CHANCE)
    assert values.by_move[1] == WIN - 3
    blurred = search(Matches(), 50, Limits(1, 500, blur=99), Effort(1), CHANCE)
    assert blurred.by_move == {1: 0, 2: 0, 3: 0}
    assert blurred.leanings[blurred.choice] == max(blurred.leanings.values()) > 0


def test_the_search_stops_at_its_node_count():
    tree = Counted()
    assert best_move(tree, 1000, Limits(60, 137), CHANCE) in (1, 2, 3)
    assert 137 <= tree.visited <= 137 + 9  # and the line that it tells


def test_a_position_that_must_be_answered_is_followed_past_the_depth():
    class Urgent(Matches):
        def must_answer(self, left):
            return True

    chances = [Chance(bytes([n])) for n in range(12)]
    assert {best_move(Matches(), 10, Limits(1, 500), chance) for chance in chances} == {1, 2, 3}
    assert {best_move(Urgent(), 10, Limits(1, 500, blur=50), chance) for chance in chances} == {2}


def test_a_loud_reply_is_seen_past_the_depth():
    class Bait(Tree):
        def moves(self, line):
            return ["grab", "wait"]

        def after(self, line, move):
            return (*line, move)

        def estimate(self, line):
            return {("grab",): -1, ("grab", "punish"): -9}.get(line, 0)

    class SeenThrough(Bait):
        def loud_moves(self, line):
            return ["punish"] if line == ("grab",) else []

    assert best_move(Bait(), (), Limits(1, 50), CHANCE) == "grab"
    assert best_move(SeenThrough(), (), Limits(1, 50), CHANCE) == "wait"


def test_the_choice_can_be_limited_to_some_moves():
    assert best_move(Matches(), 5, Limits(9, 500), CHANCE, among=[2, 3]) in (2, 3)
