"""Stored values that every click asks for, kept in memory."""

from collections.abc import AsyncIterator, Awaitable, Mapping, MutableMapping
from contextlib import asynccontextmanager
from typing import Generic, TypeVar

from bot.core.storage import Storage
from data.engine.database import lock
from data.engine.transaction import Db

Value = TypeVar("Value")


class CachedStore(Generic[Value]):
    """By the id of a `kind` of owner: a member or a server."""

    def __init__(self, storage: Storage, kind: str, known: MutableMapping[int, Value]) -> None:
        self.storage = storage
        self._kind = kind
        self._known = known
        self._changes = 0

    @asynccontextmanager
    async def changing(self, key: int) -> AsyncIterator[Db]:
        """The transaction in which that owner's value is written."""
        try:
            async with self.storage.writing() as db:
                await lock(db, f"{self._kind}/{key}")
                yield db
        finally:
            self._changes += 1
            self._known.pop(key, None)

    def forget_all(self) -> None:
        """After a write to many owners at once."""
        self._changes += 1
        self._known.clear()

    async def _keep(self, reading: Awaitable[Mapping[int, Value]]) -> Mapping[int, Value]:
        """Unless it may have changed while it was being read."""
        changes, found = self._changes, await reading
        if changes == self._changes:
            self._known.update(found)
        return found
