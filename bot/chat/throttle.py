"""Stays within Discord's limits for a whole bot, which discord.py only meets by running into them.

Each request that is turned down counts towards a ban of the host's address, and a token that logs
in too often is reset.
"""

import asyncio
import time
from collections import deque
from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING, ParamSpec, TypeVar

import discord

from bot.chat.trouble import wait_asked

if TYPE_CHECKING:
    from discord.types.gateway import SessionStartLimit

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

WINDOW = 1.1  # a second, and a margin for requests that the network bunches
FEW_LOGINS = 0.2  # of the day's allowance


class Throttle:
    """Answers to interactions are exempt, and do not come through here."""

    def __init__(self, per_second: int, clock: Callable[[], float] = time.monotonic) -> None:
        self._most = per_second
        self._clock = clock
        self._turns: deque[float] = deque()  # when the latest requests left, or will
        self._banned_until = 0.0

    def book(self) -> float:
        """Take the next turn, and return the seconds until it comes."""
        now, turns = self._clock(), self._turns
        while turns and turns[0] <= now - WINDOW:
            turns.popleft()
        turns.append(turns[-self._most] + WINDOW if len(turns) >= self._most else now)
        return turns[-1] - now

    def around(
        self, request: Callable[Arguments, Awaitable[Result]]
    ) -> Callable[Arguments, Awaitable[Result]]:
        async def in_turn(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Result:
            if wait := self.book():
                await asyncio.sleep(wait)
            if (left := self._banned_until - self._clock()) > 0:
                raise discord.RateLimited(left)
            try:
                return await request(*args, **kwargs)
            except discord.HTTPException as error:
                # Without `Via` it comes from the edge of Discord's network, and covers every route.
                if error.status == 429 and not error.response.headers.get("Via"):
                    self._banned_until = self._clock() + wait_asked(error)
                raise

        return in_turn


def login_delay(limit: "SessionStartLimit", shards: int) -> float:
    """Seconds to wait, so that a bot that keeps crashing makes its last logins last the day."""
    if limit["remaining"] - shards >= limit["total"] * FEW_LOGINS:
        return 0
    return limit["reset_after"] / 1000 / max(1, limit["remaining"] // shards - 1)
