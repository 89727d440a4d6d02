"""Background work: one task a table, which ends when nothing more is owed."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager

from structlog.contextvars import bind_contextvars

from games.core import Refusal

log = logging.getLogger(__name__)


@contextmanager
def logging_failures(what: str) -> Iterator[None]:
    """For background work, whose failure must stop nothing else."""
    try:
        yield
    except Refusal as refusal:
        log.warning("%s is left for later: %s", what, refusal.key)
    except Exception:
        log.exception("%s failed", what)


class Jobs:
    """Runs `work` for a key after each `kick`, never twice at once: kicks meanwhile make one."""

    def __init__(self, work: Callable[[str], Awaitable[None]], logged_as: str = "table") -> None:
        self._work = work
        self._logged_as = logged_as
        self._again: set[str] = set()
        self._jobs: dict[str, asyncio.Task[None]] = {}
        self._closed = False

    def kick(self, key: str) -> bool:
        """False once closed."""
        if self._closed:
            return False
        self._again.add(key)
        if key not in self._jobs:
            self._jobs[key] = asyncio.create_task(self._run(key))
        return True

    def __contains__(self, key: str) -> bool:
        return key in self._jobs

    def __len__(self) -> int:
        return len(self._jobs)

    async def idle(self) -> None:
        while self._jobs:
            await asyncio.wait(self._jobs.values())

    async def settled(self, key: str, patience: float = 10) -> None:
        """Wait until nothing is owed for that key, for so many seconds at most."""
        if job := self._jobs.get(key):
            await asyncio.wait([job], timeout=patience)

    async def close(self, patience: float) -> None:
        """Let what is in hand finish, for so many seconds. The database knows what is left."""
        self._closed = True
        if self._jobs:
            _, late = await asyncio.wait(self._jobs.values(), timeout=patience)
            for job in late:
                job.cancel()
            await asyncio.gather(*late, return_exceptions=True)

    async def _run(self, key: str) -> None:
        bind_contextvars(**{self._logged_as: key})
        try:
            while key in self._again:
                self._again.discard(key)
                with logging_failures(f"Work on {key}"):
                    await self._work(key)
        finally:
            del self._jobs[key]
