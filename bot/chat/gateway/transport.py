"""What discord.py has no setting for, done beneath it in aiohttp's connector.

It gives a silent request five minutes, which would hold its table up that long. And it cannot keep
a bucket with a long window, such as a channel's 50 threads in 300 s: it either sleeps to the end of
the window, or, given `max_ratelimit_timeout`, refuses every request but the first. So it is not
told of those buckets, and `throttle.py` keeps them. It also writes a picture's form piece by piece.
"""

import asyncio
from typing import Any

import aiohttp
from aiohttp.connector import Connection
from multidict import CIMultiDictProxy

LONGEST_SILENCE = 15  # seconds
LONG_WINDOW = 10  # seconds

_LEFT, _RESET = "X-RateLimit-Remaining", "X-RateLimit-Reset-After"


class Response(aiohttp.ClientResponse):
    async def start(self, connection: Connection) -> aiohttp.ClientResponse:
        async with asyncio.timeout(LONGEST_SILENCE):
            return await super().start(connection)

    async def read(self) -> bytes:
        async with asyncio.timeout(LONGEST_SILENCE):
            return await super().read()

    @property
    def headers(self) -> CIMultiDictProxy[str]:
        if not self._long_window():
            return super().headers
        shown = super().headers.copy()
        shown.popall(_LEFT, None)  # without it, discord.py takes the route to have no bucket
        return CIMultiDictProxy(shown)

    @property
    def empty_for(self) -> float:
        """The seconds until its bucket fills again, if that is a long one and is empty."""
        return self._long_window() if super().headers.get(_LEFT) == "0" else 0

    def _long_window(self) -> float:
        seconds = float(super().headers.get(_RESET, 0))
        return seconds if seconds > LONG_WINDOW else 0


class Connector(aiohttp.TCPConnector):
    def __init__(self) -> None:
        super().__init__(limit=0)  # as discord.py's own

    async def connect(self, req: aiohttp.ClientRequest, *args: Any, **kwargs: Any) -> Connection:  # noqa: ANN401
        req.response_class = Response  # a session's option, but discord.py makes its own session
        if isinstance(form := req.body, aiohttp.MultipartWriter):
            whole = aiohttp.BytesPayload(await form.as_bytes(), content_type=form.content_type)
            await req.update_body(whole)
        async with asyncio.timeout(LONGEST_SILENCE):
            return await super().connect(req, *args, **kwargs)
