"""The stand-in itself: its server, what it holds, and its log of requests."""

import asyncio
import json
import time
from contextlib import suppress
from dataclasses import dataclass
from fnmatch import fnmatchcase
from itertools import count

from aiohttp import web

from tests.support.standin import rest
from tests.support.standin.buckets import Buckets, TooMany, is_by_token
from tests.support.standin.faults import Faults
from tests.support.standin.gateway import Gateway
from tests.support.standin.limits import Refused
from tests.support.standin.model import Server
from tests.support.standin.users import User

TOKEN = "stand-in.bot-token.for-loopback-only"
VIA = {"Via": "1.1 stand-in"}  # without it, a 429 is a ban
STUCK = 120  # seconds after which a wait fails, so that no test hangs


@dataclass
class Request:
    at: float
    method: str
    path: str
    body: object  # None unless the stand-in keeps bodies
    content_type: str
    size: int  # in bytes, files included
    status: int | None = None  # None while, or if, it has no answer


class StandIn:
    """The lives are in seconds, and can be changed at any time. `shards` is what it advises.

    `speed` is that of the rate limits: see `Buckets`.
    """

    def __init__(self, *, shards=1, answer_within=3, latency=0, keep_bodies=True, speed=100):
        self.shards, self.latency, self.keep_bodies = shards, latency, keep_bodies
        self.answer_within, self.token_life, self.nonce_life = answer_within, 15 * 60, 2 * 60
        self.gateway, self.faults, self.buckets = Gateway(self), Faults(), Buckets(speed)
        self.servers, self.channels, self.users, self.interactions = [], {}, {}, {}
        self.commands, self.nonces = [], {}
        self.application = {}  # what was changed in the developer portal
        self.logins = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
        self.requests, self.unknown_routes = [], []
        self.repeats = 0  # messages that their nonce kept from being posted twice
        self.on_show = lambda message: None  # hears of each message posted or edited
        self._serial = count(1)
        self._change = asyncio.Event()

    async def __aenter__(self):
        app = web.Application(client_max_size=25 * 2**20)
        app.router.add_get("/gateway", self.gateway.handle)
        app.router.add_route("*", "/api{path:.*}", self._handle)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=1024).start()
        port = self._runner.addresses[0][1]
        self.api_url = f"http://127.0.0.1:{port}/api"
        self.gateway_url = f"ws://127.0.0.1:{port}/gateway"
        return self

    async def __aexit__(self, *error):
        self.faults.clear()
        self.gateway.open.set()
        await self.gateway.drop()
        await self._runner.cleanup()

    def new_id(self):
        return (2**36 + next(self._serial)) << 22

    def server(self, shard=None):
        """A new server; on that one of the `shards`, if given."""
        ids = iter(self.new_id, None)
        made = Server(self, next(n for n in ids if shard in (None, (n >> 22) % self.shards)))
        self.servers.append(made)
        self.gateway.dispatch(made, "GUILD_CREATE", made.json())
        return made

    def user(self, name, **traits):
        made = User(self, self.new_id(), name, **traits)
        self.users[made.id] = made
        return made

    def delete(self, message):
        message.deleted = True
        if server := message.channel.server:
            ids = {"id": message.id, "channel_id": message.channel.id, "guild_id": server.id}
            self.gateway.dispatch(server, "MESSAGE_DELETE", {k: str(v) for k, v in ids.items()})

    def asked(self, method="*", path="*", since=0):
        """The requests that match, from the `since`th on."""
        return [
            request
            for request in self.requests[since:]
            if method in ("*", request.method) and fnmatchcase(request.path, path)
        ]

    def changed(self):
        self._change.set()
        self._change = asyncio.Event()

    async def until(self, found, within=STUCK):
        """Wait for `found()` to be true, and return it. Raises TimeoutError."""
        start = time.monotonic()
        while not (result := found()):
            if (waited := time.monotonic() - start) > within:
                raise TimeoutError(f"still waiting after {within} s")
            # What changes inside the bot is not announced, but mostly follows a request closely.
            with suppress(TimeoutError):
                async with asyncio.timeout(min(0.002 + waited / 5, 0.1)):
                    await self._change.wait()
        return result

    async def _handle(self, request):
        path = request.match_info["path"]
        try:
            body = dict(request.query) if request.method == "GET" else await _body(request)
        except (ConnectionError, ValueError):  # the bot was killed half-way through
            return web.Response(status=400)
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
                self.changed()
        logged.status = response.status
        return response

    def _answer(self, request, path, body):
        if not is_by_token(path) and request.headers.get("Authorization") != f"Bot {TOKEN}":
            return _json({"code": 0, "message": "401: Unauthorized"}, 401)
        try:
            headers = self.buckets.take(request.method, path)
            result = rest.answer(self, request.method, path, body)
        except TooMany as limit:
            return _json(limit.body, 429, limit.headers)
        except Refused as refusal:
            return _json(refusal.body, refusal.status, headers)
        if result is None:
            return web.Response(status=204, headers=VIA | headers)
        return _json(result, headers=headers)


async def _body(request):
    if request.content_type != "multipart/form-data":
        return await request.json() if request.can_read_body else None
    body = None
    async for part in await request.multipart():
        content = await part.read(decode=False)
        if part.name == "payload_json":
            body = json.loads(content)
    return body


def _planted(fault):
    if fault.edge:
        headers = {"Retry-After": str(fault.retry_after)} if fault.retry_after else {}
        return web.Response(
            text="<p>Denied", content_type="text/html", status=fault.status, headers=headers
        )
    if fault.retry_after is not None:
        limit = TooMany(fault.retry_after, everywhere=fault.everywhere, code=fault.code)
        return _json(limit.body, fault.status, limit.headers)
    return _json({"code": fault.code, "message": "A planted fault"}, fault.status)


def _json(data, status=200, headers=None):
    # discord.py wants this content type exactly, with no charset.
    headers = {"Content-Type": "application/json", **VIA, **(headers or {})}
    return web.Response(body=json.dumps(data).encode(), status=status, headers=headers)
