"""The rule of a fair clock: it stops while the bot or Discord fails a player that it waits for.

A table is *held* from the moment that such a player could not be shown their turn, or answered,
until a delivery next reaches them. It goes by the table's row alone, so it holds for a game that
no longer replays.
"""

from dataclasses import dataclass

from bot.core.calendar import HOUR, MINUTE
from bot.tables.clocks import stops
from bot.tables.paces import pace_of
from data.engine.transaction import Db
from data.models.tables import Table
from data.tables import posts, tables

PROMPT = 5  # seconds within which showing a turn is not worth giving back
PROMPT_ON_A_TOTAL = 2  # where they add up: less than an increment
# Showing a table again proves nothing to a player who got no answer, so their hold lasts.
AFTER_A_FAILURE, AFTER_AN_ERROR = MINUTE, HOUR


@dataclass(frozen=True)
class Report:
    """How one round of delivery went."""

    version: int  # of the table, as it was delivered
    reported: int  # the version of the round before
    failed_since: float | None = None  # set if it failed a player who is waited for
    retry: bool = False
    not_before: float = 0
    behind: bool = False  # it put off an onlooker's redraw


@dataclass(frozen=True)
class Incident:
    """The bot could not do what a member asked, or with no `user_id` what the time called for."""

    at: float
    user_id: int | None
    error: bool = False  # a fault in the bot, rather than an outage


def waits_for(table: Table, user_id: int) -> bool:
    return any(
        player.user_id == user_id and (player.clock.since is not None or player.invited)
        for player in table.players
    )


def concerns(table: Table, report: Report, now: float) -> bool:
    """Whether a report may stop clocks, keep them stopped or give time back."""
    stopped = table.clock.held_at is not None or report.failed_since is not None
    return stopped or _was_late(table, report, now)


async def store_report(db: Db, table_id: str, report: Report, now: float) -> bool:
    """Returns whether the table has something newer to show."""
    if (before := await tables.load(db, table_id, lock=True)) is None:
        return False
    table = _after(before, report, now)
    if table != before:
        await tables.save(db, table, before, now)
    await posts.mark_shown(db, {table_id: report.version}, [table_id] * report.behind, now)
    if report.retry:
        await posts.retry_later(db, table_id, now, report.not_before)
        return False
    if table.clock.held_at is not None and table.version == report.version:
        # The cause of a refusal may go with no word from anyone.
        when = now + posts.SLOWEST_RETRY if report.failed_since else _held_until(table)
        await posts.retry_later(db, table_id, now, when)
    return table.version != report.version


async def store_failure(db: Db, table_id: str, failure: Incident, now: float) -> None:
    before = await tables.load(db, table_id, lock=True)
    if before is None or not before.running:
        return
    if failure.user_id is not None and not waits_for(before, failure.user_id):
        return
    table = before.copy()
    _hold(table, failure.at)
    if (held_at := table.clock.held_at) is not None:
        refused = failure.error and failure.user_id is not None and table.clock.window is None
        until = now + (AFTER_AN_ERROR if refused else AFTER_A_FAILURE)
        table.clock.held_for = max(table.clock.held_for, until - held_at)
        await tables.save(db, table, before, now)


def _after(before: Table, report: Report, now: float) -> Table:
    table = before.copy()
    if not table.running:
        return table
    if report.failed_since is not None:
        unseen = table.clock.turn_version > report.reported
        _hold(table, _turn_began(table) if unseen else report.failed_since)
    elif table.clock.turn_version <= report.version and now >= _held_until(table):
        if _was_late(table, report, now):
            _hold(table, _turn_began(table))
        stops.release(table, now)
    return table


def _was_late(table: Table, report: Report, now: float) -> bool:
    prompt = PROMPT_ON_A_TOTAL if pace_of(table).total else PROMPT
    return table.clock.turn_version > report.reported and now - _turn_began(table) > prompt


def _held_until(table: Table) -> float:
    return (table.clock.held_at or 0) + table.clock.held_for


def _hold(table: Table, since: float) -> None:
    if table.clock.stopped_at is None:
        table.clock.held_at = max(since, _turn_began(table))


def _turn_began(table: Table) -> float:
    started = (player.clock.since for player in table.players if player.clock.since is not None)
    return max(started, default=table.clock.active_at)
