"""Faults to plant on REST requests."""

import asyncio
from dataclasses import dataclass, field
from fnmatch import fnmatchcase


@dataclass
class Fault:
    """What befalls the next `times` requests that match, or all of them with None.

    With `done`, the request takes effect first, and only its answer is spoilt.
    """

    method: str
    path: str  # with wildcards, as in `/channels/*/messages`
    status: int | None = None
    code: int = 0
    retry_after: float | None = None
    everywhere: bool = False  # a 429 that says that it is global
    edge: bool = False  # it comes from the network in front of Discord, as a page of HTML
    hold: bool = False  # it waits for `release`; with no other fault, it then goes through
    cut: bool = False  # the connection is closed with no answer
    garble: bool = False  # the answer is not HTTP
    done: bool = False
    times: int | None = 1
    hits: int = 0
    released: asyncio.Event = field(default_factory=asyncio.Event)

    def release(self):
        """Let the held requests go, and spare the later ones."""
        self.times = self.hits
        self.released.set()


class Faults:
    def __init__(self):
        self._planted = []

    def plant(self, method, path, status=None, code=0, **more):
        self._planted.append(Fault(method, path, status, code, **more))
        return self._planted[-1]

    def clear(self):
        while self._planted:
            self._planted.pop().release()

    def strike(self, method, path):
        for fault in self._planted:
            live = fault.times is None or fault.hits < fault.times
            if live and fault.method in ("*", method) and fnmatchcase(path, fault.path):
                fault.hits += 1
                return fault
        return None
