"""A clock for the whole game, with an increment.

A player's time is in their `bank` while their clock is stopped, and in their deadline while it
runs, so that whatever moves a deadline for a pause or an outage serves here too.
"""

from itertools import pairwise

from bot.tables.paces import LIVE_CALL
from bot.tables.snapshot import Person, TableTransaction
from data.models.tables import Player, Table
from data.tables import posts
from games.core import Seat
from games.core.record import Kind

GRACE = 1  # seconds for a tap to travel
# Discord gives a click three seconds. Past two minutes the gateway has closed, which is an outage
# like any other, or else one of the two clocks is wrong.
HELD_UP = (3, 120)


def start(tx: TableTransaction, player: Player) -> None:
    clock, warning = player.clock, tx.pace.warning
    clock.deadline = (tx.table.clock.paused_at or tx.now) + clock.bank  # a pause is given back
    # In a scramble, a reminder at each move would only be noise.
    clock.remind_at = clock.deadline - warning if clock.bank > warning + LIVE_CALL else None
    clock.bank = 0


def add_increments(tx: TableTransaction) -> None:
    """One for each turn that is handed over, however many moves it took."""
    played = (line.entry for line in tx.new_moves)
    movers = [entry.seat for entry in played if entry.kind is not Kind.TAKEBACK]
    for seat, following in pairwise([*movers, *tx.match.waiting]):
        if seat is not None and seat != following:
            tx.table.players[seat].clock.bank += tx.pace.increment


def time_left(table: Table, seat: Seat) -> float:
    """As it was when the clock last started or stopped."""
    clock = table.players[seat].clock
    if clock.since is None or clock.deadline is None:
        return clock.bank
    return max(0, clock.deadline - (table.clock.stopped_at or clock.since))


async def flag_if_late(tx: TableTransaction, person: Person) -> bool:
    """A time-out waits for Discord's next heartbeat. Meanwhile, its player must not play on."""
    seat = tx.seat_of(person.id)
    if not (tx.pace.total and tx.playing) or seat is None or tx.table.clock.stopped_at:
        return False
    clock = tx.table.players[seat].clock
    if clock.since is None or clock.deadline is None:
        return False
    if HELD_UP[0] < person.delay < HELD_UP[1]:
        lost = min(person.delay, tx.now - clock.since)
        clock.since, clock.deadline = clock.since + lost, clock.deadline + lost
    if tx.now <= clock.deadline + GRACE:
        return False
    if await posts.shown_version(tx.db, tx.table.id) < tx.table.clock.turn_version:
        return False  # the turn's delivery is still under way, and will be given back
    tx.match.timeout(seat)
    return True
