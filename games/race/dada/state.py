"""A game of dada. Nothing is hidden, so the state is its own view."""

from dataclasses import dataclass
from functools import cached_property

from games.core import Seat
from games.race.dada.track import CENTRE, FOOT, Stride, Track

ENTER, PASS = "sortie", "passe"
LETTERS = "ABCD"
MOST_THROWS = 5000


@dataclass(frozen=True)
class State:
    track: Track
    all_must_arrive: bool
    turn: Seat
    die: int  # thrown, and still to be played; 0 while it is in hand
    throws: int
    last_dice: tuple[int, ...]  # the one that each seat played last, or 0
    trails: tuple[tuple[Seat, Stride], ...] = ()  # the last few moves, for the picture
    just_entered: bool = False
    by_hand: bool = False

    @cached_property
    def strides(self) -> dict[str, Stride]:
        """The horses' legal moves, by their canonical names."""
        if not self.die:
            return {}
        strides = self.track.strides(self.turn, self.die, just_entered=self.just_entered)
        return {self.name(stride): stride for stride in strides}

    def name(self, stride: Stride) -> str:
        if stride.origin == 0:
            return ENTER
        return f"{self.place(stride.origin)}-{self.place(stride.target)}"

    def place(self, progress: int) -> str:
        """A place of the seat to move, as it is typed: `12`, `m3` (marche 3) or `centre`."""
        if progress <= FOOT:
            return str(self.track.square(self.turn, progress))
        return "centre" if progress == CENTRE else f"m{progress - FOOT}"

    def has_won(self, seat: Seat) -> bool:
        return self.track.horses[seat][-1 if self.all_must_arrive else 0] == CENTRE
