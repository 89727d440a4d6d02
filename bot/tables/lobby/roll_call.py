"""Whoever `/find` has seated may be looking elsewhere, so a live clock waits for them to answer."""

from bot.core.calendar import MINUTE
from bot.tables.snapshot import TableTransaction
from data.models.tables import Status, Table

FRESH = 5 * MINUTE  # since their last tap, within which they are taken to be there


def enlist(tx: TableTransaction, user_id: int) -> None:
    tx.table.players[tx.require_seat(user_id)].seen_at = tx.now


def note_present(tx: TableTransaction, user_id: int) -> None:
    for player in tx.table.players:
        if player.user_id == user_id and player.seen_at is not None:
            player.invited &= not player.away
            player.seen_at, player.away = tx.now, False


def call(tx: TableTransaction) -> bool:
    """As the game is about to start. Returns whether someone has to answer first."""
    stale = [p for p in tx.table.players if p.seen_at is not None and tx.now - p.seen_at > FRESH]
    if not (stale and tx.pace.realtime):
        return False
    for player in stale:
        player.invited = player.away = True
    tx.table.clock.active_at = tx.now
    return True


def called(table: Table) -> list[int]:
    waiting = table.players if table.status is Status.LOBBY else ()
    return [player.user_id for player in waiting if player.away and player.user_id]
