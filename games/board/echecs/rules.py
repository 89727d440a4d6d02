"""Moves, claims, and the ways that a game ends."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

import chess

from games.board.echecs import controls, notation
from games.board.echecs.formats import read_fen, write_pgn
from games.board.echecs.notation import piece_name, written
from games.board.echecs.refusals import why_not
from games.board.echecs.state import CLAIM, POINTS, Rules, State, View, key, seat_of
from games.core import (
    Chance,
    Draft,
    Event,
    IllegalMove,
    Option,
    Outcome,
    Prompt,
    Seat,
    Setup,
    Step,
    Text,
    Who,
    Words,
    joined,
    whole_number,
)
from games.kit.boards.duel import Duel, ended
from games.kit.boards.scoresheet import bare_fen


class Echecs(Duel[State]):
    id = "echecs"
    revision = 2  # in 1, a forfeit lost even to a bare king
    has_engine = True
    options = (
        Option("regles", "fide", ("fide", "livret")),
        Option("nulle", "reclamee", ("reclamee", "auto")),
        Option("limite", "aucune", ("aucune", "30", "40")),
        Option("position", chess.STARTING_FEN, free=True, sets_position=True, tidy=bare_fen),
    )
    presets = {"court": {"limite": "30", "nulle": "auto"}, "livret": {"regles": "livret"}}

    def start(self, setup: Setup, chance: Chance) -> Step[State]:
        options = setup.options
        rules = Rules(
            livret=options["regles"] == "livret",
            claims=options["nulle"] == "reclamee",
            limit=whole_number(options["limite"]),
            forfeit_can_draw=options["regles"] == "fide" and setup.revision > 1,
        )
        board = read_fen(options["position"])
        if rules.livret:
            board.castling_rights, board.ep_square = chess.BB_EMPTY, None
        return State(rules, board.fen(), board, (key(board),)), []

    def waiting(self, state: State) -> Sequence[Seat]:
        return [state.mover]

    def play(self, state: State, seat: Seat, move: str, chance: Chance) -> Step[State]:
        uci, events = move.removeprefix(CLAIM).strip(), []
        if uci:
            if uci not in state.moves:
                raise why_not(state, uci)
            before, state = state, state.after(state.moves[uci])
            events.append(_narrate(before, state))
        if uci == move:
            return state, events
        if not state.rules.claims:
            raise IllegalMove("echecs.draws_are_automatic")
        if not state.stale():
            raise IllegalMove("echecs.no_grounds")
        if not state.moves:
            return state, events  # mate and stalemate come before any claim
        return replace(state, claimed=True), [*events, Event("echecs.claims", who=Who(seat))]

    def scores(self, state: State) -> tuple[int, ...]:
        return state.material

    def tell_score(self, view: View, score: int) -> Text | None:
        """Material is a score only where it has decided, at the limit."""
        end = self.outcome(view.state)
        decided = end and end.reason.key == "echecs.limit_reached"
        return super().tell_score(view, score) if decided else None

    def outcome(self, state: State) -> Outcome | None:
        board, rules = state.board, state.rules
        if board.is_checkmate():
            return ended(1 - state.mover, state.material, Text("echecs.mate"))
        if draw := _draw(state):
            return ended(None, state.material, draw)
        if rules.limit is None or len(state.played) < 2 * rules.limit:
            return None
        last = state.played[-1]
        if last.taken or chess.Move.from_uci(last.uci).promotion:
            return None
        white, black = state.material
        reason = Text("echecs.limit_reached", moves=rules.limit, level=white == black)
        return ended(None if white == black else int(black > white), state.material, reason)

    def can_still_win(self, state: State, seat: Seat) -> bool:
        board, colour = state.board, seat == 0
        if not state.rules.forfeit_can_draw or not board.has_insufficient_material(colour):
            return True
        # Bishops that cannot mate may yet outweigh a last rook or queen, at the limit.
        last = chess.ROOK if board.pieces(chess.ROOK, not colour) else chess.QUEEN
        return state.rules.limit is not None and state.material[seat] > POINTS[last]

    def export(
        self, state: State, outcome: Outcome | None, names: Sequence[str], day: str
    ) -> tuple[str, str]:
        return "pgn", write_pgn(state, outcome, names, day)

    def legal(self, view: View) -> Sequence[str]:
        return [*view.state.moves, *view.state.claims]

    def read(self, view: View, typed: str, language: str | None) -> str:
        return self.understood(notation.read(view.state, typed, language))

    def label(self, view: View, move: str) -> Words:
        state = view.state
        if move not in state.moves:
            return controls.claim_label(state, move)
        san = state.board.copy().san(state.moves[move]).rstrip("+#")  # finding mate is the player's
        return joined(" · ", (written(san), controls.label(state, state.moves[move])))

    def notation(self, view: View, move: str) -> Words:
        state = view.state
        if move not in state.moves:
            return self.label(view, move)
        return written(state.board.copy().san(state.moves[move]))

    def prompt(self, view: View, draft: Draft) -> Prompt:
        return controls.prompt(view.state, draft)

    def status(self, view: View) -> Sequence[Text]:
        limit, move = view.state.rules.limit, len(view.state.played) // 2 + 1
        if limit is None or self.outcome(view.state):
            return []
        if move > limit:
            return [Text("echecs.extra_time")]
        return [Text("echecs.move_count", move=move, limit=limit)]

    def describe(self, view: View) -> Sequence[Text]:
        state, board = view.state, view.state.board
        lines = [_army(board, colour) for colour in (chess.WHITE, chess.BLACK)]
        if state.played:
            last = state.played[-1]
            lines.append(Text("echecs.last_line", who=Who(last.seat), san=written(last.san)))
        if board.is_check() and state.moves:
            lines.append(Text("echecs.check_line", side=state.mover))
        return [*lines, *self.status(view), Text("echecs.fen_line", fen=state.fen)]


def _draw(state: State) -> Text | None:
    if not any(state.board.generate_legal_moves()):
        return Text("echecs.stalemate")
    if state.board.is_insufficient_material():
        return Text("echecs.dead_position")
    return state.stale(5, 75) if state.rules.claims and not state.claimed else state.stale()


def _narrate(before: State, after: State) -> Event:
    board, played = before.board, after.played[-1]
    move = before.moves[played.uci]
    piece = piece_name(board.piece_type_at(move.from_square) or chess.PAWN, "their")
    origin, target = played.uci[:2], played.uci[2:4]
    if board.is_castling(move):
        deed = Text("echecs.castles", short=board.is_kingside_castling(move))
    elif board.is_en_passant(move):
        deed = Text("echecs.takes_en_passant", target=target)
    elif played.taken:
        prey = piece_name(played.taken, "the")
        deed = Text("echecs.takes", piece=piece, prey=prey, target=target)
    else:
        deed = Text("echecs.goes", piece=piece, origin=origin, target=target)
    if move.promotion:
        deed = Text("echecs.promotes", deed=deed, piece=piece_name(move.promotion))
    check = after.board.is_check() and bool(after.moves)
    # A pawn's step is written as its square, which the sentence has just given.
    if played.san.rstrip("+#") != target:
        deed = Text("echecs.noted", deed=deed, san=written(played.san))
    forced = len(before.moves) == 1
    return Event("echecs.plays", who=Who(played.seat), deed=deed, forced=forced, check=check).about(
        0, 1
    )


def _army(board: chess.Board, colour: chess.Color) -> Text:
    groups = (
        _group(kind, squares)
        for kind in reversed(chess.PIECE_TYPES)
        if (squares := board.pieces_mask(kind, colour))
    )
    seat = seat_of(colour)
    return Text("echecs.army_line", side=seat, who=Who(seat), pieces=joined(", ", groups))


@lru_cache(maxsize=512)  # a move changes one or two of the twelve
def _group(kind: chess.PieceType, squares: chess.Bitboard) -> Text:
    names = sorted(map(chess.square_name, chess.scan_forward(squares)))
    return Text(f"echecs.{chess.piece_name(kind)}.on", count=len(names), squares=" ".join(names))
