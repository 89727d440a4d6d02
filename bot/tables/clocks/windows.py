"""Whom a round of bets waits for. The others have a moment in which to come forward."""

from bot.tables.snapshot import TableSnapshot, TableTransaction
from games.core import Order, Seat


def onlookers(snapshot: TableSnapshot) -> list[Seat]:
    """The members who may still bet in this window, but have nothing to decide."""
    window, players = snapshot.match.window, snapshot.table.players
    if window is None or window.deciding is None:
        return []
    present, expected = snapshot.present, set(window.deciding)
    # With no member to set the pace, rounds would race by while everyone makes up their mind.
    if not window.under_way and expected.isdisjoint(present):
        return []
    if window.thrower is not None and Order.THROW not in snapshot.orders[window.thrower]:
        expected.add(window.thrower)
    idle = (seat for seat in snapshot.match.waiting if seat in present and seat not in expected)
    return [seat for seat in idle if not players[seat].clock.engaged]


def awaited(snapshot: TableSnapshot) -> list[Seat]:
    looking_on = onlookers(snapshot)
    return [seat for seat in snapshot.match.waiting if seat not in looking_on]


def last_call(snapshot: TableSnapshot) -> float | None:
    """When the window closes, if only onlookers are left."""
    match, table = snapshot.match, snapshot.table
    if not match.window or match.window.number != table.clock.window or awaited(snapshot):
        return None
    starts = [table.players[seat].clock.since for seat in match.waiting]
    if table.clock.stopped_at is not None or None in starts:
        return None
    # A secret bet takes a panel, which may have to be opened first.
    ends = max(filter(None, starts)) + snapshot.pace.moment * (2 if match.in_private else 1)
    return min(ends, table.clock.window_ends or ends)


def engage(tx: TableTransaction, user_id: int) -> None:
    """Whoever reaches for a chip or a form is waited for, like any bettor."""
    seat, window = tx.seat_of(user_id), tx.match.window
    if seat in tx.match.waiting and window and window.number == tx.table.clock.window:
        tx.table.players[seat].clock.engaged = True


def close_if_due(tx: TableTransaction) -> bool:
    ends = last_call(tx)
    if ends is None or ends > tx.now:
        return False
    for seat in tx.match.waiting:
        tx.match.timeout(seat)
    return True
