"""Deadlines, the time bank, and what happens when time runs out."""

from collections.abc import Iterable
from dataclasses import replace

from bot.tables.clocks import notices, quiet_hours, stops, totals, windows
from bot.tables.paces import HURRIED, IDLE, LIVE_CALL, pace_of
from bot.tables.snapshot import TableTransaction
from data.members import settings
from data.models.settings import Member
from data.models.tables import Player, SeatClock, Status, Table
from games.core import Seat


async def update(tx: TableTransaction) -> None:
    """Stop the clocks of those who have played, start the others', and note what is next due."""
    table = tx.table
    if not table.running or tx.starting or tx.new_moves:
        stops.release(table, tx.now)
    if tx.playing:
        await _update_seats(tx, new_window=_update_window(tx))
        stops.pause_if_agreed(tx)
        notices.update(tx)
        table.clock.due_at = min(_moments(tx))
    elif table.running:
        if tx.before is None:
            table.clock.turn_version = 1
        offer_at, closes_at = table.clock.active_at + tx.pace.patience, await _lobby_closes(tx)
        table.clock.due_at = offer_at if offer_at > tx.now and not tx.policy.fixture else closes_at
    elif table.clock.due_at is not None or tx.before is None:
        table.clock.due_at = table.clock.window_ends = table.clock.paused_at = None
        for player in table.players:
            _stop(tx, player)
            player.notice = None
        notices.announce_end(tx)


def expire(tx: TableTransaction, heard: float) -> None:
    """Do what the time calls for.

    Nobody runs out of time after `heard`, when Discord last answered: their move may be waiting
    behind a gateway that has gone silent.
    """
    table, clock = tx.table, tx.table.clock
    if clock.due_at is None or clock.due_at > tx.now or clock.held_at is not None:
        return
    if not tx.playing:
        if max(clock.due_at, clock.active_at + tx.lobby_time) > heard:
            return
        table.status = Status.CANCELLED
        if tx.policy.fixture:  # its event reads who forfeits from the empty seats
            table.players = [player for player in table.players if not player.invited]
        return
    match = tx.match
    if tx.policy.sealed and not table.sealed(tx.now):
        match.unseat(0)
        return
    if clock.paused_at is not None:
        if tx.now >= stops.pause_ends(table):
            stops.resume(tx) if tx.policy.fixture else match.abort()
        return
    idle = heard >= _given_up_at(tx)
    until = tx.now if clock.window_ends else heard  # letting a window pass is no miss
    decision = match.decision(None)
    for seat in match.waiting:
        player = table.players[seat]
        if seat not in match.waiting or match.decision(None) != decision:
            continue  # an earlier seat's time-out has moved the game on
        if idle and seat in tx.present:
            match.unseat(seat)
            clock.active_at = tx.now
        elif (end := _end(tx, player)) and end <= until:
            if not match.window:
                player.clock.bank = 0
                table.drafts.pop(str(player.user_id), None)
            match.timeout(seat)
            _stop(tx, player)


async def _lobby_closes(tx: TableTransaction) -> float:
    """Missing a tournament's check-in is a forfeit, so its time stops while a player rests."""
    clock, seconds = tx.table.clock, tx.lobby_time
    if not tx.policy.fixture or tx.pace.realtime:
        return clock.active_at + seconds
    awaited = [player.user_id for player in tx.table.players if player.invited and player.user_id]
    resting = (await settings.load_members(tx.db, awaited)).values()
    ends = (quiet_hours.after(_at_rest(tx, each), clock.active_at, seconds) for each in resting)
    # Never sooner than was shown: ending one's holidays must not close it at once.
    return max(clock.due_at or 0, clock.active_at + seconds, *ends)


def deadline_of(table: Table, players: Iterable[Player]) -> float | None:
    """The one to show for these players. A clock that has stopped has none."""
    soonest = min((each.clock.deadline for each in players if each.clock.deadline), default=None)
    return (table.clock.window_ends or soonest) if table.clock.stopped_at is None else None


def reschedule(tx: TableTransaction, old: Member, new: Member) -> None:
    """A member's holidays begin or end: their running clock keeps the time that it had left."""
    seat = tx.seat_of(new.id)
    if seat is None or not tx.playing or tx.pace.realtime:
        return
    player, now = tx.table.players[seat], tx.table.clock.stopped_at or tx.now
    old, new = _at_rest(tx, old), _at_rest(tx, new)
    for name in ("deadline", "call_at", "remind_at"):
        if (moment := getattr(player.clock, name)) is not None:
            left = quiet_hours.between(old, now, moment) if moment > now else moment - now
            setattr(player.clock, name, quiet_hours.after(new, now, left))


