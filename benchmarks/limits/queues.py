"""What waits, or is remembered, in memory."""

import asyncio
from collections.abc import Awaitable, Coroutine
from functools import partial
from typing import Any

from benchmarks.limits.rig import Subject
from bot.chat.delivery.backlog import Backlog
from bot.chat.interactions.admission import REMEMBERED, Admission
from bot.core.jobs import Jobs
from bot.core.queues import FairQueue, Party
from data.models.posts import BOARD


class Queues(Subject):
    name, sizes, runs = "waiting in memory, to be served all", (REMEMBERED // 10, REMEMBERED), 3

    async def operate(self) -> None:
        await self.timed("costly jobs", _aside(self._fair_queue()), power=1)
        await self.timed("tables' background work", _aside(self._jobs()), power=1)
        await self.timed("onlookers' redraws", _aside(self._backlog()), power=1)
        await self.timed("members' click rations", _aside(self._admission()), power=1)

    async def _fair_queue(self) -> None:
        queue, work = FairQueue(), partial(asyncio.sleep, 0)
        parties = (Party(1 + n % 10, frozenset([n])) for n in range(self.size))
        await asyncio.gather(*(queue.ask(party, party, work) for party in parties))

    async def _jobs(self) -> None:
        jobs = Jobs(lambda _: asyncio.sleep(0))
        for number in range(self.size):
            jobs.kick(str(number))
        await jobs.idle()

    async def _backlog(self) -> None:
        spare = 0
        backlog = Backlog(lambda: spare, lambda key: backlog.settle(key, ()))
        for number in range(self.size):
            backlog.admits(str(number), BOARD)
        spare = 1
        backlog.look()
        assert not backlog

    async def _admission(self) -> None:
        admission = Admission(per_second=5)
        for user_id in range(self.size):
            with admission.admitting(user_id):
                pass


def _aside(work: Coroutine[Any, Any, None]) -> Awaitable[None]:
    """In a loop of its own: simcord keeps track of every task in this one."""
    return asyncio.to_thread(asyncio.run, work)


SUBJECTS = (Queues,)
