"""Hints and reviews. They have a process and a queue of their own, so no robot waits for them."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TypeAlias, TypeVar

from cachetools import LRUCache

from bot.club.study import fairness
from bot.core.queues import FairQueue, Party
from bot.core.workers import Workers
from bot.tables.snapshot import TableSnapshot
from games.coaching.review import Review
from games.core import Refusal, Seat, Text

NICENESS = 19  # they get what the robots leave
REVIEWS_AT_ONCE = 3  # they take turns with the hints, a task at a time
KEPT = 1000  # hints, and reviews

Result = TypeVar("Result")
Reviewed: TypeAlias = tuple[str, Seat]


class Coaching:
    """The same question would get the same answer, so answers are kept."""

    def __init__(self, processes: int) -> None:
        self._workers = Workers(min(processes, 1), NICENESS)
        self._searches, self._reviews = FairQueue(), FairQueue(REVIEWS_AT_ONCE)
        self._hints: LRUCache[tuple[str, int, Seat], tuple[str, Text]] = LRUCache(KEPT)
        self._reviewed: LRUCache[Reviewed, Review] = LRUCache(KEPT)
        self._progress: dict[Reviewed, float] = {}
        self._closed = False

    async def hint(self, snapshot: TableSnapshot, seat: Seat, party: Party) -> tuple[str, Text]:
        position = snapshot.table.id, len(snapshot.match.lines), seat
        if position not in self._hints:
            search = partial(self._search, snapshot.match.advice_task(seat))
            self._hints[position] = await self._searches.ask(party, position, search)
        return self._hints[position]

    async def review(self, snapshot: TableSnapshot, seat: Seat, party: Party, now: float) -> Review:
        fairness.check_published(snapshot, now)
        key = snapshot.table.id, seat
        if key in self._reviewed:
            return self._reviewed[key]
        return await self._reviews.ask(party, key, partial(self._review, snapshot, seat, party))

    def progress(self, snapshot: TableSnapshot, seat: Seat) -> float | None:
        """The share of a review that is done; None until its turn comes."""
        return self._progress.get((snapshot.table.id, seat))

    async def close(self) -> None:
        self._closed = True
        await self._workers.close()

    async def _review(self, snapshot: TableSnapshot, seat: Seat, party: Party) -> Review:
        key, since = (snapshot.table.id, seat), snapshot.table.players[seat].took_over or 0
        tasks, result = replace(snapshot.match.reviewer(seat), since=since).tasks(), None
        try:
            while True:
                run, self._progress[key] = tasks.send(result)
                result = await self._searches.run(party, object(), partial(self._search, run))
        except StopIteration as end:
            self._reviewed[key] = end.value
            return self._reviewed[key]
        finally:
            self._progress.pop(key, None)

    async def _search(self, task: Callable[[], Result]) -> Result:
        if self._closed:
            raise Refusal("review.interrupted")
        return await self._workers.run(task)
