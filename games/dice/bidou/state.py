"""A game of bidou: manches (sets) made of coups (one hand and one bet)."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from games.core import Seat
from games.kit.dice.three_dice import Hand
from games.kit.seats import round_from

JETONS = 9
MOST_COUPS = 20
BID, HOLD, FOLD = "mise", "tenu", "passe"


@dataclass(frozen=True)
class Betting:
    turn: Seat
    bid: int = 0
    staked: Mapping[Seat, int] = field(default_factory=dict)  # what each last bid or held
    folded: Mapping[Seat, int] = field(default_factory=dict)  # what each owes, in order of folding

    @property
    def fold_cost(self) -> int:
        return (self.bid + 1) // 2


@dataclass(frozen=True)
class Result:
    """A finished coup."""

    winner: Seat
    shown: Mapping[Seat, Hand]
    owed: Mapping[Seat, int]


@dataclass(frozen=True)
class State:
    manches: int
    cap: int
    hands: tuple[Hand, ...]  # a hand with throws left is still being made
    throwing: tuple[Seat, ...]
    playing: tuple[Seat, ...]  # all, but in a belle (decider)
    held: tuple[int, ...]
    opener: Seat = 0
    coup: int = 0  # in this manche
    losers: tuple[Seat, ...] = ()  # of each manche so far
    receivers: tuple[Seat, ...] = ()  # in the order in which they received jetons
    betting: Betting | None = None
    last: Result | None = None
    over: bool = False
    by_hand: bool = False

    @property
    def pot(self) -> int:
        return JETONS - sum(self.held)

    @property
    def ceiling(self) -> int:
        return min(self.cap, JETONS - max(self.held))

    @property
    def manche(self) -> int:
        return len(self.losers) + (not self.over)

    @property
    def still_in(self) -> list[Seat]:
        """In order from the opener."""
        folded = self.betting.folded if self.betting else {}
        order = round_from(self.opener, len(self.held))
        return [seat for seat in order if seat in self.playing and seat not in folded]

    def label(self, seat: Seat) -> str:
        return f"throw/{self.manche}/{self.coup}/seat{seat}"


@dataclass(frozen=True)
class View:
    """In this `state` the others' hands have no dice, and no throws until all have stopped."""

    state: State
    seat: Seat | None

    @property
    def hand(self) -> Hand:
        return Hand() if self.seat is None else self.state.hands[self.seat]

    @property
    def to_throw(self) -> bool:
        return self.seat in self.state.throwing and not self.hand.dice
