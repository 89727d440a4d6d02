"""How long a player has, at each pace."""

from dataclasses import dataclass

from bot.core.calendar import DAY, HOUR, MINUTE
from data.models.tables import Table

IDLE = 30 * DAY  # after which a game is lost, or closed early if it was paused or held
LIVE_CALL = 20  # idle seconds before a player at a live table is pinged
HURRIED = 25  # seconds left to a live window once something has happened in it


@dataclass(frozen=True)
class Pace:
    """Seconds: for a decision, in the bank for late moves, from reminder to deadline, to gather."""

    decision: int
    bank: int
    warning: int
    lobby: int
    realtime: bool = False  # its players are there: quiet hours stop no clock and hush no ping
    over_days: bool = True  # so it is better off in a thread


LIVE = "live"
PACES = {
    LIVE: Pace(2 * MINUTE, MINUTE, 30, 20 * MINUTE, realtime=True, over_days=False),
    "relaxed": Pace(HOUR, 15 * MINUTE, 15 * MINUTE, 6 * HOUR, over_days=False),
    "daily": Pace(DAY, 6 * HOUR, 4 * HOUR, 2 * DAY),
    "slow": Pace(3 * DAY, 12 * HOUR, 12 * HOUR, 6 * DAY),
    "free": Pace(0, 0, 3 * DAY, 6 * DAY),
}


def pace_of(table: Table) -> Pace:
    return PACES[table.setup.pace]
