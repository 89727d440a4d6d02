"""Legal moves for the search, on python-chess's attack tables: its boards are too slow for that.

A position is a plain tuple. It begins as a `Key` does (the squares of each piece type, White's, the
side to move, the rooks that may castle, the en passant square), and ends with Black's squares and
the mover's lead by `worths`.
"""

from functools import lru_cache
from typing import Any, NamedTuple, TypeAlias

import chess
from chess import (
    BB_ALL,
    BB_BACKRANKS,
    BB_DIAG_ATTACKS,
    BB_DIAG_MASKS,
    BB_FILE_ATTACKS,
    BB_FILE_MASKS,
    BB_KING_ATTACKS,
    BB_KNIGHT_ATTACKS,
    BB_PAWN_ATTACKS,
    BB_RANK_ATTACKS,
    BB_RANK_MASKS,
    BB_RAYS,
    BISHOP,
    KING,
    KNIGHT,
    PAWN,
    QUEEN,
    ROOK,
)

from games.board.echecs.judgement import VALUES, worths
from games.board.echecs.state import key

Position: TypeAlias = tuple[Any, ...]
WHITE, TURN, CASTLING, PASSING, BLACK, LEAD = range(6, 12)  # places in a position

_LOUD = 10_000
_DIAGONALS = [BB_DIAG_ATTACKS[square][0] for square in chess.SQUARES]
_LINES = [BB_RANK_ATTACKS[square][0] | BB_FILE_ATTACKS[square][0] for square in chess.SQUARES]
_REACH = {  # on an empty board
    KNIGHT: BB_KNIGHT_ATTACKS,
    BISHOP: _DIAGONALS,
    ROOK: _LINES,
    QUEEN: [diagonals | lines for diagonals, lines in zip(_DIAGONALS, _LINES, strict=True)],
    KING: [0] * 64,
}
_HOMES = (chess.BB_RANK_8, chess.BB_RANK_1)  # by colour
_THIRD_RANKS = (chess.BB_RANK_6, chess.BB_RANK_3)


class Move(NamedTuple):
    promise: int  # moves sort by it: captures of much by little, then what gains most
    origin: int
    target: int
    kind: int
    becomes: int
    victim: int
    gain: int

    @property
    def is_loud(self) -> bool:
        return self.promise > _LOUD // 2

    def __str__(self) -> str:
        promotion = self.becomes if self.becomes != self.kind else None
        return chess.Move(self.origin, self.target, promotion).uci()


def attackers(position: Position, square: int, enemy: int, occupied: int) -> int:
    """Those of the mover's `enemy` pieces that bear on a square."""
    pawns, knights, bishops, rooks, queens, kings, _, turn, _, _, _, _ = position
    found: int = (
        BB_PAWN_ATTACKS[turn][square] & pawns
        | BB_KNIGHT_ATTACKS[square] & knights
        | BB_KING_ATTACKS[square] & kings
    )
    if sliders := _DIAGONALS[square] & (bishops | queens) & enemy:
        found |= BB_DIAG_ATTACKS[square][BB_DIAG_MASKS[square] & occupied] & sliders
    if sliders := _LINES[square] & (rooks | queens) & enemy:
        found |= _straight(square, occupied) & sliders
    return found & enemy


def checkers(position: Position) -> int:
    white, black = position[WHITE], position[BLACK]
    own, enemy = (white, black) if position[TURN] else (black, white)
    return attackers(position, (position[KING - 1] & own).bit_length() - 1, enemy, white | black)


def bears_on_king(position: Position, move: Move) -> bool:
    """Whether the piece that moves will itself give check."""
    turn = position[TURN]
    king = (position[KING - 1] & position[BLACK if turn else WHITE]).bit_length() - 1
    reach = BB_PAWN_ATTACKS[not turn] if move.becomes == PAWN else _REACH[move.becomes]
    if not reach[king] >> move.target & 1:
        return False
    return not chess.between(king, move.target) & (position[WHITE] | position[BLACK])


