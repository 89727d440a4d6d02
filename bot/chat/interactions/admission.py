"""Who gets in: nobody too fast, and nobody new while the bot shuts down."""

import asyncio
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from cachetools import LRUCache

from games.core import Refusal

BURST = 10  # seconds' worth of clicks that may come at once
REMEMBERED = 10_000


class Admission:
    def __init__(self, per_second: int, clock: Callable[[], float] = time.perf_counter) -> None:
        self._cost = 1 / per_second
        self._clock = clock
        self._paid_until: LRUCache[int, float] = LRUCache(REMEMBERED)
        self._inside = 0
        self._empty = asyncio.Event()
        self._closed = False

    @contextmanager
    def admitting(self, user_id: int) -> Iterator[None]:
        if self._closed:
            raise Refusal("chat.restarting")
        now = self._clock()
        paid_until = max(self._paid_until.get(user_id, now), now) + self._cost
        if paid_until > now + BURST:
            raise Refusal("chat.too_fast")
        self._paid_until[user_id] = paid_until
        self._inside += 1
        try:
            yield
        finally:
            self._inside -= 1
            if self._closed and not self._inside:
                self._empty.set()

    async def close(self, patience: float) -> None:
        """Wait for those inside, for so many seconds at most."""
        self._closed = True
        if self._inside:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._empty.wait(), patience)
