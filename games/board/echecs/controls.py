"""Up to twenty moves have a button each; with more, a piece is picked and then its square."""

import chess

from games.board.echecs.notation import piece_name
from games.board.echecs.state import CLAIM, State
from games.core import Choice, Draft, Prompt, Text, Tone, Words, joined
from games.core.controls.pickers import back, lay_out, pick_in_steps, plays, steps_taken

_BUTTONS = 20
_PROMOTIONS = (chess.QUEEN, chess.ROOK, chess.BISHOP, chess.KNIGHT)
_AS_TEXT = "\N{VARIATION SELECTOR-15}"  # or the black pawn turns into an emoji


def picked(state: State, draft: Draft) -> list[chess.Move]:
    """The moves of the piece that the draft has picked up, if any."""
    paths = _paths(state)
    taken = steps_taken(paths, draft) if paths else ()
    return [
        state.moves[uci] for path, uci in paths.items() if taken and path[: len(taken)] == taken
    ]


def prompt(state: State, draft: Draft) -> Prompt:
    if draft not in state.prompts:
        state.prompts[draft] = _prompt(state, draft)
    return state.prompts[draft]


def _prompt(state: State, draft: Draft) -> Prompt:
    claims = state.claims
    if draft == (CLAIM,) and len(claims) > 1:
        choices = [plays(claim, label(state, state.moves[claim.split()[1]])) for claim in claims]
        return Prompt(Text("echecs.ask_claim"), lay_out(choices, [back(draft)]))
    paths = _paths(state)

    def ask(steps: Draft) -> Text:
        if len(steps) == 2:
            return Text("echecs.ask_promotion")
        if steps:
            kind = state.board.piece_type_at(chess.parse_square(steps[0])) or chess.PAWN
            return Text("echecs.ask_square", piece=piece_name(kind, "own"), square=steps[0])
        if not _fits(state):
            return Text("echecs.ask_piece")
        bare = any(_short_label(state, move) in chess.SQUARE_NAMES for move in state.moves.values())
        return Text("echecs.ask_move", bare=bare)

    def step_label(steps: Draft) -> Words:
        moves = [state.moves[uci] for path, uci in paths.items() if path[: len(steps)] == steps]
        move = moves[0]
        if _fits(state):
            return _short_label(state, move)
        if len(steps) == 3 and move.promotion:
            return piece_name(move.promotion, "title")
        if len(steps) == 2 and not state.board.is_castling(move):
            return ("× " if state.board.is_capture(move) else "") + steps[1]
        return label(state, move) if len(moves) == 1 else f"{_figure(state, move)} {steps[0]}"

    return pick_in_steps(paths, draft, ask, step_label, _claim_button(state))


def label(state: State, move: chess.Move) -> Words:
    board, uci = state.board, move.uci()
    if board.is_castling(move):
        return Text("echecs.castle_button", short=board.is_kingside_castling(move))
    route = f"{_figure(state, move)} {uci[:2]}{'×' if board.is_capture(move) else '→'}{uci[2:4]}"
    return joined(" ", (route, piece_name(move.promotion, "title"))) if move.promotion else route


def _short_label(state: State, move: chess.Move) -> Words:
    """Without the starting square, where none is needed: twenty full labels would fill a phone."""
    board, target = state.board, chess.square_name(move.to_square)
    kind, takes = board.piece_type_at(move.from_square), board.is_capture(move)
    rivals = sum(
        other.to_square == move.to_square and board.piece_type_at(other.from_square) == kind
        for other in state.moves.values()
    )
    if rivals > 1 or board.is_castling(move):
        return label(state, move)
    if kind == chess.PAWN and not takes:
        return target
    return f"{_figure(state, move)}{'×' if takes else '→'}{target}"


def _claim_button(state: State) -> list[Choice]:
    claims = state.claims
    if len(claims) > 1:
        return [Choice(CLAIM, Text("echecs.claim_button"), draft=(CLAIM,), tone=Tone.RED)]
    return [plays(claim, claim_label(state, claim), Tone.RED) for claim in claims]


def claim_label(state: State, claim: str) -> Text:
    if claim == CLAIM:
        return Text("echecs.claim_button")
    return Text("echecs.claim_with", move=label(state, state.moves[claim.split()[1]]))


def _fits(state: State) -> bool:
    return len(state.moves) + bool(state.claims) <= _BUTTONS


def _paths(state: State) -> dict[Draft, str]:
    """Pawns from left to right, then the pieces from knight to king."""

    def order(uci: str) -> tuple[int, str, int]:
        move = state.moves[uci]
        kind = state.board.piece_type_at(move.from_square) or 0
        return kind, uci[:4], _PROMOTIONS.index(move.promotion or chess.QUEEN)

    moves = sorted(state.moves, key=order)
    if _fits(state):
        return {(uci,): uci for uci in moves}
    return {(uci[:2], uci[2:4], *uci[4:]): uci for uci in moves}


def _figure(state: State, move: chess.Move) -> str:
    piece = state.board.piece_at(move.from_square)
    return piece.unicode_symbol().replace("♟", f"♟{_AS_TEXT}") if piece else ""
