"""What the coaches of the damier share. In a giveaway game, the aim is to be captured."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from games.coaching.reasons.duels.captures import CaptureCoach
from games.coaching.reasons.duels.lookahead import Line
from games.core import Seat, Text
from games.kit.boards.damier.board import Board
from games.kit.boards.damier.moves import after, capturers, moves
from games.kit.boards.damier.state import State, View

PIONS, DAMES = "damier.pions_taken", "damier.dames_taken"


def this_manche(state: State) -> State:
    """As a game of its own, so that a line ends where the manche does."""
    return replace(state, manche=1, manches=1, points=(0, 0))


def passed(board: Board) -> Board:
    """With the other side to move."""
    return board._replace(side=1 - board.side)


class DamierCoach(CaptureCoach[State]):
    def pieces(self, state: State, seat: Seat) -> Counter[str]:
        own, dames = state.board.pieces(state.side_of(seat)), state.board.dames
        return Counter({PIONS: (own & ~dames).bit_count(), DAMES: (own & dames).bit_count()})

    def is_settled(self, state: State) -> bool:
        return not capturers(state.board)


class GiveawayCoach(DamierCoach):
    worths = {PIONS: -1, DAMES: -1}

    def state(self, view: View | State) -> State:
        return this_manche(super().state(view))

    def assets(self, line: Line[State]) -> Iterator[Text]:
        if (exchange := self.exchange(line)).gain > 0:
            yield exchange.told(line, "giveaway.why_sheds")
        board, ways = line.after.board, line.after.ways
        replies = [after(board, reply, ways) for reply in moves(board, ways)]
        if capturers(board):
            yield line.say("giveaway.why_offers")
        elif replies and not any(map(capturers, replies)):
            yield line.say("giveaway.why_out_of_reach")
        freedom = [len(moves(each, ways)) for each in (line.before.board, passed(board))]
        if freedom[1] > freedom[0] and not any(map(capturers, (line.before.board, passed(board)))):
            yield line.say("giveaway.why_freer", before=freedom[0], count=freedom[1])

    def flaws(self, line: Line[State]) -> Iterator[Text]:
        if (exchange := self.exchange(line)).gain < 0:
            yield exchange.told(line, "giveaway.why_is_fed")
