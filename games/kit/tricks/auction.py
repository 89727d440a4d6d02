"""An auction: who speaks next, what may still be bid, and who has won it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import NamedTuple, Self

from games.core import Seat
from games.kit.cards.pack import Suit
from games.kit.seats import round_from

PASS = "passe"
PASS_WORDS = ("passe", "passer", "je passe", "pass", "non", "no")


class Manner(Enum):
    """When a seat has had its say."""

    ONE_ROUND = auto()
    TWO_ROUNDS = auto()
    UNTIL_IT_PASSES = auto()
    UNTIL_ALL_PASS = auto()  # every bid gives the others their say again, even the highest


class Call(NamedTuple):
    seat: Seat
    level: int = 0  # 0 is a pass
    suit: Suit | None = None


@dataclass(frozen=True)
class Auction:
    """Each bid is one of the `levels`, and higher than the last."""

    levels: Sequence[int]
    manner: Manner
    players: int
    first: Seat
    calls: tuple[Call, ...] = ()

    @property
    def best(self) -> Call | None:
        return next((call for call in reversed(self.calls) if call.level), None)

    @property
    def open_levels(self) -> Sequence[int]:
        best = self.best
        return self.levels[self.levels.index(best.level) + 1 :] if best else self.levels

    @property
    def speaker(self) -> Seat | None:
        """None once it is over: `best` has then won it, or else the deal is thrown in."""
        if not self.open_levels and self.manner is not Manner.UNTIL_ALL_PASS:
            return None
        start = self.calls[-1].seat + 1 if self.calls else self.first
        return next(filter(self._has_a_say, round_from(start, self.players)), None)

    @property
    def latest(self) -> Sequence[Call]:
        """The last call of each seat that has spoken."""
        return tuple({call.seat: call for call in self.calls}.values())

    def after(self, call: Call) -> Self:
        return replace(self, calls=(*self.calls, call))

    def _has_a_say(self, seat: Seat) -> bool:
        best, said = self.best, [call.level for call in self.calls if call.seat == seat]
        if best and best.seat == seat:
            return False
        match self.manner:
            case Manner.ONE_ROUND:
                return not said
            case Manner.TWO_ROUNDS:
                return len(said) < 2
            case Manner.UNTIL_IT_PASSES:
                return all(said)
        return Call(seat) not in self.calls[self.calls.index(best) if best else 0 :]
