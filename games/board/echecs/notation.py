"""Moves as people write them: coordinates, or algebraic notation in French or English."""

import re
from contextlib import suppress
from typing import NamedTuple

import chess

from games.board.echecs.state import CLAIM, State
from games.core import IllegalMove, Text, fold, the_one
from games.kit.boards.scoresheet import bare_move

_LETTERS = {
    letter: kind
    for kind, letters in zip(
        chess.PIECE_TYPES, ("p♙♟", "cn♘♞", "fb♗♝", "t♖♜", "dq♕♛", "k♔♚"), strict=True
    )
    for letter in letters
}
# R is the roi in French and the rook in English.
_R = {"fr": [chess.KING], "en": [chess.ROOK]}
_TO_FRENCH = str.maketrans("KQRBN", "RDTFC")
_CASTLINGS = {
    **dict.fromkeys(
        ("oo", "00", "petitroque", "castleshort", "shortcastle", "castlekingside"), "g"
    ),
    **dict.fromkeys(
        ("ooo", "000", "grandroque", "castlelong", "longcastle", "castlequeenside"), "c"
    ),
}
_MOVE = re.compile(
    r"(?P<head>.{0,3}?)[x:]?(?P<target>[a-h][1-8])[=/(]?(?P<promotion>[dqtrfbcn♕-♘♛-♞])?\)?"
)
# A figurine says which piece in any language.
_IN_WORDS = {
    "♙": "pion|pawn",
    "♘": "cavalier|knight",
    "♗": "fou|bishop",
    "♖": "tour|rook",
    "♕": "dame|reine|queen",
    "♔": "roi|king",
    "": r"e\.? ?p\.?|en passant|[ée]chec et mat|[ée]chec|mat|checkmate|check|mate"
    "|prend|takes|en|à|vers|to|le|la",
}
_ORIGIN = re.compile(r"([a-h])?([1-8])?")


class _Reading(NamedTuple):
    """The pieces that a move's first characters may mean."""

    kind: chess.PieceType
    squares: list[chess.Square]


def piece_name(kind: chess.PieceType, form: str = "") -> Text:
    """A piece's name; `form` is one of that message's attributes, such as `the` or `moves`."""
    return Text(f"echecs.{chess.piece_name(kind)}{'.' if form else ''}{form}")


def written(san: str) -> Text:
    """Algebraic notation with the reader's letters."""
    return Text("echecs.san", english=san, french=san.translate(_TO_FRENCH))


def read(state: State, typed: str, language: str | None) -> str | None:
    """The move in coordinates, legal or not, or a claim."""
    if typed in state.moves:
        return typed
    claim = re.fullmatch(rf"\s*(?:{CLAIM}|draw)\b(.*)", typed, re.IGNORECASE)
    if claim and not claim[1].strip():
        return CLAIM
    text = bare_move(claim[1] if claim else typed)
    for figurine, words in _IN_WORDS.items():
        text = re.sub(rf"(?i)(?<![^\W\d])(?:{words})(?!\w)", figurine, text).strip()
    if _are_several(state.board, fold(text).split(), numbered=typed[:1].isdigit()):
        raise IllegalMove("scoresheet.one_move")
    if (move := _read_move(state, text, language)) is None:
        return None
    with suppress(ValueError):  # lichess writes castling as the king's move onto its rook
        move = state.board.parse_uci(move).uci()
    return f"{CLAIM} {move}" if claim else move


def _are_several(board: chess.Board, words: list[str], *, numbered: bool) -> bool:
    """`e2 e4` and `Cg1 f3` are one move, but `1. e4 e5` is two."""
    squeezed = (word.replace("-", "") for word in words)
    moves = [word for word in squeezed if word in _CASTLINGS or _MOVE.fullmatch(word)]
    if len(moves) != 2:
        return len(moves) > 2
    if not numbered and all(move in chess.SQUARE_NAMES for move in moves):
        return False
    first = moves[0][-2:]
    return (
        first not in chess.SQUARE_NAMES or board.color_at(chess.parse_square(first)) != board.turn
    )


