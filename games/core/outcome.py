"""How a game ended."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from games.core.texts.text import Seat, Text


@dataclass(frozen=True)
class Outcome:
    """Ranks (1 is best), scores and net jetons, each by seat, and the reason for the end.

    A game gives the first three fields, `lost` when a lone player has failed, and `helped` when
    they were given hints. `Match` fills in the rest.
    """

    ranks: tuple[int, ...]
    scores: tuple[int, ...]
    reason: Text
    lost: bool = False
    helped: bool = False
    jetons: tuple[int, ...] = ()
    closed_early: bool = False

    @property
    def drawn(self) -> bool:
        return len(self.ranks) > 1 and set(self.ranks) == {1} and not self.closed_early

    @property
    def winners(self) -> tuple[Seat, ...]:
        if self.lost or self.drawn or self.closed_early:
            return ()
        return tuple(seat for seat, rank in enumerate(self.ranks) if rank == 1)


def ranks_by(merits: Sequence[Any]) -> tuple[int, ...]:
    """Rank the seats, greatest merit first. Equals share a rank: 1, 2, 2, 4."""
    rising = sorted(merits)
    return tuple(1 + len(rising) - bisect_right(rising, merit) for merit in merits)
