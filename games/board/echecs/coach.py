"""Reasons at échecs: material and mates first, then threats, then what a quiet move improves."""

from collections import Counter
from collections.abc import Iterator

import chess

from games.board.echecs.notation import piece_name
from games.board.echecs.state import CLAIM, POINTS, State, View, victim
from games.coaching import Counted, Decision, Scale
from games.coaching.reasons.duels.captures import CaptureCoach
from games.coaching.reasons.duels.lookahead import Line
from games.core import Seat, Text

_KINDS = {kind: piece_name(kind, "some").key for kind in POINTS}
_ENDING = 13  # the enemy's points, pawns aside, up to which a king may come out
_ENGINES_MISTAKE = 90  # so that a whole pawn still counts with a small lead, either way


class ChessCoach(CaptureCoach[State]):
    mistake = 200  # lower, and the built-in search blames sacrifices that it cannot follow
    decisive = 600
    worths = {_KINDS[kind]: points for kind, points in POINTS.items()}

    def scale(self, decision: Decision[View]) -> Scale:
        mistake = _ENGINES_MISTAKE if decision.values.by_engine else self.mistake
        return Counted(mistake, "echecs.pawn", 100, "estimate")

    def pieces(self, state: State, seat: Seat) -> Counter[str]:
        return Counter({key: len(state.board.pieces(k, seat == 0)) for k, key in _KINDS.items()})

    def is_settled(self, state: State) -> bool:
        return not state.board.is_check() and not _winning_captures(state.board)

    def assets(self, line: Line[State]) -> Iterator[Text]:
        if line.move.startswith(CLAIM):
            if line.before.material[line.seat] < line.before.material[1 - line.seat]:
                yield Text("echecs.why_claims")
            return
        move = line.before.moves[line.move]
        if move.promotion:
            yield line.say("echecs.why_promotes", piece=piece_name(move.promotion))
        yield from super().assets(line)
        yield from self.even_trade(line)
        yield from _threats(line, move)
        yield from _improvements(line, move)


def _threats(line: Line[State], move: chess.Move) -> Iterator[Text]:
    before, after = line.before.board, line.after.board
    if before.is_check():
        fled = before.piece_type_at(move.from_square) == chess.KING
        way = "takes" if before.is_capture(move) else "flees" if fled else "blocks"
        yield line.say("echecs.why_answers_check", way=way)
    elif (mate := _mate(_passed(before))) and not after.is_check() and not _mate(after):
        yield line.say("echecs.why_parries_mate", square=mate)
    if not after.is_check() and (mate := _mate(_passed(after))):
        yield line.say("echecs.why_threatens_mate", square=mate)
    exposed = {capture.to_square for capture in _winning_captures(after)}
    if move.to_square in exposed:
        return
    attacks = _winning_captures(_passed(after))
    forked = sorted({each.to_square for each in attacks if each.from_square == move.to_square})
    if len(forked) > 1:
        yield line.say("echecs.why_forks", pieces=tuple(_at(after, s) for s in forked))
    if not before.is_check() and not after.is_check():
        saved = {capture.to_square for capture in _winning_captures(_passed(before))} - exposed
        if saved:
            yield line.say("echecs.why_saves", piece=_dearest(before, saved, "own"))
    targets = {each.to_square for each in attacks} - {
        each.to_square for each in _winning_captures(before)
    }
    if after.is_check():
        yield line.say("echecs.why_checks", count=len(line.after.moves))
    elif targets:
        yield line.say("echecs.why_attacks", piece=_dearest(after, targets, "the"))


