"""Setting up a damier by hand, in the games that take no position."""

from dataclasses import replace

from games.kit.boards.damier.board import Board, bits
from tests.support.playing import with_state


def set_up(match, white, black, side):
    return with_state(match, replace(match.state, board=Board(bits(white), bits(black), 0, side)))
