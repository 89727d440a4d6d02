"""Costly work, shared fairly between servers and between their members."""

import asyncio
from collections import Counter
from collections.abc import Callable, Coroutine, Hashable
from contextlib import AsyncExitStack
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeAlias, TypeVar
from weakref import WeakValueDictionary

from games.core import Refusal

MOST_ASKED = 5  # requests of one member in one queue, waiting or under way

Result = TypeVar("Result")
Costly: TypeAlias = Callable[[], Coroutine[Any, Any, Result]]


@dataclass(frozen=True)
class Party:
    """Whose turn some work takes: a member's, or that of those who play together at a table."""

    guild_id: int | None
    members: frozenset[int]


@dataclass
class _Job:
    task: asyncio.Task[Any] | None = None


class FairQueue:
    """Runs so many jobs at once, in turn by server and then by party.

    A request passes three gates, each first come, first served: its party's, its server's and
    everyone's. It holds them while it runs, so the next of its party or server joins the back of
    the line. Requests with equal keys share the job that the first of them to get through starts.
    """

    def __init__(self, at_once: int = 1) -> None:
        self._at_once = at_once
        self._everyone = asyncio.Semaphore(at_once)
        # Weak, so that nothing is kept of a request once it is answered.
        self._parties: WeakValueDictionary[Hashable, asyncio.Semaphore] = WeakValueDictionary()
        self._servers: WeakValueDictionary[Hashable, asyncio.Semaphore] = WeakValueDictionary()
        self._jobs: WeakValueDictionary[Hashable, _Job] = WeakValueDictionary()
        self._asked: Counter[frozenset[int]] = Counter()

    async def ask(self, party: Party, key: Hashable, work: Costly[Result]) -> Result:
        """What a member asks for, which is refused if they have too much on the way."""
        if self._asked[party.members] >= MOST_ASKED:
            raise Refusal("queues.too_many", most=MOST_ASKED)
        self._asked[party.members] += 1
        try:
            return await self.run(party, key, work)
        finally:
            self._asked[party.members] -= 1
            if not self._asked[party.members]:
                del self._asked[party.members]

    async def run(self, party: Party, key: Hashable, work: Costly[Result]) -> Result:
        """What a table needs in order to go on, which is never refused."""
        job = self._jobs.setdefault(key, _Job())
        server = party.guild_id or party.members  # a DM is its member's own server
        gates = (
            self._parties.setdefault(party.members, asyncio.Semaphore(1)),
            self._servers.setdefault(server, asyncio.Semaphore(self._at_once)),
            self._everyone,
        )
        async with AsyncExitStack() as held:
            for gate in gates:
                if job.task is None:
                    await held.enter_async_context(gate)
            if job.task is None:
                job.task = asyncio.create_task(work())
                # A later request gets a fresh result.
                job.task.add_done_callback(lambda _: self._jobs.pop(key, None))
            else:
                await held.aclose()
            result: Result = await asyncio.shield(job.task)
        return result


def in_thread(work: Callable[..., Result], *arguments: object) -> Costly[Result]:
    return partial(asyncio.to_thread, work, *arguments)
