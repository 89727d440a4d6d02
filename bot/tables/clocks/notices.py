"""Which notice each player is owed. `bot/chat/texts/table/notices.*.ftl` words them."""

from bot.tables.snapshot import TableTransaction
from data.members import blocks
from data.models.tables import Notice, NoticeKind, Nudge, Table, Vote
from games.core import Seat
from games.core.record import Kind

ASKED = Notice(NoticeKind.ASKED)


def update(tx: TableTransaction) -> None:
    _note_absences(tx)
    _note_answers(tx)
    if tx.table.clock.stopped_at is None:
        _call_those_due(tx)


def announce_end(tx: TableTransaction) -> None:
    """At a slow table, to those who did not bring it about."""
    if tx.started and not tx.pace.realtime and len(tx.humans) > 1:
        for seat in (seat for seat in tx.humans if not has_just_played(tx, seat)):
            tx.table.players[seat].notice = Notice(NoticeKind.OVER, tx.table.version)


def _note_absences(tx: TableTransaction) -> None:
    """Whoever loses their seat to a robot is told, since no turn will call them again."""
    present = tx.present
    for seat in tx.humans:
        player = tx.table.players[seat]
        if player.away != (seat not in present):
            player.away = not player.away
            replaced = seat in tx.match.absent and not has_just_played(tx, seat)
            player.notice = Notice(NoticeKind.AWAY, tx.table.version) if replaced else None


def owes_answer(table: Table, seat: Seat) -> bool:
    """Whether another player's request waits on this seat."""
    if table.ending and table.players[seat].vote != Vote.YES:
        return True
    if (claim := table.pending_claim) and seat not in claim.agreed:
        return True
    pausing = table.clock.paused_at is None and any(player.wants_pause for player in table.players)
    return table.takeback not in (None, seat) or (pausing and not table.players[seat].wants_pause)


def call_for_answers(tx: TableTransaction) -> None:
    """At a slow table, those who are not on turn have no other reason to come and look."""
    if not tx.pace.realtime:
        for seat in tx.present:
            player = tx.table.players[seat]
            if player.clock.since is None and owes_answer(tx.table, seat):
                player.notice = ASKED


async def spare_blockers(tx: TableTransaction) -> None:
    """A request from a member whom they have blocked shows on the board, and calls nobody."""
    before = tx.before.table.players if tx.before else []
    for seat, (old, player) in enumerate(zip(before, tx.table.players, strict=False)):
        if player.notice == ASKED != old.notice:
            asking = (n for s, n in tx.humans.items() if s != seat and not owes_answer(tx.table, s))
            if any([await blocks.blockers(tx.db, each, [tx.humans[seat]]) for each in asking]):
                player.notice = old.notice


def _note_answers(tx: TableTransaction) -> None:
    """A withdrawn request keeps its notice until the next move, or asking anew would ping anew."""
    for seat, player in enumerate(tx.table.players):
        settled = player.declined or player.wants_pause or tx.new_moves
        if player.notice == ASKED and settled and not owes_answer(tx.table, seat):
            player.notice = None


def _call_those_due(tx: TableTransaction) -> None:
    for player in tx.table.players:
        clock = player.clock
        if clock.call_at is not None and clock.call_at <= tx.now:
            kind = NoticeKind.NUDGE if clock.nudge == Nudge.OWED else NoticeKind.TURN
            clock.call_at, player.notice = None, Notice(kind, tx.table.version)
            clock.nudge = clock.nudge and Nudge.SENT
        if clock.remind_at is not None and clock.remind_at <= tx.now:
            clock.remind_at, player.notice = None, Notice(NoticeKind.REMINDER, tx.table.version)
            if clock.nudge == Nudge.OWED:  # it would only replace a more pressing notice
                clock.call_at, clock.nudge = None, Nudge.SENT
            clock.deadline = clock.deadline or tx.now + tx.pace.warning


def has_just_played(tx: TableTransaction, seat: Seat) -> bool:
    """In person, so that they need no notice; unless a move chosen ahead has answered theirs."""
    chosen = (Kind.MOVE, Kind.JOIN, Kind.LEAVE, Kind.LAST, Kind.RETURN, Kind.DRAW)
    entries = [line.entry for line in tx.new_lines]
    if any(each.ahead and each.seat != seat for each in entries):
        return False
    return any(each.seat == seat and each.kind in chosen and not each.ahead for each in entries)
