"""Games for one, who may ask for a hint or take a move back. Both are counted."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

from games.core import Choice, Game, IllegalMove, Option, Options, Seat, Text, fold
from games.core.controls.pickers import plays

S = TypeVar("S")

HINT = "indice"
UNDO = "annuler"
KEPT_HINTS = 1024  # by each solver, so that a hint on show is not sought again
UNDOS = Option("annulations", "20", ("20", "0"), texts="puzzles")
HINTS = Option("indices", "oui", ("oui", "non"), texts="puzzles")

_WORDS = {
    **dict.fromkeys((HINT, "aide", "hint", "help"), HINT),
    **dict.fromkeys((UNDO, "annule", "retour", "undo", "back"), UNDO),
}


class Puzzle(Game[S, S]):
    family = "solo"
    nature = "skill"
    players = (1,)
    usual_players = 1
    best_score = "low"

    def waiting(self, state: S) -> Sequence[Seat]:
        return (0,)

    def view(self, state: S, seat: Seat | None) -> S:
        return state


@dataclass(frozen=True)
class Help:
    """The state only notes that a hint is wanted: it is sought when shown, never on replay."""

    undos: int  # still allowed
    hints: int = 0
    hinted: bool = False  # in the present position
    may_hint: bool = True

    @classmethod
    def under(cls, options: Options) -> "Help":
        return cls(options.number(UNDOS.id), may_hint=options[HINTS.id] == "oui")

    def after_move(self) -> "Help":
        return replace(self, hinted=False)

    def after_hint(self) -> "Help":
        if not self.may_hint:
            raise IllegalMove("puzzles.no_hints")
        if self.hinted:
            raise IllegalMove("puzzles.hint_is_shown")
        return replace(self, hints=self.hints + 1, hinted=True)

    def after_undo(self, moves_made: int) -> "Help":
        if not self.undos:
            raise IllegalMove("puzzles.no_undo_left")
        if not moves_made:
            raise IllegalMove("puzzles.nothing_to_undo")
        return replace(self, undos=self.undos - 1, hinted=False)

    def moves(self, moves_made: int) -> list[str]:
        allowed = {HINT: self.may_hint and not self.hinted, UNDO: self.undos and moves_made}
        return [move for move in allowed if allowed[move]]

    def label(self, move: str) -> Text:
        return Text(f"puzzles.{move}_button", left=self.undos)

    def buttons(self, moves_made: int, *, short: bool = False) -> list[Choice]:
        """Greyed rather than removed, so that no button shifts under the finger."""
        return [
            plays(move, sign if short else self.label(move), enabled=move in self.moves(moves_made))
            for move, sign in ((HINT, "💡"), (UNDO, "↩"))
            if move != HINT or self.may_hint
        ]

    @property
    def line(self) -> Text:
        return Text("puzzles.help_line", hints=self.hints, undos=self.undos)


def read_help(typed: str) -> str | None:
    return _WORDS.get(fold(typed))
