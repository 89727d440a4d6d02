"""What is particular to PostgreSQL."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from typing import TYPE_CHECKING, Any

from sqlalchemy import URL, event
from sqlalchemy.exc import DisconnectionError
from sqlalchemy.pool import ConnectionPoolEntry

from data.engine.transaction import Db
from data.engine.url import Unusable

if TYPE_CHECKING:
    from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine

OLDEST = 14  # for idle_session_timeout
POOL = 15  # connections, which stay open: a new one costs a login, and has no prepared statement
CONNECT_WITHIN = 10  # seconds
LOCK_WITHIN = 5  # seconds; else the clicks on one locked table would take up the whole pool
SILENCE = 60  # seconds after which the server drops a frozen process, and its locks

# Each end must notice that the other's machine has vanished, or it would wait for hours.
_IDLE, _INTERVAL, _PROBES = 15, 5, 3  # the server's end, by TCP
WATCH_EVERY = 15  # seconds; this end, since asyncpg has no option for TCP's keepalives


def engine(url: URL) -> "AsyncEngine":
    from sqlalchemy.ext.asyncio import create_async_engine  # 7 MB, which SQLite is spared

    made = create_async_engine(
        "postgresql+asyncpg://",
        async_creator=partial(connect, url),
        hide_parameters=True,
        isolation_level="READ COMMITTED",  # whatever the server's default: locks rely on it
        pool_size=POOL,
        max_overflow=0,
    )
    event.listen(made.sync_engine, "connect", _note_session)
    event.listen(made.sync_engine, "checkout", partial(_check_out, url))
    event.listen(made.sync_engine, "checkin", _check_in)
    return made


@asynccontextmanager
async def reading(engine: "AsyncEngine") -> AsyncIterator[Db]:
    async with engine.connect() as connection:
        # A reader sees one moment, as on SQLite, whatever is committed between its queries.
        await connection.execution_options(isolation_level="REPEATABLE READ")
        yield _through(connection)


@asynccontextmanager
async def writing(engine: "AsyncEngine") -> AsyncIterator[Db]:
    async with engine.begin() as connection:
        yield _through(connection)


def _through(connection: "AsyncConnection") -> Db:
    assert connection.sync_connection is not None
    return Db(connection.sync_connection, connection.run_sync)


async def connect(url: URL) -> Any:  # noqa: ANN401
    """A bare asyncpg connection. asyncpg reads the address itself, `sslmode` and all."""
    import asyncpg

    dsn = url.set(drivername="postgresql").render_as_string(hide_password=False)
    try:
        connection = await asyncpg.connect(dsn, timeout=CONNECT_WITHIN)
        await connection.execute(
            f"SET tcp_keepalives_idle = {_IDLE}; SET tcp_keepalives_interval = {_INTERVAL};"
            f"SET tcp_keepalives_count = {_PROBES}; SET lock_timeout = '{LOCK_WITHIN}s';"
            f"SET idle_in_transaction_session_timeout = '{SILENCE}s'"
        )
    except TimeoutError as error:
        raise ConnectionError(f"no answer in {CONNECT_WITHIN} seconds") from error
    except FileNotFoundError as error:  # which does not say what file
        raise ConnectionError("a certificate, key or socket that it names is missing") from error
    except errors() as error:
        # A server that is starting or full must pass for an outage, not for a table's fault.
        raise ConnectionError(str(error)) from error
    return connection


@asynccontextmanager
async def visiting(url: URL) -> AsyncIterator[Any]:
    """A bare connection for a question or two, when those of the pool cannot be trusted."""
    connection = await connect(url)
    try:
        yield connection
    finally:
        connection.terminate()


def errors() -> tuple[type[Exception], ...]:
    """What asyncpg raises, a bad port or address included. They have no common base."""
    import asyncpg

    own = asyncpg.PostgresError, asyncpg.InterfaceError, asyncpg.InternalClientError
    return *own, OSError, OverflowError, ValueError


async def check_server(db: Db) -> None:
    version = (db.dialect.server_version_info or (OLDEST,))[0]
    if int(version) < OLDEST:
        raise Unusable(f"This is PostgreSQL {version}, and Mallette needs {OLDEST} or later.")
    encoding = (await db.exec_driver_sql("SHOW server_encoding")).scalar()
    if encoding not in ("UTF8", "SQL_ASCII"):  # the latter keeps whatever bytes it is given
        raise Unusable(
            f"The database is in {encoding}, which cannot hold every player's name. "
            "Make one with `createdb --encoding UTF8 --locale C --template template0`."
        )


async def take_time(db: Db) -> None:
    """Lift the limits that suit a click, until the transaction ends."""
    if db.dialect.name == "postgresql":
        for limit in ("lock_timeout", "idle_in_transaction_session_timeout"):
            await db.exec_driver_sql(f"SET LOCAL {limit} = 0")


def _note_session(connection: Any, record: ConnectionPoolEntry) -> None:  # noqa: ANN401
    ask = "SELECT pg_backend_pid()"  # the one given at login would be a pooler's own
    record.info["pid"] = connection.run_async(lambda bare: bare.fetchval(ask))


def _check_out(url: URL, connection: Any, record: ConnectionPoolEntry, _proxy: object) -> None:  # noqa: ANN401
    # asyncpg knows without a query that the server has hung up. The pool then makes another.
    if connection.driver_connection.is_closed():
        raise DisconnectionError("the server has closed this connection")
    watch = _watch(url, connection.driver_connection, record.info["pid"])
    record.info["watch"] = asyncio.create_task(watch)


def _check_in(_connection: object, record: ConnectionPoolEntry) -> None:
    if watch := record.info.pop("watch", None):
        watch.cancel()


async def _watch(url: URL, connection: Any, pid: int) -> None:  # noqa: ANN401
    """Hang up a connection in use once its session is gone. A slow query is left to run."""
    while not connection.is_closed():
        await asyncio.sleep(WATCH_EVERY)
        if not await _has_session(url, pid):
            connection.terminate()


async def _has_session(url: URL, pid: int) -> bool:
    import asyncpg

    try:
        async with asyncio.timeout(CONNECT_WITHIN), visiting(url) as other:
            return bool(await other.fetchval("SELECT 1 FROM pg_stat_activity WHERE pid = $1", pid))
    except errors() as error:
        return isinstance(error.__cause__, asyncpg.TooManyConnectionsError)  # full, but there
