"""How long a player has, at each pace."""

from collections.abc import Mapping
from dataclasses import dataclass

from bot.core.calendar import DAY, HOUR, MINUTE
from data.models.tables import Table
from games import lengths
from games.core import AnyGame

IDLE = 30 * DAY  # after which a game is lost, or closed early if it was paused or held
LIVE_CALL = 20  # idle seconds before a player at a live table is pinged
MOMENT = 6
HURRIED = 25  # seconds left to a live window once something has happened in it


@dataclass(frozen=True)
class Pace:
    """Seconds: for a decision, in the bank for late moves, from reminder to deadline, to gather."""

    decision: int
    bank: int
    warning: int
    lobby: int
    realtime: bool = False  # its players are there: quiet hours stop no clock and hush no ping
    over_days: bool = False  # so it is better off in a thread
    between_visits: int = 0  # as a lobby's estimate assumes, and says
    total: int = 0  # for the whole game, in place of a time for each decision
    increment: int = 0

    @property
    def moment(self) -> float:
        """The seconds that a round of bets leaves to those whom it does not wait for."""
        return MOMENT if self.realtime else self.lobby / 24

    @property
    def patience(self) -> float:
        """The seconds that a lobby waits before it offers robots, or for a roll call's answer."""
        return self.lobby / 10


LIVE = "live"
PACES = {
    "blitz": Pace(0, 0, 30, 20 * MINUTE, realtime=True, total=5 * MINUTE, increment=3),
    "rapid": Pace(0, 0, 30, 20 * MINUTE, realtime=True, total=10 * MINUTE, increment=5),
    LIVE: Pace(2 * MINUTE, bank=MINUTE, warning=30, lobby=20 * MINUTE, realtime=True),
    "relaxed": Pace(
        HOUR, bank=15 * MINUTE, warning=15 * MINUTE, lobby=6 * HOUR, between_visits=15 * MINUTE
    ),
    "daily": Pace(
        DAY, bank=6 * HOUR, warning=4 * HOUR, lobby=2 * DAY, over_days=True, between_visits=DAY // 2
    ),
    "slow": Pace(
        3 * DAY,
        bank=12 * HOUR,
        warning=12 * HOUR,
        lobby=6 * DAY,
        over_days=True,
        between_visits=DAY,
    ),
    "free": Pace(0, bank=0, warning=3 * DAY, lobby=6 * DAY, over_days=True, between_visits=DAY),
}
UNTIMED = "untimed"  # nobody's choice: that of a table whose board moves only at a click
_EVERY_PACE = PACES | {UNTIMED: Pace(0, bank=0, warning=3 * DAY, lobby=2 * DAY, realtime=True)}
REALTIME = tuple(name for name, pace in PACES.items() if pace.realtime)
FOR_ANY_GAME = tuple(name for name, pace in PACES.items() if not pace.total)


def is_duel(game: AnyGame, players: int) -> bool:
    """Whether it is a game of two, with no chance and no secret."""
    return game.nature == "skill" and players == 2


def paces_for(game: AnyGame, players: int) -> tuple[str, ...]:
    return tuple(PACES) if is_duel(game, players) else FOR_ANY_GAME


def pace_of(table: Table) -> Pace:
    return _EVERY_PACE[table.setup.pace]


def duration(
    pace: Pace, game: AnyGame, players: int, options: Mapping[str, str], robots: int = 0
) -> float:
    """The seconds that a game should take."""
    playing = MINUTE * lengths.minutes(game, players, options)
    visits, rounds, moves = lengths.length(game, players, options)
    if pace.total:
        return min(playing, players * pace.total + moves * pace.increment)
    if players > 2:
        # Two members never come by for nothing, and a robot keeps nobody waiting.
        rounds = visits + (rounds - visits) * max(0, players - robots - 2) / (players - 2)
    waiting = rounds * pace.between_visits
    return max(waiting, DAY) if pace.over_days else playing + waiting
