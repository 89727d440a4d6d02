"""How a write begins on PostgreSQL, and how to learn its fate if the answer to COMMIT is lost."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from datetime import datetime
from typing import TYPE_CHECKING, Any, NamedTuple

from sqlalchemy import URL
from sqlalchemy.exc import SQLAlchemyError

from data.engine import postgres
from data.engine.transaction import Db

if TYPE_CHECKING:
    from sqlalchemy.ext.asyncio import AsyncEngine

ASK_FOR = 20  # seconds, which is time enough for a server to restart
_PAUSE = 0.2

_ENTER = """
    SELECT pg_advisory_xact_lock{}(hashtextextended('writing', 0)),
        pg_current_xact_id()::text AS number, now() AS began, pg_postmaster_start_time() AS started
"""
# A session whose client has gone may not know it, and could still be handed a late COMMIT.
_END = """
    SELECT pg_terminate_backend(pid, 1000) FROM pg_stat_activity
    WHERE backend_xid = $1::text::xid8::xid AND xact_start = $2
"""
# After a crash, which resets the statistics, a number that never reached the disk is used again.
_STATUS = """
    SELECT pg_xact_status($1::text::xid8),
        pg_postmaster_start_time() = $3 AND coalesce(stats_reset < $2, true)
    FROM pg_stat_bgwriter
"""


class CommitUnknown(OSError):
    """The server was lost during a commit, and cannot say whether the change stands."""


class Ticket(NamedTuple):
    number: str
    began: datetime
    server_started: datetime


@asynccontextmanager
async def writing(engine: "AsyncEngine", url: URL, *, alone: bool) -> AsyncIterator[Db]:
    committing = None
    try:
        async with postgres.writing(engine) as db:
            ticket = await enter(db, alone=alone)
            yield db
            committing = ticket
    except (SQLAlchemyError, OSError) as error:
        # An error from COMMIT may only mean that its answer was lost.
        committed = await stands(url, committing) if committing else False
        if committed is None:
            raise CommitUnknown("the database was lost during a commit") from error
        if not committed:
            raise


async def enter(db: Db, *, alone: bool) -> Ticket:
    """Writers share one lock, which is the first that they take. One who is `alone` has it all."""
    row = (await db.exec_driver_sql(_ENTER.format("" if alone else "_shared"))).one()
    return Ticket(row.number, row.began, row.started)


async def stands(url: URL, ticket: Ticket) -> bool | None:
    """Whether that transaction was committed. None if the server cannot be asked, or cannot say."""
    with suppress(TimeoutError):
        async with asyncio.timeout(ASK_FOR):
            while True:
                with suppress(*postgres.errors()):
                    async with postgres.visiting(url) as connection:
                        return await _ask(connection, ticket)
                await asyncio.sleep(_PAUSE)
    return None


async def _ask(connection: Any, ticket: Ticket) -> bool | None:  # noqa: ANN401
    import asyncpg

    while True:
        try:
            status, same_run = await connection.fetchrow(_STATUS, *ticket)
        except asyncpg.InvalidParameterValueError:  # "in the future": a crash left nothing of it
            return False
        if status == "aborted":
            return False
        if not same_run or status is None:
            return None
        if status == "committed":
            return True
        await connection.execute(_END, ticket.number, ticket.began)
        await asyncio.sleep(_PAUSE)
