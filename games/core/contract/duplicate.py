"""How a game is played in a duplicate, where everyone meets the same chance."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from games.core.outcome import Outcome
from games.core.texts.text import Seat


@dataclass(frozen=True)
class DuplicateForm:
    """Each of the `deals` is a match of its own under these `options`, with a seed of its own.

    What a seat is dealt, and what it throws at each turn, must not depend on anyone's moves.
    """

    deals: int  # more than four would crowd the results on a phone
    options: Mapping[str, str] = field(default_factory=dict)
    alone: bool = False  # or else robots make up the game's usual number
    counts: Literal["lead", "score", "jetons"] = "lead"  # the lead is over the best opponent
    low: bool = False  # the game's scores are penalties
    timed: bool = False  # the time taken parts equals
    daily: str = ""  # a challenge of the day. Games that name the same one take turns at it

    def score(self, outcome: Outcome, side: Sequence[Seat]) -> int:
        """What a deal is worth to the first seat of `side`, which holds it and its partners."""
        own = outcome.scores[side[0]]
        if self.counts != "lead":
            return own if self.counts == "score" else outcome.jetons[side[0]]
        others = [score for seat, score in enumerate(outcome.scores) if seat not in side]
        return min(others) - own if self.low else own - max(others)

    def merit(self, score: int) -> int:
        """Greater is better."""
        return -score if self.low and self.counts == "score" else score