def _straight(square: int, occupied: int) -> int:
    return (
        BB_RANK_ATTACKS[square][BB_RANK_MASKS[square] & occupied]
        | BB_FILE_ATTACKS[square][BB_FILE_MASKS[square] & occupied]
    )


class Mover:
    """Makes moves, and remembers those of each piece."""

    def __init__(self, *, ending: bool, en_passant: bool, fitted: bool = False) -> None:
        self._worths = [
            worths(each, ending=ending, fitted=fitted) for each in (chess.BLACK, chess.WHITE)
        ]
        self._en_passant = en_passant
        self._to = lru_cache(maxsize=8192)(self._moves_to)

    def position(self, board: chess.Board) -> Position:
        lead = sum(
            self._worths[piece.color][piece.piece_type][square]
            * (1 if piece.color == board.turn else -1)
            for square, piece in board.piece_map().items()
        )
        return *key(board), board.occupied_co[chess.BLACK], lead

    def moves(self, position: Position, *, loud: bool = False) -> list[Move]:
        """All, or the captures and promotions alone. The most promising come first."""
        pawns, knights, bishops, rooks, queens, kings, white, turn, castling, _, black, _ = position
        own, enemy = (white, black) if turn else (black, white)
        occupied, king = own | enemy, (kings & own).bit_length() - 1
        wanted = enemy if loud else BB_ALL ^ own
        answers, found = BB_ALL, []
        if checks := attackers(position, king, enemy, occupied):
            double = checks & checks - 1
            answers = 0 if double else checks | chess.between(king, checks.bit_length() - 1)
        pinned = 0
        snipers = _DIAGONALS[king] & (bishops | queens) | _LINES[king] & (rooks | queens)
        for sniper in chess.scan_reversed(snipers & enemy) if snipers & enemy else ():
            screen = chess.between(king, sniper) & occupied
            pinned |= 0 if screen & screen - 1 else screen
        pieces, free, captures = own, BB_ALL ^ occupied, BB_PAWN_ATTACKS[turn]
        while pieces:
            origin = pieces.bit_length() - 1
            bit = 1 << origin
            pieces ^= bit
            if bit & pawns:
                kind, ahead = PAWN, (bit << 8 if turn else bit >> 8) & free
                if loud:
                    ahead &= BB_BACKRANKS
                elif ahead & _THIRD_RANKS[turn]:
                    ahead |= (ahead << 8 if turn else ahead >> 8) & free
                targets = captures[origin] & enemy | ahead
            elif bit & knights:
                kind, targets = KNIGHT, BB_KNIGHT_ATTACKS[origin] & wanted
            elif bit & rooks:
                kind, targets = ROOK, _straight(origin, occupied) & wanted
            elif bit & kings:
                kind, targets = KING, BB_KING_ATTACKS[origin] & wanted
                for target in chess.scan_reversed(targets) if targets else ():
                    if attackers(position, target, enemy, occupied ^ bit):
                        targets ^= 1 << target
                if castling & own and not (loud or checks):
                    targets |= _castles(position, king, own, enemy)
            else:
                kind, targets = BISHOP, BB_DIAG_ATTACKS[origin][BB_DIAG_MASKS[origin] & occupied]
                if bit & queens:
                    kind, targets = QUEEN, targets | _straight(origin, occupied)
                targets &= wanted
            if not targets:
                continue
            if kind != KING:
                targets &= answers & BB_RAYS[king][origin] if bit & pinned else answers
            if targets & free:
                found += self._to(turn, kind, origin, targets & free, 0)
            if targets & enemy:
                for victim in (PAWN, KNIGHT, BISHOP, ROOK, QUEEN):
                    if prey := targets & position[victim - 1]:
                        found += self._to(turn, kind, origin, prey, victim)
        if position[PASSING] is not None:
            found += self._in_passing(position, own)
        found.sort(reverse=True)
        return found

    def after(self, position: Position, move: Move) -> Position:
        _, origin, target, kind, becomes, victim, gain = move
        now, turn = list(position), position[TURN]
        own, enemy = (WHITE, BLACK) if turn else (BLACK, WHITE)
        left, reached = 1 << origin, 1 << target
        if victim:
            taken = reached if reached & now[enemy] else 1 << (origin & 56 | target & 7)
            now[victim - 1] ^= taken
            now[enemy] ^= taken
        now[kind - 1] ^= left
        now[becomes - 1] ^= reached
        now[own] ^= left | reached
        now[CASTLING] &= ~(left | reached)
        now[TURN], now[PASSING], now[LEAD] = not turn, None, -now[LEAD] - gain
        if kind == KING:
            now[CASTLING] &= ~_HOMES[turn]
            if abs(target - origin) == 2:
                hop = 1 << _corner(origin, target) | 1 << (origin + target) // 2
                now[ROOK - 1] ^= hop
                now[own] ^= hop
        elif kind == PAWN and abs(target - origin) == 16 and self._en_passant:
            crossed = (origin + target) // 2
            if BB_PAWN_ATTACKS[turn][crossed] & now[PAWN - 1] & now[enemy]:
                now[PASSING] = crossed
        return tuple(now)

    def _in_passing(self, position: Position, own: int) -> list[Move]:
        turn, crossed = position[TURN], position[PASSING]
        takers = BB_PAWN_ATTACKS[not turn][crossed] & position[PAWN - 1] & own
        found = []
        for origin in chess.scan_reversed(takers):
            (move,) = self._to(turn, PAWN, origin, 1 << crossed, PAWN)
            theirs = self._worths[not turn][PAWN]
            move = move._replace(
                gain=move.gain - theirs[crossed] + theirs[origin & 56 | crossed & 7]
            )
            if not checkers(passed(self.after(position, move))):
                found.append(move)
        return found

    def _moves_to(
        self, turn: bool, kind: int, origin: int, targets: int, victim: int
    ) -> list[Move]:
        if targets & targets - 1:
            lowest = targets & -targets
            return [
                *self._to(turn, kind, origin, lowest, victim),
                *self._to(turn, kind, origin, targets ^ lowest, victim),
            ]
        own, target, found = self._worths[turn], targets.bit_length() - 1, []
        for becomes in (
            (QUEEN, ROOK, BISHOP, KNIGHT) if kind == PAWN and targets & BB_BACKRANKS else (kind,)
        ):
            promise = gain = own[becomes][target] - own[kind][origin]
            if victim:
                gain += self._worths[not turn][victim][target]
            if becomes not in (kind, QUEEN):
                promise = -_LOUD
            elif victim or becomes != kind:
                promise = _LOUD + VALUES[victim] + VALUES[becomes] - VALUES[kind] - kind
            elif kind == KING and abs(target - origin) == 2:
                gain += own[ROOK][(origin + target) // 2] - own[ROOK][_corner(origin, target)]
            found.append(Move(promise, origin, target, kind, becomes, victim, gain))
        return found


def passed(position: Position) -> Position:
    """With the other side to move."""
    return (
        *position[:TURN],
        not position[TURN],
        position[CASTLING],
        None,
        position[BLACK],
        -position[LEAD],
    )


def _castles(position: Position, king: int, own: int, enemy: int) -> int:
    """Where a king that is not in check can go by castling."""
    targets, occupied = 0, own | enemy
    for rook in chess.scan_reversed(position[CASTLING] & own):
        step = 1 if rook > king else -1
        if not chess.between(king, rook) & occupied and not any(
            attackers(position, square, enemy, occupied)
            for square in (king + step, king + 2 * step)
        ):
            targets |= 1 << king + 2 * step
    return targets


def _corner(origin: int, target: int) -> int:
    """The square of the rook that castles with this move of its king."""
    return origin | 7 if target > origin else origin & 56