def _improvements(line: Line[State], move: chess.Move) -> Iterator[Text]:
    before, after = line.before.board, line.after.board
    origin, target = move.from_square, move.to_square
    kind, us = before.piece_type_at(origin) or chess.PAWN, before.turn
    file = chess.BB_FILES[chess.square_file(target)]
    if before.is_castling(move):
        yield line.say("echecs.why_castles")
    elif kind == chess.PAWN:
        if not move.promotion and _is_passed(after, target, us):
            rank = chess.square_rank(target)
            yield line.say("echecs.why_passed_pawn", count=7 - rank if us else rank)
        if chess.BB_SQUARES[target] & chess.BB_CENTER:
            yield line.say("echecs.why_centre")
        if guarded := after.attacks_mask(target) & after.pawns & after.occupied_co[us]:
            yield line.say("echecs.why_supports", square=chess.square_name(chess.lsb(guarded)))
        for square in after.pieces(chess.BISHOP, us):
            if square != target and _scope(after, square) > _scope(before, square):
                yield line.say("echecs.why_frees", piece=_at(after, square, "own"))
    elif kind == chess.KING:
        force = sum(len(after.pieces(k, not us)) * POINTS[k] for k in POINTS if k != chess.PAWN)
        if force <= _ENDING and _off_centre(target) < _off_centre(origin):
            yield line.say("echecs.why_king_comes_out")
    else:
        home = chess.BB_RANK_1 if us else chess.BB_RANK_8
        left_home = chess.BB_SQUARES[origin] & home and not chess.BB_SQUARES[target] & home
        if kind in (chess.KNIGHT, chess.BISHOP) and left_home:
            yield line.say("echecs.why_develops", piece=piece_name(kind, "own"))
        free_file = not file & after.pawns & after.occupied_co[us]
        if kind == chess.ROOK and free_file and not chess.BB_SQUARES[origin] & file:
            yield line.say("echecs.why_open_file", file=chess.square_name(target)[0])
        if (scope := _scope(after, target)) > (had := _scope(before, origin)):
            yield line.say("echecs.why_scope", piece=piece_name(kind, "own"), count=scope, had=had)


def _passed(board: chess.Board) -> chess.Board:
    """With the other side to move."""
    turned = board.copy(stack=False)
    turned.push(chess.Move.null())
    return turned


def _mate(board: chess.Board) -> str | None:
    """The square on which the side to move mates at once."""
    board = board.copy(stack=False)
    for move in list(board.legal_moves):
        board.push(move)
        if board.is_checkmate():
            return chess.square_name(move.to_square)
        board.pop()
    return None


def _winning_captures(board: chess.Board) -> list[chess.Move]:
    """Those of the king, of a dearer piece, or of one that nothing defends."""
    board, found = board.copy(stack=False), []
    for move in list(board.generate_legal_captures()):
        prey, hunter = victim(board, move), board.piece_type_at(move.from_square)
        wins = prey == chess.KING or POINTS[prey or chess.PAWN] > POINTS.get(hunter or 0, 0)
        if not wins:
            board.push(move)
            wins = not any(board.generate_legal_moves(to_mask=chess.BB_SQUARES[move.to_square]))
            board.pop()
        if wins and not board.is_en_passant(move):
            found.append(move)
    return found


def _at(board: chess.Board, square: chess.Square, form: str = "the") -> Text:
    piece = piece_name(board.piece_type_at(square) or chess.PAWN, form)
    return Text("echecs.piece_on", piece=piece, square=chess.square_name(square))


def _dearest(board: chess.Board, squares: set[chess.Square], form: str) -> Text:
    return _at(board, max(sorted(squares), key=lambda s: board.piece_type_at(s) or 0), form)


def _scope(board: chess.Board, square: chess.Square) -> int:
    own = board.occupied_co[bool(board.color_at(square))]
    return (board.attacks_mask(square) & ~own).bit_count()


def _is_passed(board: chess.Board, square: chess.Square, us: chess.Color) -> bool:
    file, rank = chess.square_file(square), chess.square_rank(square)
    return not any(
        abs(chess.square_file(other) - file) <= 1
        and (chess.square_rank(other) > rank if us else chess.square_rank(other) < rank)
        for other in board.pieces(chess.PAWN, not us)
    )


def _off_centre(square: chess.Square) -> int:
    return abs(2 * chess.square_file(square) - 7) + abs(2 * chess.square_rank(square) - 7)
