"""Moves SQLite's log into its file between two commits.

Left to itself, SQLite does so within one, and in a large database that click waits twice as long.
Writers are kept out meanwhile: before 3.51.3, a checkpoint that races one can corrupt the file.
"""

import asyncio
import logging
from contextlib import AbstractAsyncContextManager
from typing import Any

from sqlalchemy import Engine
from sqlalchemy.exc import SQLAlchemyError

from data.engine import sqlite

log = logging.getLogger(__name__)

EVERY = 80  # commits: so many moves stay under the 1,000 pages at which SQLite steps in


class Checkpoints:
    def __init__(self, engine: Engine, turn: AbstractAsyncContextManager[Any]) -> None:
        self._engine = engine
        self._turn = turn
        self._commits = 0
        self._job: asyncio.Task[None] | None = None

    def count_commit(self) -> None:
        self._commits += 1
        if self._commits >= EVERY and (self._job is None or self._job.done()):
            self._job = asyncio.create_task(self._checkpoint())

    async def finish(self) -> None:
        if self._job and not self._job.done():
            await self._job

    async def _checkpoint(self) -> None:
        async with self._turn:
            self._commits = 0
            try:
                await sqlite.checkpoint(self._engine)
            except SQLAlchemyError as error:  # nothing is lost: it is all still in the log
                log.warning("The log cannot be moved into the database: %s", error.__cause__)