def _read_move(state: State, typed: str, language: str | None) -> str | None:
    text = re.sub(r"[ →>-]", "", fold(typed))
    if text in ("roque", "castle", "castles"):
        ways = [uci for uci, move in state.moves.items() if state.board.is_castling(move)]
        text = "ooo" if ways and the_one(ways)[2] == "c" else "oo"
    if text in _CASTLINGS:
        rank = "18"[state.mover]
        if state.board.king(state.board.turn) != chess.parse_square(f"e{rank}"):
            raise IllegalMove("echecs.castling_right_lost")
        return f"e{rank}{_CASTLINGS[text]}{rank}"
    found = _MOVE.fullmatch(text)
    if not found:
        return None
    head, target, letter = found.groups()
    if not head and text[0] in "x:":
        head = "p"  # a capture that names no file is any pawn's
    promotion = chess.piece_symbol(_LETTERS.get(letter, chess.ROOK)) if letter else ""
    square = chess.parse_square(target)
    readings = _readings(state.board, head, square, language, capital=typed[0].isupper())
    if head in chess.SQUARE_NAMES:
        # C1d2 is a knight's move only if it takes the rank to tell two knights apart.
        twins = [_origins(state, reading.kind, square) for reading in readings]
        if not typed[0].isupper() or not any(len(origins) > 1 for origins in twins):
            return head + target + promotion
        if not any(_reaching(state.board, reading, square) for reading in readings):
            return head + target + promotion
    if not readings:
        return None
    if head[:1] != "r":
        # A first letter that is both a file and a piece is read as its case says, if it can be.
        readings = [next((r for r in readings if _reaching(state.board, r, square)), readings[0])]
    return _origin(state, readings, square) + target + promotion


def _readings(
    board: chess.Board, head: str, target: chess.Square, language: str | None, *, capital: bool
) -> list[_Reading]:
    """The likelier first."""
    kinds = [_LETTERS[head[0]]] if head[:1] in _LETTERS else []
    if head[:1] == "r":
        kinds = _R.get(language or "", [chess.KING, chess.ROOK])
    pieces = [(kind, head[1:]) for kind in kinds]
    # A pawn names its file only when it leaves it: Dd4 is never the pawn's d4.
    file = chess.square_name(target)[0]
    pawn = [(chess.PAWN, head or file)] if len(head) < 2 and head != file else []
    return [
        _Reading(
            kind, [at for at in board.pieces(kind, board.turn) if hint in chess.square_name(at)]
        )
        for kind, hint in (pieces + pawn if capital else pawn + pieces)
        if _ORIGIN.fullmatch(hint)
    ]


def _reaching(board: chess.Board, reading: _Reading, target: chess.Square) -> list[chess.Square]:
    """Those of the pieces that could go there if there were no king to think of."""
    moves = board.generate_pseudo_legal_moves(to_mask=chess.BB_SQUARES[target])
    return sorted({move.from_square for move in moves}.intersection(reading.squares))


def _origins(state: State, kind: chess.PieceType, target: chess.Square) -> set[chess.Square]:
    return {
        move.from_square
        for move in state.moves.values()
        if move.to_square == target and state.board.piece_type_at(move.from_square) == kind
    }


def _origin(state: State, readings: list[_Reading], target: chess.Square) -> str:
    """Where the move starts. If it is illegal, from where its refusal is best explained."""
    name = chess.square_name(target)
    legal = [at for r in readings for at in r.squares if at in _origins(state, r.kind, target)]
    if legal:
        return the_one([chess.square_name(at) + name for at in legal])[:2]
    reaching = [at for reading in readings for at in _reaching(state.board, reading, target)]
    named = [at for reading in readings for at in reading.squares]
    if reaching or len(named) == 1:
        return chess.square_name((reaching or named)[0])
    kind = chess.piece_name(readings[0].kind)
    raise IllegalMove("echecs.none_goes_there", kind=kind, square=name)
