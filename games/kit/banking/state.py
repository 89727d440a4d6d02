"""A banked table as it stands."""

from dataclasses import dataclass, replace
from fractions import Fraction
from typing import NamedTuple, Self, TypeVar

from games.core import Seat
from games.kit.banking.tapis import Bet, Slip, Tapis, Throw
from games.kit.seats import put, round_from

CONFIRM = "confirme"
REPEAT = "rejoue"
AGAIN = "pareil"  # repeat and confirm
DOUBLE = "double"
CLEAR = "efface"
REBUY = "recave"
CASH_OUT = "encaisse"
LAPSE = "expire"  # the answer of a seat that let the window pass


@dataclass(frozen=True)
class Account:
    stack: int  # with the slip and the standing stakes, which stay their owner's until lost
    net: int  # cashed out, less bought in
    seated: bool = True
    answered: bool = False
    standing: Slip = ()
    played: tuple[Slip, Slip] = ((), ())  # the last slips: to open a coup, and on a point
    keen: tuple[bool, bool] = (True, False)  # whether they bet in the last window of each kind
    leaving: bool = False
    idle: int = 0
    ruined_in: int = 0  # a coup's number
    run: int = 0  # wins since the last loss
    staked: int = 0  # over the whole sitting, as a ponte or against their bank
    expected: Fraction = Fraction()  # the mean gain of those stakes


class Paid(NamedTuple):
    spot: str
    stake: int
    gain: int


@dataclass(frozen=True)
class Result:
    """What the last window came to: a series of throws, and the bets that they settled."""

    throws: tuple[Throw, ...]
    points: tuple[int, ...]  # on which each was made
    thrower: Seat | None
    banker: Seat | None
    paid: tuple[tuple[Paid, ...], ...]  # by seat
    series: tuple[Throw, ...]  # the whole coup so far
    void: bool = False

    @property
    def ending(self) -> tuple[int, Throw]:
        return self.points[-1], self.throws[-1]

    def wins(self, bet: Bet) -> bool:
        """Whether a stake on this bet won, or would have."""
        rates = map(bet.rate, self.points, self.throws)
        return next((rate > 0 for rate in rates if rate is not None), False)

    def gain(self, seat: Seat | None) -> int:
        if seat == self.banker:
            return -sum(bet.gain for bets in self.paid for bet in bets)
        return (
            sum(bet.gain for bet in self.paid[seat])
            if seat is not None and seat < len(self.paid)
            else 0
        )


@dataclass(frozen=True)
class State:
    """A `banker` or `thrower` of None is the house."""

    tapis: Tapis
    accounts: tuple[Account, ...]
    slips: tuple[Slip, ...]
    coup: int = 1
    point: int = 0
    thrown: tuple[Throw, ...] = ()  # so far in this coup
    window: int = 0
    hurried: bool = False
    banker: Seat | None = None
    bank_turn: int = 0  # counted from 0 over all circuits, skipped turns included
    coups_banked: int = 0  # in this bank turn
    allowance: int = 0
    thrower: Seat | None = None
    by_hand: bool = False
    to_throw: bool = False  # the bets are closed, and stand until the thrower's move
    ready: Seat | None = None  # a thrower whose dice fly as soon as the bets are closed
    late: Seat | None = None  # a thrower who let the time pass, and is not waited for again
    last: Result | None = None
    history: tuple[int, ...] = ()  # the totals that decided the latest coups, newest first
    over: bool = False

    @property
    def seated(self) -> list[Seat]:
        return [seat for seat, account in enumerate(self.accounts) if account.seated]

    @property
    def waiting(self) -> list[Seat]:
        """Those who may still bet or, once nobody may, the thrower."""
        return [seat for seat in self.seated if not self.accounts[seat].answered]

    @property
    def gains(self) -> tuple[int, ...]:
        return tuple(account.net + account.stack for account in self.accounts)

    @property
    def shooter(self) -> Seat | None:
        """A ponte who throws by hand, and may do so while the bets are still open."""
        return self.thrower if self.by_hand and self.tapis.ponte_throws else None

    @property
    def only_throw(self) -> bool:
        """Whether a throw is awaited, and no bet."""
        return self.to_throw or bool(self.tapis.fixed_stake)

    @property
    def pontes(self) -> list[Seat]:
        """Who plays against the bank. At a house table that takes no jetons: one may rebuy."""
        if self.tapis.house:
            return self.seated
        return [s for s, account in enumerate(self.accounts) if account.stack and s != self.banker]

    def next_ponte(self, after: Seat) -> Seat | None:
        pontes = self.pontes
        return next((s for s in round_from(after + 1, len(self.accounts)) if s in pontes), None)

    def is_keen(self, seat: Seat) -> bool:
        return self.accounts[seat].keen[bool(self.point)]

    def unstaked(self, seat: Seat) -> int:
        """What the seat's slip may draw on."""
        account = self.accounts[seat]
        return account.stack - total(account.standing)

    def with_account(self, seat: Seat, account: Account) -> Self:
        return replace(self, accounts=put(self.accounts, seat, account))

    def with_slip(self, seat: Seat, slip: Slip) -> Self:
        return replace(self, slips=put(self.slips, seat, slip))


S = TypeVar("S", bound=State)


@dataclass(frozen=True)
class View:
    """The state, without the slips that this seat may not see."""

    state: State
    seat: Seat | None

    @property
    def slip(self) -> Slip:
        return () if self.seat is None else self.state.slips[self.seat]

    @property
    def player(self) -> Seat:
        assert self.seat is not None, "a spectator has no move"
        return self.seat


def total(slip: Slip) -> int:
    return sum(stake for _, stake in slip)


def added(slip: Slip, more: Slip) -> Slip:
    stakes = dict(slip)
    for spot, stake in more:
        stakes[spot] = stakes.get(spot, 0) + stake
    return tuple(stakes.items())


def as_move(slip: Slip) -> str:
    return ", ".join(f"{spot} {stake}" for spot, stake in slip)


def as_slip(move: str) -> Slip:
    bets = (bet.split(" ") for bet in move.split(", "))
    return tuple((spot, int(stake)) for spot, stake in bets)
