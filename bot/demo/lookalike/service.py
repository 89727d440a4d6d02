"""The look-alike's HTTP server."""

import json
from typing import Any, Self

from aiohttp import BodyPartReader, web
from aiohttp.typedefs import Handler

from bot.demo.lookalike import rest
from bot.demo.lookalike.limits import Refused
from bot.demo.lookalike.model import Upload
from bot.demo.lookalike.state import State

TOKEN = "look-alike.bot-token.for-loopback-only"
VIA = {"Via": "1.1 look-alike"}  # without it, a 429 is a ban


class LookAlike(State):
    """It listens within `async with`. More routes can be added to `app` before that."""

    keeps_files = True

    def __init__(self, port: int = 0, shards: int = 1) -> None:
        super().__init__(shards)
        self.app = web.Application(client_max_size=25 * 2**20, middlewares=[_own_origin_only])
        self.app.router.add_get("/gateway", self.gateway.handle)
        self.app.router.add_route("*", "/api{path:.*}", self._handle)
        self.app.router.add_get(r"/avatars/{user:\d+}/{file}", self._avatar)
        self._port = port
        self._runner = web.AppRunner(self.app, access_log=None, shutdown_timeout=1)

    async def __aenter__(self) -> Self:
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", self._port, backlog=1024).start()
        address = f"127.0.0.1:{self._runner.addresses[0][1]}"
        self.url, self.api_url = f"http://{address}", f"http://{address}/api"
        self.gateway.url = f"ws://{address}/gateway"
        return self

    async def __aexit__(self, *error: object) -> None:
        await self.gateway.drop()
        await self._runner.cleanup()

    async def _avatar(self, request: web.Request) -> web.StreamResponse:
        user = self.users.get(int(request.match_info["user"]))
        if not (user and user.avatar):
            raise web.HTTPNotFound
        return web.Response(body=user.avatar, content_type="image/png")

    async def _handle(self, request: web.Request) -> web.Response:
        try:
            body = dict(request.query) if request.method == "GET" else await self._body(request)
        except (ConnectionError, ValueError):  # the bot was killed half-way through
            return web.Response(status=400)
        return await self._serve(request, request.match_info["path"], body)

    async def _serve(self, request: web.Request, path: str, body: object) -> web.Response:
        return self._answer(request, path, body)

    def _answer(self, request: web.Request, path: str, body: object) -> web.Response:
        if not is_authorised(request, path):
            return json_response({"code": 0, "message": "401: Unauthorized"}, 401)
        try:
            result = rest.answer(self, request.method, path, body)
        except Refused as refusal:
            return json_response(refusal.body, refusal.status)
        finally:
            self.changed()
        return web.Response(status=204, headers=VIA) if result is None else json_response(result)

    async def _body(self, request: web.Request) -> Any:  # noqa: ANN401
        if request.content_type != "multipart/form-data":
            return await request.json() if request.can_read_body else None
        parts = {}
        async for part in await request.multipart():
            assert isinstance(part, BodyPartReader)
            parts[part.name] = await part.read(decode=False)
        body = json.loads(parts.get("payload_json", b""))
        files = body.get("data", body).get("attachments", [])
        for number, file in enumerate(files if self.keeps_files else ()):
            files[number] = upload = Upload(file)
            upload.content = bytes(parts[f"files[{file['id']}]"])
        return body


def is_by_token(path: str) -> bool:
    return path.startswith(("/interactions/", "/webhooks/"))


def is_authorised(request: web.Request, path: str) -> bool:
    return is_by_token(path) or request.headers.get("Authorization") == f"Bot {TOKEN}"


def json_response(data: object, status: int = 200) -> web.Response:
    # discord.py wants this content type exactly, with no charset.
    headers = {"Content-Type": "application/json", **VIA}
    return web.Response(body=json.dumps(data).encode(), status=status, headers=headers)


@web.middleware
async def _own_origin_only(request: web.Request, handler: Handler) -> web.StreamResponse:
    """Any site that is open in the browser can send to loopback, or point its own name there."""
    origin, site = f"http://{request.host}", request.headers.get("Sec-Fetch-Site", "none")
    if (
        request.host.rsplit(":", 1)[0] not in ("127.0.0.1", "localhost")
        or request.headers.get("Origin", origin) != origin
        or site not in ("none", "same-origin")
    ):
        raise web.HTTPForbidden(text="The demo answers only its own page. Type its address.")
    return await handler(request)
