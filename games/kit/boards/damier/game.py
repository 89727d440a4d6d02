"""What every game on the damier does alike: read a move, make it, tell it and show it."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import replace

from games.core import Chance, Draft, Event, Outcome, Prompt, Seat, Step, Text, Who, Words, joined
from games.kit.boards.damier import controls
from games.kit.boards.damier.board import BIT, BLACK, WHITE, squares
from games.kit.boards.damier.moves import after
from games.kit.boards.damier.notation import read_move
from games.kit.boards.damier.refusals import refusal
from games.kit.boards.damier.state import Played, State, View
from games.kit.boards.duel import Duel


class DamierGame(Duel[State]):
    """A game gives `start` and `judge`. Loup et agneaux is a short example."""

    @abstractmethod
    def judge(self, state: State) -> Step[State]:
        """Draw the consequences of the move just made, the last of `state.played`."""

    def waiting(self, state: State) -> Sequence[Seat]:
        return [state.mover]

    def play(self, state: State, seat: Seat, move: str, chance: Chance) -> Step[State]:
        if move not in state.legal:
            raise refusal(move, state.board, state.ways, state.legal)
        played = Played(move, state.legal[move], state.board, forced=len(state.legal) == 1)
        board = after(state.board, played.move, state.ways)
        events = [_narrate(played, Who(seat))]
        if board.dames.bit_count() > (state.board.dames & ~played.move.taken).bit_count():
            events.append(Event("damier.crowns", square=played.move.route[-1]))
        state, ensuing = self.judge(replace(state, board=board, played=(*state.played, played)))
        return state, events + ensuing

    def outcome(self, state: State) -> Outcome | None:
        return state.end

    def legal(self, view: View) -> Sequence[str]:
        return list(view.state.legal)

    def read(self, view: View, typed: str, language: str | None) -> str:
        return self.understood(read_move(typed, view.state.board, view.state.legal))

    def label(self, view: View, move: str) -> Words:
        return controls.label(move, view.state.legal[move])

    def prompt(self, view: View, draft: Draft) -> Prompt:
        return controls.prompt(view.state, draft, self.question(view.state))

    def question(self, state: State) -> Text:
        moves = state.legal.values()
        if state.offenders:
            return Text("damier.ask_souffle", can_move=not all(move.is_souffle for move in moves))
        if not any(move.taken for move in moves):
            return Text("damier.ask_move")
        most = max(move.taken.bit_count() for move in moves)
        return Text("damier.ask_capture", prise=state.ways.prise, count=most)

    def describe(self, view: View) -> Sequence[Text]:
        state = view.state
        lines = [self.army(state, side) for side in (WHITE, BLACK)]
        if state.played:
            last = [controls.label(each.name, each.move) for each in state.exchange]
            lines.append(Text("damier.last_line", count=len(last), moves=joined(", ", last)))
        if state.legal:
            moves = joined(", ", (controls.label(*move) for move in state.legal.items()))
            lines.append(Text("damier.moves_line", moves=moves))
        return [*lines, *self.status(view)]

    def army(self, state: State, side: int) -> Text:
        """One side's pieces, for the text form."""
        pieces, dames = state.board.pieces(side), state.board.dames
        groups = [
            Text(key, count=mask.bit_count(), squares=tuple(squares(mask)))
            for key, mask in (("damier.pions", pieces & ~dames), ("damier.dames", pieces & dames))
            if mask
        ]
        listed = joined(" · ", groups or [Text("damier.no_pieces")])
        return Text("damier.army_line", side=side, who=Who(state.seat_of(side)), pieces=listed)


def _narrate(played: Played, who: Who) -> Event:
    name, move, before, forced = played
    if move.is_souffle:
        square = move.route[0]
        return Event(
            "damier.huffs", who=who, square=square, dame=bool(BIT[square] & before.dames)
        ).about(0, 1)
    if not move.taken:
        return Event("damier.steps", who=who, move=name, forced=forced)
    prey = tuple(
        Text(key, count=mask.bit_count())
        for key, mask in (
            ("damier.pions_taken", move.taken & ~before.dames),
            ("damier.dames_taken", move.taken & before.dames),
        )
        if mask
    )
    return Event("damier.takes", who=who, move=name, prey=prey, forced=forced).about(0, 1)
