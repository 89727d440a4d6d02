"""Games of skill for two, on a board that hides nothing."""

from dataclasses import dataclass
from typing import Generic, TypeVar

from games.core import Game, Outcome, Seat, Text, ranks_by

S = TypeVar("S")


@dataclass(frozen=True)
class Sight(Generic[S]):
    """The whole state, and who is looking at it."""

    state: S
    seat: Seat | None


class Duel(Game[S, Sight[S]]):
    """An only move plays itself. `render.kit.boards.duel` paints the board, as at marelle."""

    family = "board"
    nature = "skill"
    players = (2,)
    usual_players = 2

    def view(self, state: S, seat: Seat | None) -> Sight[S]:
        return Sight(state, seat)

    def forced_move(self, view: Sight[S]) -> str | None:
        moves = self.legal(view)
        return moves[0] if len(moves) == 1 else None


def ended(winner: Seat | None, scores: tuple[int, ...], reason: Text) -> Outcome:
    """The outcome of a duel. With no winner it is a draw."""
    return Outcome(tuple(1 if winner in (None, seat) else 2 for seat in (0, 1)), scores, reason)


def by_scores(scores: tuple[int, ...], reason: Text) -> Outcome:
    """The higher score wins, and equal scores draw."""
    return Outcome(ranks_by(scores), scores, reason)
