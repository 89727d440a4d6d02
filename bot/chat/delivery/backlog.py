"""Onlookers' redraws, which wait while requests or painters are needed for those who must play.

What waits is only the name of a post. It is composed when its turn comes, so all the changes
meanwhile make one edit, or none if its reader has been served since.
"""

import asyncio
from collections import OrderedDict
from collections.abc import Callable, Collection

from data.models.posts import Slot

PAUSE = 0.05  # seconds between two looks at the budget
PATIENCE = 20  # looks that find nothing to spare, after which one redraw goes anyway


class Backlog:
    """First stale, first served. `spare` counts the requests that nobody needs just now."""

    def __init__(self, spare: Callable[[], int], deliver: Callable[[str], object]) -> None:
        self._spare = spare
        self._deliver = deliver
        # A plain dict is slow to find its first key once many have been taken from the front.
        self._waiting: OrderedDict[tuple[str, Slot], None] = OrderedDict()
        self._admitted: set[tuple[str, Slot]] = set()  # and not sent yet, so still counted as spare
        self._slots: dict[str, set[Slot]] = {}  # those of either kind, by table
        self._looks = 0
        self._timer: asyncio.TimerHandle | None = None

    def __len__(self) -> int:
        return len(self._waiting)

    def holds(self, table_id: str, slot: Slot) -> bool:
        return (table_id, slot) in self._waiting

    def admits(self, table_id: str, slot: Slot) -> bool:
        """Whether that stale post may be edited now. If not, its table is delivered when it may."""
        key = table_id, slot
        self._slots.setdefault(table_id, set()).add(slot)
        if key in self._admitted or (not self._waiting and self._room() > 0):
            self._admitted.add(key)
            return True
        self._waiting[key] = None
        self._look_later()
        return False

    def settle(self, table_id: str, put_off: Collection[Slot]) -> None:
        """End a round of delivery, which left only these posts stale."""
        for slot in self._slots.pop(table_id, set()).difference(put_off):
            self._waiting.pop((table_id, slot), None)
            self._admitted.discard((table_id, slot))
        if put_off:
            self._slots[table_id] = set(put_off)

    def look(self) -> None:
        """Admit as many as there is room for."""
        self._looks += 1
        while self._waiting and (self._room() > 0 or self._looks >= PATIENCE):
            key, _ = self._waiting.popitem(last=False)
            self._admitted.add(key)
            self._looks = 0
            self._deliver(key[0])
        self._look_later()

    def _room(self) -> int:
        return self._spare() - len(self._admitted)

    def _look_later(self) -> None:
        if self._waiting and self._timer is None:
            self._timer = asyncio.get_running_loop().call_later(PAUSE, self._wake)

    def _wake(self) -> None:
        self._timer = None
        self.look()
