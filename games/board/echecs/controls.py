"""Up to twenty moves have a button each; with more, a piece is picked and then its square."""

import chess

from games.board.echecs.notation import piece_name
from games.board.echecs.state import CLAIM, State
from games.core import Choice, Draft, Prompt, Text, Tone, Words, joined
from games.core.controls.pickers import back, lay_out, pick_in_steps, plays, steps_taken

_AS_TEXT = "\N{VARIATION SELECTOR-15}"  # or the black pawn turns into an emoji


def picked(state: State, draft: Draft) -> list[chess.Move]:
    """The moves of the piece that the draft has picked up, if any."""
    paths = state.paths
    taken = steps_taken(paths, draft) if paths else ()
    if not taken:
        return []
    return [state.moves[uci] for path, uci in paths.items() if path[: len(taken)] == taken]


def prompt(state: State, draft: Draft) -> Prompt:
    if draft not in state.prompts:
        state.prompts[draft] = _prompt(state, draft)
    return state.prompts[draft]


def _prompt(state: State, draft: Draft) -> Prompt:
    claims = state.claims
    if draft == (CLAIM,) and len(claims) > 1:
        choices = [plays(claim, label(state, state.moves[claim.split()[1]])) for claim in claims]
        return Prompt(Text("echecs.ask_claim"), lay_out(choices, [back(draft)]))
    paths = state.paths

    def ask(steps: Draft) -> Text:
        if len(steps) == 2:
            return Text("echecs.ask_promotion")
        if steps:
            kind = state.board.piece_type_at(chess.parse_square(steps[0])) or chess.PAWN
            return Text("echecs.ask_square", piece=piece_name(kind, "own"), square=steps[0])
        if not state.fits:
            return Text("echecs.ask_piece")
        bare = any(_short_label(state, move) in chess.SQUARE_NAMES for move in state.moves.values())
        return Text("echecs.ask_move", bare=bare)

    def step_label(steps: Draft) -> Words:
        if state.fits:
            return _short_label(state, state.moves[paths[steps]])
        start = "".join(steps)
        ucis = [uci for uci in paths.values() if uci.startswith(start)]
        move = state.moves[ucis[0]]
        if len(steps) == 3 and move.promotion:
            return piece_name(move.promotion, "title")
        if len(steps) == 2 and not state.board.is_castling(move):
            return ("× " if state.board.is_capture(move) else "") + steps[1]
        return label(state, move) if len(ucis) == 1 else f"{_figure(state, move)} {steps[0]}"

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


def _figure(state: State, move: chess.Move) -> str:
    piece = state.board.piece_at(move.from_square)
    return piece.unicode_symbol().replace("♟", f"♟{_AS_TEXT}") if piece else ""
