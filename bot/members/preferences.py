"""Changes to a member's own choices, and what they do to the tables at which they sit."""

from dataclasses import replace
from datetime import UTC, datetime

from bot.core.calendar import DAY
from bot.core.moments import read_hours
from bot.core.zones import read_zone
from bot.members.store import MemberStore
from bot.tables.clocks import deadlines
from bot.tables.lobby import seating
from bot.tables.snapshot import TableTransaction
from bot.tables.store import TableStore
from data.models.settings import Member
from games.core import Refusal

MOST_QUIET_HOURS = 10
HOLIDAYS_A_YEAR = 30


async def exclude(members: MemberStore, store: TableStore, user_id: int, days: int) -> float:
    """Keep the member from every casino, and cash them out. It is never cut short."""
    until = store.storage.clock() + days * DAY
    member = await members.change(
        user_id, lambda old: replace(old, excluded_until=max(old.excluded_until, until))
    )

    def cash_out(tx: TableTransaction) -> None:
        if tx.game.family != "casino" or (seat := tx.seat_of(user_id)) is None:
            return
        if not tx.started:
            seating.leave(tx, user_id)
        elif tx.match.is_open:
            tx.match.leave(seat)
        elif tx.match.buy_in:  # a stand-in would go on holding the bank with their jetons
            tx.match.abort()

    await store.change_each(await store.of_member(user_id), cash_out)
    return member.excluded_until


def holidays_left(member: Member, now: float) -> int:
    return HOLIDAYS_A_YEAR - (member.holidays_taken if member.holiday_year == _year(now) else 0)


async def take_holidays(members: MemberStore, store: TableStore, user_id: int, days: int) -> Member:
    """So many days from now, in place of any under way, whose whole days left are given back."""
    now, before = store.storage.clock(), []

    def edit(member: Member) -> Member:
        before.append(member)
        unused = int(max(0, member.away_until - now) // DAY)
        left = min(HOLIDAYS_A_YEAR, holidays_left(member, now) + unused)
        if days > left:
            raise Refusal("tables.holidays_spent", left=left)
        away = replace(member, away_from=now, away_until=now + days * DAY)
        return replace(away, holiday_year=_year(now), holidays_taken=HOLIDAYS_A_YEAR - left + days)

    member = await members.change(user_id, edit)
    theirs = await store.of_member(user_id)
    await store.change_each(theirs, lambda tx: deadlines.reschedule(tx, before[0], member))
    return member


def with_hours(member: Member, zone: str, quiet: str) -> Member:
    """As typed: `Paris`, `23-7`. Running clocks keep their deadlines, lest one stall by it."""
    member = replace(member, zone=read_zone(zone), zone_chosen=True)
    if (span := read_hours(quiet)) is None:
        return replace(member, quiet_hours=0)
    start, hours = span
    if hours > MOST_QUIET_HOURS:
        raise Refusal("tables.quiet_too_long", hours=hours, most=MOST_QUIET_HOURS)
    return replace(member, quiet_from=start, quiet_hours=hours)


def _year(now: float) -> int:
    return datetime.fromtimestamp(now, UTC).year
