"""Stays within the limits that discord.py only meets by running into them.

Each request that is turned down counts towards a ban of the host's address, and a token that logs
in too often is reset.
"""

import asyncio
import math
import re
import time
from collections import deque
from collections.abc import Callable
from typing import TYPE_CHECKING

import aiohttp
import discord
from aiohttp import TraceRequestEndParams, TraceRequestStartParams

from bot.chat.gateway.errors import LONGEST_WAIT, Stalled, retry_after
from bot.chat.gateway.transport import Response

if TYPE_CHECKING:
    from discord.types.gateway import SessionStartLimit

WINDOW = 1.1  # a second, and a margin for requests that the network bunches
RESERVE = 0.15  # of the global limit, kept for the requests that cannot wait
FEW_LOGINS = 0.2  # of the day's allowance

_EVERY_ROUTE = "*"
_MINOR_ID = re.compile(r"(?<!/channels)(?<!/guilds)/\d+\b")  # those that share a bucket

Request = TraceRequestStartParams | TraceRequestEndParams


class Throttle:
    """Sees each try of each request, through `trace`, which is for discord.py's `http_trace`.

    It keeps to the global limit, and remembers what Discord has closed: every route, or a bucket
    with a long window. Only the last binds answers to interactions. A wait over `LONGEST_WAIT` is
    raised, as `discord.RateLimited` or, on an interaction, as `Stalled`.
    """

    def __init__(self, per_second: int, clock: Callable[[], float] = time.monotonic) -> None:
        self.clock = clock
        self.trace = aiohttp.TraceConfig()
        self.trace.on_request_start.append(self._before)
        self.trace.on_request_end.append(self._after)
        self.answered = 0  # requests of the bot's that Discord has served
        self._most = per_second
        self._turns: deque[float] = deque()  # when the latest requests left, or will
        self._closed: dict[str, float] = {}  # until when

    def book(self) -> float:
        """Take the next turn, and return the seconds until it comes."""
        now = self.clock()
        turns = self._recent(now)
        turns.append(turns[-self._most] + WINDOW if len(turns) >= self._most else now)
        return turns[-1] - now

    def spare(self) -> int:
        """How many requests could leave now, and not touch the reserve."""
        return math.ceil(self._most * (1 - RESERVE)) - len(self._recent(self.clock()))

    def _recent(self, now: float) -> deque[float]:
        while self._turns and self._turns[0] <= now - WINDOW:
            self._turns.popleft()
        return self._turns

    async def _before(self, _: object, __: object, request: TraceRequestStartParams) -> None:
        await self._wait_until_open(request)
        while _is_the_bots(request) and (wait := self.book()):
            await asyncio.sleep(wait)
            if not await self._wait_until_open(request):  # or its turn has gone by
                return

    async def _wait_until_open(self, request: Request) -> bool:
        """Whether it had to wait."""
        routes = (_route(request), _EVERY_ROUTE) if _is_the_bots(request) else (_route(request),)
        began, waited = self.clock(), False
        while (ends := max(self._closed.get(each, began) for each in routes)) > self.clock():
            if ends - began > LONGEST_WAIT:
                raise _too_long(request, ends - self.clock())
            await asyncio.sleep(ends - self.clock())
            waited = True
        return waited

    async def _after(self, _: object, __: object, request: TraceRequestEndParams) -> None:
        response = request.response
        if isinstance(response, Response) and response.empty_for:
            self._close(_route(request), response.empty_for)
        self.answered += response.ok and _is_the_bots(request)
        if response.status != 429:
            return
        if "Via" in response.headers and response.content_type == "application/json":
            body = await response.json()
            seconds, everywhere = body["retry_after"], body.get("global", False)
            if everywhere and _is_the_bots(request):
                self._close(_EVERY_ROUTE, seconds)
            if seconds > LONGEST_WAIT:  # or discord.py would sleep through it
                raise _too_long(request, seconds)
        elif _is_the_bots(request):  # from the edge of Discord's network, which bans an address
            self._close(_EVERY_ROUTE, retry_after(response.headers))

    def _close(self, route: str, seconds: float) -> None:
        now = self.clock()
        self._closed = {each: ends for each, ends in self._closed.items() if ends > now}
        self._closed[route] = max(now + seconds, self._closed.get(route, now))


def _is_the_bots(request: Request) -> bool:
    """Whether it is made with the bot's token, and not an interaction's."""
    return "Authorization" in request.headers


def _route(request: Request) -> str:
    return f"{request.method} {_MINOR_ID.sub('/*', request.url.path)}"


def _too_long(request: Request, seconds: float) -> Exception:
    if _is_the_bots(request):
        return discord.RateLimited(seconds)
    return Stalled(f"rate limited for {seconds:.0f} s")


def login_delay(limit: "SessionStartLimit", shards: int) -> float:
    """Seconds to wait, so that a bot that keeps crashing makes its last logins last the day."""
    if limit["remaining"] - shards >= limit["total"] * FEW_LOGINS:
        return 0
    return limit["reset_after"] / 1000 / max(1, limit["remaining"] // shards - 1)
