"""Rate limits: a bucket for each route in each channel or token, and the global limit.

Discord publishes the global limit alone. That of threads is reported by others, and the rest are
plausible.
"""

import hashlib
import math
import re
import time
from dataclasses import dataclass

from bot.demo.lookalike.service import is_by_token

GLOBAL = 50  # requests a second
SHORT = 10  # seconds; a longer window is never scaled
LIMITS = {  # bucket: its routes, and so many requests in so many seconds
    "threads": (r"POST /channels/\*(/messages/\*)?/threads", 50, 300),
    "sends": (r"POST /channels/\*/messages", 5, 5),
    "edits": (r"PATCH /channels/\*/messages/\*", 5, 5),
    "deletions": (r"DELETE /channels/\*/messages/\*", 5, 1),
    "answers": (r"\w+ /webhooks/.*", 5, 2),
}
USUAL = 10, 1
_OWNER = re.compile(r"/(?:channels/[^/]+|(?:webhooks|interactions)/[^/]+/[^/]+)")


@dataclass
class Window:
    left: int
    ends: float


class TooMany(Exception):
    def __init__(self, seconds, headers=None, *, everywhere=False, code=0):
        self.body = {
            "code": code,
            "message": "You are being rate limited.",
            "retry_after": seconds,
            "global": everywhere,
        }
        self.headers = {
            **(headers or {}),
            **({"X-RateLimit-Global": "true"} if everywhere else {}),
            "X-RateLimit-Scope": "global" if everywhere else "user",
            "Retry-After": str(math.ceil(seconds)),
        }


class Buckets:
    """At a `speed` of 1 they are Discord's.

    discord.py sleeps through a short window for real, so those pass `speed` times sooner, and the
    global limit is that many times higher. A long one ends when the test moves its clock.
    """

    def __init__(self, speed):
        self.speed, self.per_second = speed, GLOBAL * speed
        self._windows = {}
        self._sweep_at = 1000
        self._skipped = 0
        self.follow(lambda: 0)

    def follow(self, clock):
        """Add to real time every step forward of a clock that only the test moves."""
        self._clock, self._seen = clock, clock()

    def now(self):
        seen, self._seen = self._seen, self._clock()
        self._skipped += max(0, self._seen - seen)
        return time.monotonic() + self._skipped

    def take(self, method, path):
        """Count a request, and return the headers of its answer. Raises `TooMany`."""
        now = self.now()
        if not is_by_token(path):
            window = self._window("global", self.per_second, 1, now)
            if not window.left:
                raise TooMany(_rounded_up(window.ends - now), everywhere=True)
            window.left -= 1
        name, most, seconds = _limit(method, path)
        owner = found[0] if (found := _OWNER.match(path)) else None
        seconds /= self.speed if seconds <= SHORT else 1
        window = self._window((name, owner), most, seconds, now)
        refused, wait = not window.left, _rounded_up(window.ends - now)
        window.left -= not refused
        headers = {
            "X-RateLimit-Bucket": hashlib.sha256(name.encode()).hexdigest()[:32],
            "X-RateLimit-Limit": str(most),
            "X-RateLimit-Remaining": str(window.left),
            "X-RateLimit-Reset": f"{time.time() + wait:.3f}",
            "X-RateLimit-Reset-After": f"{wait:.3f}",
        }
        if refused:
            raise TooMany(wait, headers)
        return headers

    def _window(self, key, most, seconds, now):
        if len(self._windows) > self._sweep_at:  # each interaction has its own
            self._windows = {k: each for k, each in self._windows.items() if each.ends > now}
            self._sweep_at = 1000 + 2 * len(self._windows)
        if key not in self._windows or self._windows[key].ends <= now:
            self._windows[key] = Window(most, now + seconds)
        return self._windows[key]


def _limit(method, path):
    route = method + " " + re.sub(r"[^/]*\d[^/]*", "*", path)
    for name, (routes, *limit) in LIMITS.items():
        if re.fullmatch(routes, route):
            return name, *limit
    return route, *USUAL


def _rounded_up(seconds):
    return math.ceil(round(seconds * 1000, 3)) / 1000 or 0.001
