"""The demo's time: the real one, plus what has been skipped."""

import asyncio
import math
import time

from bot.app import Mallette
from bot.core.calendar import HOUR
from bot.tables.timekeeper import TICK

LONGEST_STEP = HOUR / 2  # within the warning of a pace of days, so that its reminder is sent
FEWEST_STEPS = 24
ROUNDS = 20  # of work that sets off more work, in one step


class DemoClock:
    def __init__(self) -> None:
        self.skipped = 0.0
        self._moving = asyncio.Lock()

    def __call__(self) -> float:
        return time.time() + self.skipped

    async def skip(self, bot: Mallette, seconds: float) -> None:
        """Step by step, with the bot running: it would take one leap for an outage."""
        steps = max(math.ceil(seconds / LONGEST_STEP), min(FEWEST_STEPS, int(seconds // TICK)), 1)
        async with self._moving:
            await _finish_work(bot)
            for _ in range(steps):
                self.skipped += seconds / steps
                bot.services.timekeeper.vouch(self())
                await _finish_work(bot)


async def _finish_work(bot: Mallette) -> None:
    """It ends on a tick that found nothing to do, so that no work straddles the next step."""
    for _ in range(ROUNDS):
        await bot.tick()
        if not (busy := [jobs for jobs in bot.background if len(jobs)]):
            return
        await asyncio.gather(*(jobs.idle() for jobs in busy))
