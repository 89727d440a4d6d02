"""Standings, past games and a wallet's history."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from data.models import Amount, Id

EVERY_GAME = ""
ALL_TIME = 0
WEEKS, FIRST_MONTH = (1, 99_999), 1970_01  # a period's number tells which it is
IN_DMS = 0  # in place of a server


class Periods(NamedTuple):
    """The three in which a game counts."""

    all_time: int
    week: int
    month: int


@dataclass
class Standing:
    """One member on one server: at a game or at all of them, in one of the `Periods`."""

    guild_id: Id
    game: str
    period: int
    user_id: Id
    games: int = 0
    wins: int = 0
    rated_games: int = 0
    rated_wins: int = 0
    jetons: Amount = 0  # net, from wallets alone
    points: int = 0  # of rating, won or lost
    mu: float | None = None
    sigma: float | None = None
    curve: list[int] = field(default_factory=list)  # the latest ratings
    best: Amount | None = None
    # What rankings leave out of each total, since it came from one rival: see `club/takings.py`.
    surplus_points: int = 0
    surplus_rated_wins: int = 0
    surplus_jetons: Amount = 0


class Measure(StrEnum):
    """The column that a ranking goes by."""

    RATING = "mu"
    POINTS = "points"
    WINS = "rated_wins"
    JETONS = "jetons"

    @property
    def surplus(self) -> str:
        """The column of what the ranking leaves out. A rating has none: it is capped instead."""
        return f"surplus_{self}"


class Placed(NamedTuple):
    place: int
    user_id: int
    name: str
    value: int
    games: int  # rated ones
    surplus: int  # left out of the value


class Ranking(NamedTuple):
    top: list[Placed]
    mine: Placed | None
    members: int


class Rivalry(NamedTuple):
    name: str
    wins: int
    draws: int
    losses: int


@dataclass(frozen=True)
class Result:
    """One seat's. `jetons` are net, a flat stake included, and only counters at such a table."""

    rank: int
    score: Amount
    won: bool
    jetons: Amount
    closed_early: bool


class Tally(NamedTuple):
    name: str
    games: int
    wins: int
    jetons: int


class Finished(NamedTuple):
    table_id: str
    game: str
    ended_at: float
    players: list[tuple[str, bool]]  # each seat's name, and whether it won


class WalletLine(NamedTuple):
    """A transfer as one wallet saw it. `other` is the other member in a gift."""

    at: float
    amount: int
    reason: str
    game: str | None
    other: str | None
