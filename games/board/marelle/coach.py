"""At marelle, moulins come first, and then room to move."""

from collections import Counter
from collections.abc import Iterator

from games.board.marelle.board import ALL, NAME, NEIGHBOURS, Board, Move, closes, moves, points
from games.board.marelle.state import State
from games.coaching.reasons.duels.alignments import AlignmentCoach
from games.coaching.reasons.duels.captures import CaptureCoach
from games.coaching.reasons.duels.lookahead import Line
from games.core import Seat, Text

_PIONS = "marelle.pions"


class _Captures(CaptureCoach[State]):
    worths = {_PIONS: 1}

    def pieces(self, state: State, seat: Seat) -> Counter[str]:
        return Counter({_PIONS: state.board.strength(seat)})

    def is_settled(self, state: State) -> bool:
        return not any(move.victim for move in _moves(state, state.board.seat))


class MarelleCoach(AlignmentCoach[State]):
    mistake = 75
    decisive = 400
    row = Text("marelle.a_moulin")

    def gains(self, line: Line[State]) -> Iterator[Text]:
        return _Captures(self.game).assets(line)

    def losses(self, line: Line[State]) -> Iterator[Text]:
        return _Captures(self.game).flaws(line)

    def completes(self, line: Line[State]) -> bool:
        return bool(line.before.legal[line.move].victim)

    def threats(self, state: State, seat: Seat) -> set[str]:
        return {NAME[move.target] for move in _moves(state, seat) if move.victim}

    def forks(self, state: State, seat: Seat) -> set[str]:
        """While placing only: a slide that forks is left to the search."""
        board = state.board
        if board.hand(seat) < 2:
            return set()
        own = board.pions(seat)
        free = [bit for bit in points(ALL ^ board.own ^ board.enemy) if not closes(own, bit)]
        return {NAME[a] for a in free if sum(closes(own | a, b) for b in free if b != a) > 1}

    def assets(self, line: Line[State]) -> Iterator[Text]:
        yield from super().assets(line)
        before, after, seat = line.before.board, line.after.board, line.seat
        move = line.before.legal[line.move]
        if move.victim or (after.strength(seat) == 3 and line.after.ways.saut):
            return
        exits = (NEIGHBOURS[move.target] & ~(after.own | after.enemy)).bit_count()
        if not move.origin and exits > 1:
            yield line.say("marelle.why_open_point", count=exits)
        flying = after.strength(1 - seat) == 3 and line.after.ways.saut
        if not flying and (left := _slides(after, 1 - seat)) < _slides(before, 1 - seat):
            yield line.say("marelle.why_cramps", count=left)
        if (room := _slides(after, seat)) > _slides(before, seat):
            yield line.say("marelle.why_room", count=room, before=_slides(before, seat))


def _moves(state: State, seat: Seat) -> list[Move]:
    board, other = state.board, 1 - seat
    turned = Board(board.pions(seat), board.pions(other), board.hand(seat), board.hand(other), seat)
    return moves(turned, state.ways)


def _slides(board: Board, seat: Seat) -> int:
    empty = ALL ^ board.own ^ board.enemy
    return sum((NEIGHBOURS[bit] & empty).bit_count() for bit in points(board.pions(seat)))