def _at_rest(tx: TableTransaction, member: Member) -> Member:
    """Holidays hold up an event's match for a check-in's time at most."""
    until = tx.table.opened_at + tx.pace.lobby if tx.policy.fixture else member.away_until
    return replace(member, away_until=min(member.away_until, until))


def _update_window(tx: TableTransaction) -> bool:
    table, window = tx.table, tx.match.window
    number = window.number if window else None
    changed = number != table.clock.window
    if changed:
        seconds = pace_of(table).decision
        timed = window and seconds and (not tx.is_solitary or tx.game.family == "casino")
        table.clock.window, table.clock.hurried = number, False
        table.clock.window_ends = tx.now + seconds if timed else None
    by_member = not changed and any(line.entry.seat in tx.humans for line in tx.new_lines)
    # A robot bets at once, and must not cut the members' time short.
    if window and window.hurried and not table.clock.hurried and (by_member or not tx.has_robots):
        table.clock.hurried = True
        if pace_of(table).realtime and table.clock.window_ends:
            table.clock.window_ends = tx.now + HURRIED
    return changed


async def _update_seats(tx: TableTransaction, *, new_window: bool) -> None:
    match, players, moves = tx.match, tx.table.players, tx.new_moves
    seen = any(event.to is None for line in moves for event in line.events)
    # A secret move leaves the clock running, or the deadline would betray it.
    movers = {line.entry.seat for line in moves} if seen and not match.window else set()
    owing = [seat for seat in tx.present if seat in match.waiting]
    for seat, player in enumerate(players):
        # A leaver's runs until the robot has played, or coming back would wind it up.
        done = seat not in match.waiting or seat in movers or new_window
        if player.clock.since is not None and done:
            _stop(tx, player)
    if tx.pace.total:
        totals.add_increments(tx)
    starting = {seat: tx.humans[seat] for seat in owing if players[seat].clock.since is None}
    live = tx.pace.realtime
    members = {} if live else await settings.load_members(tx.db, starting.values())
    for seat, user_id in starting.items():
        _start(tx, seat, _at_rest(tx, members.get(user_id, Member(user_id))))


def _start(tx: TableTransaction, seat: Seat, member: Member) -> None:
    player, window = tx.table.players[seat], tx.match.window
    player.clock.since, tx.table.clock.turn_version = tx.now, tx.table.version + 1
    if tx.pace.total:
        totals.start(tx, player)
    if tx.is_solitary:
        return
    if tx.pace.realtime:
        player.clock.call_at = None if window else tx.now + LIVE_CALL
    elif not (notices.has_just_played(tx, seat) or _only_rides(tx, seat)):
        player.clock.call_at = quiet_hours.awake(member, tx.now)
    if (pace := tx.pace).decision and not window:
        player.clock.deadline = quiet_hours.after(member, tx.now, pace.decision)
        player.clock.remind_at = quiet_hours.after(member, tx.now, pace.decision - pace.warning)
    elif not (pace.decision or pace.total):
        # With no clock, it is the reminder that sets a deadline.
        longest = pace.lobby if tx.policy.fixture else IDLE
        player.clock.remind_at = quiet_hours.awake(member, tx.now + longest - pace.warning)


def _only_rides(tx: TableTransaction, seat: Seat) -> bool:
    window = tx.match.window
    return window is not None and window.under_way and seat in windows.onlookers(tx)


def _stop(tx: TableTransaction, player: Player) -> None:
    deadline, now = player.clock.deadline, tx.table.clock.paused_at or tx.now
    spare = deadline - now if deadline else 0
    kept = spare if tx.pace.total else min(0, spare)
    player.clock = SeatClock(bank=max(0, player.clock.bank + kept))
    if not player.away:
        player.notice = None


def _end(tx: TableTransaction, player: Player) -> float | None:
    own = player.clock.deadline and player.clock.deadline + player.clock.bank
    return tx.table.clock.window_ends or own


def _given_up_at(tx: TableTransaction) -> float:
    """An idle table is lost, though not while holidays hold a deadline beyond that day."""
    table = tx.table
    deadlines = (_end(tx, player) or (player.clock.remind_at or 0) + 1 for player in table.players)
    return max([table.clock.active_at + IDLE, *deadlines])


def _moments(tx: TableTransaction) -> list[float]:
    table = tx.table
    end = _given_up_at(tx) if table.clock.paused_at is None else stops.pause_ends(table)
    moments: list[float | None] = [end, table.sealed_until, windows.last_call(tx)]
    if claim := table.pending_claim:
        moments.append(claim.until)
    if tx.robot_to_move:
        moments.append(table.clock.active_at)  # overdue, so that a restart sets the robot off
    for player in table.players:
        if player.clock.since is not None and table.clock.paused_at is None:
            moments += (player.clock.call_at, player.clock.remind_at, _end(tx, player))
    return [moment for moment in moments if moment is not None]
