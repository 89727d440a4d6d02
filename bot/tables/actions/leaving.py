"""What comes of giving up a seat, by choice or by the clock."""

from enum import StrEnum, auto

from bot.tables.snapshot import TableSnapshot, TableTransaction
from games.core import Seat
from games.core.record import Kind

_GONE = (Kind.LEAVE, Kind.TIMEOUT, Kind.MISS)


class Consequence(StrEnum):
    CASH_OUT = auto()
    CALL_OFF = auto()
    FORFEIT = auto()  # an event's match, lost but not rated
    WIN = auto()
    DRAW = auto()
    LOSS = auto()
    STOP = auto()  # no other member plays
    STAND_IN = auto()


def consequence(snapshot: TableSnapshot, seat: Seat) -> Consequence:
    """What leaving now would do, or the refusal that it would meet."""
    after = snapshot.match.copy()
    after.leave(seat)
    if snapshot.policy.fixture:
        after.walk_over()
    if after.is_open:
        return Consequence.CASH_OUT
    if not after.begun:
        return Consequence.FORFEIT if snapshot.policy.fixture else Consequence.CALL_OFF
    if after.outcome is None:
        return Consequence.STAND_IN if snapshot.present != [seat] else Consequence.STOP
    if after.players == 1:
        return Consequence.STOP
    if after.outcome.drawn:
        return Consequence.DRAW
    return Consequence.WIN if seat in after.outcome.winners else Consequence.LOSS


def call_off_if_early(tx: TableTransaction) -> None:
    """Nobody has seen anything to run from, so a seat given up in this change loses nothing.

    An event's match needs a winner, and is forfeited.
    """
    entries = [line.entry for line in tx.new_lines]
    gone = next((entry for entry in entries if entry.kind in _GONE), None)
    if tx.match.begun or gone is None or gone.seat is None:
        return
    if tx.policy.fixture and gone.kind is not Kind.MISS:
        return
    assert tx.before is not None
    earlier = [str(entry) for entry in entries[: entries.index(gone)]]
    tx.match_or_none = tx.before.match.followed_by(earlier)
    if tx.policy.fixture:
        tx.match.unseat(gone.seat)
    else:
        tx.match.call_off()  # its line of the record names nobody
        tx.table.players[gone.seat].exit_reason = "left" if gone.kind is Kind.LEAVE else "timed_out"
