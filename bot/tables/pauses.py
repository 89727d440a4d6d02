"""A pause, which every member present has to ask for, and any of them may end."""

from bot.tables import clocks, moves
from bot.tables.requests import forget_refusals
from bot.tables.session import Person, Work
from games.core import Refusal, Seat


def ask_pause(work: Work, person: Person) -> None:
    """The table stops once every member present has asked."""
    seat = _present_seat(work, person)
    if work.table.paused_at is not None:
        raise Refusal("tables.already_paused")
    if len(work.humans) == 1 and work.table.window_ends is None:
        raise Refusal("tables.no_clock")
    if clocks.pause_allowance(work.table) < clocks.MINUTE:
        raise Refusal("clocks.no_pause_left")
    work.table.players[seat].wants_pause = True
    forget_refusals(work)
    clocks.call_for_answers(work)


def play_on(work: Work, person: Person) -> None:
    """End a pause, or turn down the offer of one."""
    seat = _present_seat(work, person)
    me = work.table.players[seat]
    if work.table.paused_at is None and not me.wants_pause:
        if not any(player.wants_pause for player in work.table.players):
            raise Refusal("tables.not_paused")
        me.declined = "pause"
    clocks.resume(work, by=seat)
    for player in work.table.players:
        player.wants_pause = False


def toggle_pause(work: Work, person: Person) -> None:
    (ask_pause if work.table.paused_at is None else play_on)(work, person)


def _present_seat(work: Work, person: Person) -> Seat:
    if work.match.outcome:
        raise Refusal("core.over")
    if (seat := moves.seat_of(work, person)) not in work.present:
        raise Refusal("core.not_seated")
    return seat
