"""A transaction as queries use it, on either database."""

from collections.abc import AsyncIterator, Awaitable, Callable, Mapping, Sequence
from contextlib import asynccontextmanager
from typing import Any, Protocol, TypeAlias, TypeVar

from sqlalchemy import Connection, CursorResult, Executable, Result, Row, ScalarResult

Found = TypeVar("Found")
Parameters: TypeAlias = Mapping[str, Any] | Sequence[Mapping[str, Any]] | None
Rows: TypeAlias = Result[*tuple[Any, ...]]
Batch: TypeAlias = Sequence[Row[*tuple[Any, ...]]]


class Runner(Protocol):
    """Does some work with the connection, in whatever way spares the event loop."""

    def __call__(self, work: Callable[[Connection], Found], /) -> Awaitable[Found]: ...


class Db:
    """Rows come back already fetched, so going through them waits for nothing."""

    def __init__(self, connection: Connection, run: Runner) -> None:
        self.connection, self.dialect, self.run = connection, connection.dialect, run

    async def execute(self, statement: Executable, parameters: Parameters = None) -> Rows:
        return await self.run(lambda each: _fetched(each.execute(statement, parameters)))

    async def exec_driver_sql(self, sql: str, parameters: Sequence[Any] | None = None) -> Rows:
        return await self.run(lambda each: _fetched(each.exec_driver_sql(sql, parameters)))

    async def scalar(self, query: Executable, parameters: Mapping[str, Any] | None = None) -> Any:  # noqa: ANN401
        return await self.run(lambda each: each.scalar(query, parameters))

    async def scalars(self, query: Executable, parameters: Parameters = None) -> ScalarResult[Any]:
        return (await self.execute(query, parameters)).scalars()

    async def change(self, statement: Executable) -> int:
        """Returns the number of rows that it changed."""
        return await self.run(lambda each: each.execute(statement).rowcount)

    @asynccontextmanager
    async def batches(self, query: Executable, size: int) -> AsyncIterator[AsyncIterator[Batch]]:
        """For more rows than should be in memory at once."""
        streamed = {"stream_results": True}
        rows = await self.run(lambda each: each.execute(query, execution_options=streamed))

        async def fetching() -> AsyncIterator[Batch]:
            while batch := await self.run(lambda _: rows.fetchmany(size)):
                yield batch

        try:
            yield fetching()
        finally:
            await self.run(lambda _: rows.close())


def _fetched(result: CursorResult[*tuple[Any, ...]]) -> Rows:
    return result.freeze()() if result.returns_rows else result
