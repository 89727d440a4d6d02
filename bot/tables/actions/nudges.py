"""A nudge: one more call, a turn, to whoever a slow table is waiting for."""

from bot.core.calendar import HOUR
from bot.tables.actions.requests import present_seat
from bot.tables.clocks import quiet_hours
from bot.tables.lobby import access
from bot.tables.paces import pace_of
from bot.tables.snapshot import Person, TableTransaction
from data.members import blocks, settings
from data.models.tables import NoticeKind, Nudge, Player, Status, Table
from games.core import Quoted, Refusal


def awaited(table: Table, by: int) -> list[Player]:
    """The other members whose turn it is, at a slow table whose clocks run."""
    if table.status is not Status.PLAYING or table.clock.stopped_at or pace_of(table).realtime:
        return []
    others = (each for each in table.players if each.user_id not in (None, by) and not each.away)
    return [player for player in others if player.clock.since is not None]


def may_be_nudged(player: Player) -> bool:
    reminded = player.notice and player.notice.kind is NoticeKind.REMINDER
    return not (player.clock.nudge or reminded)


async def nudge(tx: TableTransaction, person: Person) -> list[str]:
    """Returns their names. It waits out their quiet hours, and never treads on the first call."""
    me = tx.table.players[present_seat(tx, person)]
    await access.check_not_banned(tx.db, [tx.table.club_of(me)], person.id, tx.now)
    if not (late := awaited(tx.table, person.id)):
        raise Refusal("tables.nobody_to_nudge")
    if not (late := list(filter(may_be_nudged, late))):
        raise Refusal("tables.already_nudged")
    members = await settings.load_members(tx.db, [player.user_id or 0 for player in late])
    nudged, deaf = [], await blocks.blockers(tx.db, person.id, members)
    for player, member in zip(late, members.values(), strict=True):
        if quiet_hours.on_holiday(member, tx.now):
            continue
        nudged.append(player.name)
        if member.id in deaf:
            player.clock.nudge = Nudge.SENT  # so that nothing tells of the block
        else:
            called = quiet_hours.awake(member, player.clock.since or tx.now)
            soonest = max(tx.now, called + min(HOUR, tx.pace.warning))
            # A first call that is still to come serves for both.
            player.clock.call_at = player.clock.call_at or quiet_hours.awake(member, soonest)
            player.clock.nudge = Nudge.OWED
    if not nudged:
        raise Refusal(
            "tables.on_holiday", who=Quoted(player.name), until=str(int(member.away_until))
        )
    return nudged
