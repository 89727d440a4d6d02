"""A pause, which every member present has to ask for, and any of them may end."""

from bot.core.calendar import MINUTE
from bot.tables.actions.requests import forget_refusals, present_seat
from bot.tables.clocks import stops
from bot.tables.clocks.notices import call_for_answers
from bot.tables.snapshot import Person, TableTransaction
from games.core import Refusal


def ask_pause(tx: TableTransaction, person: Person) -> None:
    """The table stops once every member present has asked."""
    seat = present_seat(tx, person)
    if tx.table.clock.paused_at is not None:
        raise Refusal("tables.already_paused")
    if tx.is_solitary and tx.table.clock.window_ends is None and not tx.pace.total:
        raise Refusal("tables.no_clock")
    if stops.pause_allowance(tx.table) < MINUTE:
        raise Refusal("tables.no_pause_left")
    tx.table.players[seat].wants_pause = True
    forget_refusals(tx)
    call_for_answers(tx)


def play_on(tx: TableTransaction, person: Person) -> None:
    """End a pause, or turn down the offer of one."""
    seat = present_seat(tx, person)
    me = tx.table.players[seat]
    if tx.table.clock.paused_at is None and not me.wants_pause:
        if not any(player.wants_pause for player in tx.table.players):
            raise Refusal("tables.not_paused")
        me.declined = "pause"
    stops.resume(tx, by=seat)
    for player in tx.table.players:
        player.wants_pause = False


def toggle_pause(tx: TableTransaction, person: Person) -> None:
    (ask_pause if tx.table.clock.paused_at is None else play_on)(tx, person)
