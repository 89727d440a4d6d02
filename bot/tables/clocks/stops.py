"""Clocks that a pause or a hold has stopped, and the time that is given back when it ends."""

from bot.tables.kinds import POLICIES
from bot.tables.paces import IDLE, LIVE, PACES, pace_of
from bot.tables.snapshot import TableTransaction
from data.models.tables import Table
from games.core import Seat


def pause_if_agreed(tx: TableTransaction) -> None:
    """The last one who had not asked may have agreed, or left."""
    table = tx.table
    wishes = [table.players[seat].wants_pause for seat in tx.present]
    if table.clock.paused_at is None and wishes and all(wishes):
        release(table, tx.now)
        table.clock.paused_at = tx.now
        for player in table.players:
            player.notice = None


def pause_allowance(table: Table) -> float:
    """The seconds that a pause may last. An event's match has a check-in's time for all of them."""
    rationed = POLICIES[table.kind].fixture
    return pace_of(table).lobby - table.clock.paused_for if rationed else IDLE


def pause_ends(table: Table) -> float:
    """When an event's match goes on by itself, and any other game is closed early."""
    assert table.clock.paused_at is not None
    return table.clock.paused_at + pause_allowance(table)


def resume(tx: TableTransaction, by: Seat | None = None) -> None:
    """End a pause, give back the time that it took, and call those whose clock starts again."""
    table = tx.table
    if table.clock.paused_at is None:
        return
    lost, table.clock.paused_at = tx.now - table.clock.paused_at, None
    table.clock.paused_for += lost
    _give_back(table, lost, tx.now)
    for seat, player in enumerate(table.players):
        player.wants_pause = False
        if player.clock.since is not None:
            player.clock.since, table.clock.turn_version = tx.now, table.version + 1
            if seat != by and player.clock.deadline is not None:
                player.clock.call_at = tx.now


def release(table: Table, now: float) -> None:
    """End a hold, and give back the time that it took."""
    if table.clock.held_at is None:
        return
    lost, table.clock.held_at, table.clock.held_for = max(0, now - table.clock.held_at), None, 0
    _give_back(table, lost, now)
    if lost > PACES[LIVE].decision and pace_of(table).realtime:  # by now they have looked away
        for player in table.players:
            if player.clock.deadline is not None:
                player.clock.call_at = table.clock.due_at = now


def _give_back(table: Table, seconds: float, now: float) -> None:
    table.clock.active_at = min(now, table.clock.active_at + seconds)
    table.clock.due_at = table.clock.due_at and table.clock.due_at + seconds
    table.clock.window_ends = table.clock.window_ends and table.clock.window_ends + seconds
    for player in table.players:
        for name in ("since", "deadline", "call_at", "remind_at"):
            if (moment := getattr(player.clock, name)) is not None:
                setattr(player.clock, name, moment + seconds)
