"""Paces, deadlines, the time bank, calls to play, and what happens when time runs out."""

from collections.abc import Iterable
from dataclasses import dataclass

from bot.tables import rest
from bot.tables.session import MOVES, Work
from data import preferences
from data.preferences import Member
from data.tables import Player, Status, Table
from games.core import Seat
from games.core.record import Kind

MINUTE, HOUR, DAY = 60, 3600, 86_400
IDLE = 30 * DAY
LIVE_CALL = 20  # idle seconds before a player at a live table is pinged
HURRIED = 25  # seconds left to a live window once something has happened in it
ASKED = "asked"  # the notice of a request


def day_of(now: float) -> int:
    """Daily jetons, caps and puzzles start anew at midnight UTC."""
    return int(now // DAY)


@dataclass(frozen=True)
class Pace:
    """Seconds: for a decision, in the bank for late moves, from reminder to deadline, to gather."""

    decision: int
    bank: int
    warning: int
    lobby: int


PACES = {
    "live": Pace(2 * MINUTE, MINUTE, 30, 20 * MINUTE),
    "relaxed": Pace(HOUR, 15 * MINUTE, 15 * MINUTE, 6 * HOUR),
    "daily": Pace(DAY, 6 * HOUR, 4 * HOUR, 2 * DAY),
    "slow": Pace(3 * DAY, 12 * HOUR, 12 * HOUR, 6 * DAY),
    "free": Pace(0, 0, 3 * DAY, 6 * DAY),
}


async def wind(work: Work) -> None:
    """Stop the clocks of those who have played, start the others', and note what is next due."""
    table = work.table
    if not table.running or work.starting or any(e.entry.kind in MOVES for e in work.new_lines):
        release(table, work.now)
    if work.playing:
        await _wind_seats(work, new_window=_wind_window(work))
        _pause_if_agreed(work)
        _note_absences(work)
        _note_answers(work)
        if table.stopped_at is None:
            _ring(work)
        table.due_at = min(_moments(work))
    elif table.running:
        if work.before is None:
            table.turn_version = 1
        table.due_at = await _lobby_closes(work)
    elif table.due_at is not None or work.before is None:
        table.due_at = table.window_ends = table.paused_at = None
        for seat, player in enumerate(table.players):
            _stop(player, work.now)
            if _hears_of_the_end(work, seat):
                player.notice = f"over/{table.version}"


def expire(work: Work, heard: float) -> None:
    """Do what the time calls for.

    Nobody runs out of time after `heard`, when Discord last answered: their move may be waiting
    behind a gateway that has gone silent.
    """
    table = work.table
    if table.due_at is None or table.due_at > work.now or table.held_at is not None:
        return
    if not work.playing:
        if table.due_at > heard:
            return
        table.status = Status.CANCELLED
        if table.tournament:  # which reads who forfeits from the empty seats
            table.players = [player for player in table.players if not player.invited]
        return
    match = work.match
    if table.private and not table.sealed(work.now):
        match.unseat(0)
        return
    if table.paused_at is not None:
        if work.now >= pause_ends(table):
            resume(work) if table.tournament else match.abort()
        return
    idle = heard >= _given_up_at(work)
    until = work.now if match.window else heard  # letting a window pass is no miss
    decision = match.decision(None)
    for seat in match.waiting:
        player = table.players[seat]
        if seat not in match.waiting or match.decision(None) != decision:
            continue  # an earlier seat's time-out has moved the game on
        if idle and seat in work.present:
            match.unseat(seat)
            table.active_at = work.now
        elif (end := _end(work, player)) and end <= until:
            if not match.window:
                player.bank = 0
                table.drafts.pop(str(player.user_id), None)
            match.timeout(seat)
            _stop(player, work.now)


async def _lobby_closes(work: Work) -> float:
    """Missing a tournament's check-in is a forfeit, so its time stops while a player rests."""
    table, seconds = work.table, PACES[work.table.pace].lobby
    if not table.tournament or table.pace == "live":
        return table.active_at + seconds
    awaited = [player.user_id for player in table.players if player.invited and player.user_id]
    resting = (await preferences.load_members(work.db, awaited)).values()
    ends = (rest.after(member, table.active_at, seconds) for member in resting)
    # Never sooner than was shown: ending one's holidays must not close it at once.
    return max(table.due_at or 0, table.active_at + seconds, *ends)


def _pause_if_agreed(work: Work) -> None:
    """The last one who had not asked may have agreed, or left."""
    table = work.table
    wishes = [table.players[seat].wants_pause for seat in work.present]
    if table.paused_at is None and wishes and all(wishes):
        release(table, work.now)
        table.paused_at = work.now
        for player in table.players:
            player.notice = ""


def pause_allowance(table: Table) -> float:
    """The seconds that a pause may last. An event's match has a check-in's time for all of them."""
    return PACES[table.pace].lobby - table.paused_for if table.tournament else IDLE


def pause_ends(table: Table) -> float:
    """When an event's match goes on by itself, and any other game is closed early."""
    assert table.paused_at is not None
    return table.paused_at + pause_allowance(table)


def resume(work: Work, by: Seat | None = None) -> None:
    """End a pause, give back the time that it took, and call those whose clock starts again."""
    table = work.table
    if table.paused_at is None:
        return
    lost, table.paused_at = work.now - table.paused_at, None
    table.paused_for += lost
    _give_back(table, lost, work.now)
    for seat, player in enumerate(table.players):
        player.wants_pause = False
        if player.since is not None:
            player.since, table.turn_version = work.now, table.version + 1
            if seat != by and player.deadline is not None:
                player.call_at = work.now


def release(table: Table, now: float) -> None:
    """End a hold, and give back the time that it took."""
    if table.held_at is None:
        return
    lost, table.held_at, table.stuck = max(0, now - table.held_at), None, False
    _give_back(table, lost, now)
    if lost > PACES[table.pace].decision:  # by now they have looked away
        for player in table.players:
            if player.deadline is not None and player.notice:
                player.call_at = table.due_at = now


def _give_back(table: Table, seconds: float, now: float) -> None:
    table.active_at = min(now, table.active_at + seconds)
    table.due_at = table.due_at and table.due_at + seconds
    table.window_ends = table.window_ends and table.window_ends + seconds
    for player in table.players:
        for name in ("since", "deadline", "call_at", "remind_at"):
            if (moment := getattr(player, name)) is not None:
                setattr(player, name, moment + seconds)


def deadline_of(table: Table, players: Iterable[Player]) -> float | None:
    """The one to show for these players. A clock that has stopped has none."""
    if table.stopped_at is not None:
        return None
    return table.window_ends or min((p.deadline for p in players if p.deadline), default=None)


def reschedule(work: Work, old: Member, new: Member) -> None:
    """A member's holidays begin or end: their running clock keeps the time that it had left."""
    seat = work.seat_of(new.id)
    if seat is None or not work.playing or work.table.pace == "live":
        return
    player, now = work.table.players[seat], work.table.stopped_at or work.now
    for name in ("deadline", "call_at", "remind_at"):
        if (moment := getattr(player, name)) is not None:
            left = rest.between(old, now, moment) if moment > now else moment - now
            setattr(player, name, rest.after(new, now, left))


def _wind_window(work: Work) -> bool:
    table, window = work.table, work.match.window
    number = window.number if window else None
    changed = number != table.window
    if changed:
        seconds = PACES[table.pace].decision
        timed = window and seconds and (len(work.humans) > 1 or work.game.family == "casino")
        table.window, table.hurried = number, False
        table.window_ends = work.now + seconds if timed else None
    by_member = not changed and any(line.entry.seat in work.humans for line in work.new_lines)
    # A robot bets at once, and must not cut the members' time short.
    if window and window.hurried and not table.hurried and (by_member or not work.has_robots):
        table.hurried = True
        if table.pace == "live" and table.window_ends:
            table.window_ends = work.now + HURRIED
    return changed


async def _wind_seats(work: Work, *, new_window: bool) -> None:
    match, players = work.match, work.table.players
    moves = [line for line in work.new_lines if line.entry.kind in MOVES]
    seen = any(event.to is None for line in moves for event in line.events)
    # A secret move leaves the clock running, or the deadline would betray it.
    movers = {line.entry.seat for line in moves} if seen and not match.window else set()
    owing = [seat for seat in work.present if seat in match.waiting]
    for seat, player in enumerate(players):
        if player.since is not None and (seat not in owing or seat in movers or new_window):
            _stop(player, work.now)
    starting = {seat: work.humans[seat] for seat in owing if players[seat].since is None}
    live = work.table.pace == "live"
    members = {} if live else await preferences.load_members(work.db, starting.values())
    for seat, user_id in starting.items():
        _start(work, seat, members.get(user_id, Member(user_id)))


def _note_absences(work: Work) -> None:
    """Whoever loses their seat to a robot is told, since no turn will call them again."""
    present = work.present
    for seat in work.humans:
        player = work.table.players[seat]
        if player.away != (seat not in present):
            player.away = not player.away
            replaced = seat in work.match.absent and not _has_just_played(work, seat)
            player.notice = f"away/{work.table.version}" if replaced else ""


def owes_answer(table: Table, seat: Seat) -> bool:
    """Whether another player's request, for a takeback or a pause, waits on this seat."""
    pausing = table.paused_at is None and any(player.wants_pause for player in table.players)
    return table.takeback not in (None, seat) or (pausing and not table.players[seat].wants_pause)


def call_for_answers(work: Work) -> None:
    """At a slow table, those who are not on turn have no other reason to come and look."""
    if work.table.pace != "live":
        for seat in work.present:
            player = work.table.players[seat]
            if player.since is None and owes_answer(work.table, seat):
                player.notice = ASKED


def _note_answers(work: Work) -> None:
    """A withdrawn request keeps its notice until the next move, or asking anew would ping anew."""
    for seat, player in enumerate(work.table.players):
        settled = player.declined or player.wants_pause or work.new_lines
        if player.notice == ASKED and settled and not owes_answer(work.table, seat):
            player.notice = ""


def _start(work: Work, seat: Seat, member: Member) -> None:
    player, window = work.table.players[seat], work.match.window
    player.since, work.table.turn_version = work.now, work.table.version + 1
    if len(work.humans) == 1:
        return
    if work.table.pace == "live":
        player.call_at = None if window else work.now + LIVE_CALL
    elif not _has_just_played(work, seat):
        player.call_at = rest.awake(member, work.now)
    if window:
        return
    if (pace := PACES[work.table.pace]).decision:
        player.deadline = rest.after(member, work.now, pace.decision)
        player.remind_at = rest.after(member, work.now, pace.decision - pace.warning)
    else:
        # With no clock, it is the reminder that sets a deadline.
        longest = pace.lobby if work.table.tournament else IDLE
        player.remind_at = rest.awake(member, work.now + longest - pace.warning)


def _stop(player: Player, now: float) -> None:
    if player.deadline is not None and now > player.deadline:
        player.bank = max(0, player.bank - (now - player.deadline))
    player.since = player.deadline = player.call_at = player.remind_at = None
    player.notice = ""


def _ring(work: Work) -> None:
    for player in work.table.players:
        if player.call_at is not None and player.call_at <= work.now:
            player.call_at, player.notice = None, f"turn/{work.table.version}"
        if player.remind_at is not None and player.remind_at <= work.now:
            player.remind_at, player.notice = None, f"reminder/{work.table.version}"
            player.deadline = player.deadline or work.now + PACES[work.table.pace].warning


def _end(work: Work, player: Player) -> float | None:
    if work.match.window:
        return work.table.window_ends
    return None if player.deadline is None else player.deadline + player.bank


def _given_up_at(work: Work) -> float:
    """An idle table is lost, though not while holidays hold a deadline beyond that day."""
    table = work.table
    deadlines = (_end(work, player) or (player.remind_at or 0) + 1 for player in table.players)
    return max([table.active_at + IDLE, *deadlines])


def _moments(work: Work) -> list[float]:
    table = work.table
    end = _given_up_at(work) if table.paused_at is None else pause_ends(table)
    moments: list[float | None] = [end, table.sealed_until]
    if work.robot_to_move:
        moments.append(table.active_at)  # overdue, so that a restart sets the robot off
    if table.paused_at is None:
        for player in table.players:
            if player.since is not None:
                moments += (player.call_at, player.remind_at, _end(work, player))
    return [moment for moment in moments if moment is not None]


def _has_just_played(work: Work, seat: Seat) -> bool:
    chosen = (Kind.MOVE, Kind.JOIN, Kind.LEAVE, Kind.LAST, Kind.RETURN, Kind.DRAW)
    return any(line.entry.seat == seat and line.entry.kind in chosen for line in work.new_lines)


def _hears_of_the_end(work: Work, seat: Seat) -> bool:
    slow = work.table.pace != "live" and work.started is not None and len(work.humans) > 1
    return slow and seat in work.humans and not _has_just_played(work, seat)
