"""The look-alike as the tests have it: with rate limits, faults and a log of requests."""

import asyncio
import time
from dataclasses import dataclass
from fnmatch import fnmatchcase

from aiohttp import web

from bot.demo.lookalike.rest import NO_ROUTE
from bot.demo.lookalike.service import LookAlike, is_authorised, json_response
from tests.support.standin import routes  # noqa: F401
from tests.support.standin.buckets import Buckets, TooMany
from tests.support.standin.faults import Faults
from tests.support.standin.gateway import Gateway
from tests.support.standin.screens import Channel, Message


@dataclass
class Request:
    at: float
    method: str
    path: str
    body: object  # None unless the stand-in keeps bodies
    content_type: str
    size: int  # in bytes, files included
    status: int | None = None  # None while, or if, it has no answer


class StandIn(LookAlike):
    """`speed` is that of the rate limits: see `Buckets`."""

    channel_type, message_type, gateway_type = Channel, Message, Gateway
    keeps_files = False

    def __init__(self, *, shards=1, answer_within=3, latency=0, keep_bodies=True, speed=100):
        super().__init__(shards=shards)
        self.answer_within, self.latency, self.keep_bodies = answer_within, latency, keep_bodies
        self.faults, self.buckets = Faults(), Buckets(speed)
        self.requests, self.unknown_routes = [], []

    async def __aexit__(self, *error):
        self.faults.clear()
        self.gateway.open.set()
        await super().__aexit__(*error)

    def asked(self, method="*", path="*", since=0):
        """The requests that match, from the `since`th on."""
        return [
            request
            for request in self.requests[since:]
            if method in ("*", request.method) and fnmatchcase(request.path, path)
        ]

    async def _serve(self, request, path, body):
        kept = body if self.keep_bodies else None
        size = request.content.total_bytes
        logged = Request(time.monotonic(), request.method, path, kept, request.content_type, size)
        self.requests.append(logged)
        if self.latency:
            await asyncio.sleep(self.latency)
        fault = self.faults.strike(request.method, path)
        response = self._answer(request, path, body) if not fault or fault.done else None
        self.changed()
        if fault:
            if fault.hold:
                await fault.released.wait()
            if fault.cut or fault.garble:
                if request.transport:
                    request.transport.write(b"not HTTP\r\n\r\n" * fault.garble)
                    request.transport.close()
                return web.Response()
            if fault.status:
                response = _planted(fault)
            elif response is None:
                response = self._answer(request, path, body)
        logged.status = response.status
        return response

    def _answer(self, request, path, body):
        try:
            counted = is_authorised(request, path)
            headers = self.buckets.take(request.method, path) if counted else {}
        except TooMany as limit:
            return _too_many(limit, 429)
        response = super()._answer(request, path, body)
        response.headers.update(headers)
        if response.status == 404 and NO_ROUTE.encode() in response.body:
            self.unknown_routes.append(f"{request.method} {path}")
        return response


def _planted(fault):
    if fault.edge:
        headers = {"Retry-After": str(fault.retry_after)} if fault.retry_after else {}
        return web.Response(
            text="<p>Denied", content_type="text/html", status=fault.status, headers=headers
        )
    if fault.retry_after is not None:
        limit = TooMany(fault.retry_after, everywhere=fault.everywhere, code=fault.code)
        return _too_many(limit, fault.status)
    return json_response({"code": fault.code, "message": "A planted fault"}, fault.status)


def _too_many(limit, status):
    response = json_response(limit.body, status)
    response.headers.update(limit.headers)
    return response
