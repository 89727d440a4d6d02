"""What the page asks of the server. An address names a member and a place: `/Alice/123/`."""

import asyncio
import mimetypes
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import TypeAlias
from urllib.parse import quote

from aiohttp import web

from bot.chat.messages.message import MOST_TEXT
from bot.demo.lookalike.model import Account, Message, Upload
from bot.demo.lookalike.users import Interaction
from bot.demo.page.screen import SKIPS, Screen
from bot.demo.scene import Scene
from games.core import Quoted, Refusal

Fields: TypeAlias = dict[str, str]
Answer: TypeAlias = dict[str, object]

PAUSE = 0.05  # seconds between two updates of a tab
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; frame-ancestors 'none'; base-uri 'none'",
    "X-Content-Type-Options": "nosniff",
}


class Routes:
    skip: Callable[[float], Awaitable[None]]  # moves time on

    def __init__(self, scene: Scene) -> None:
        self._scene, self._discord = scene, scene.discord
        self._screen = cache(lambda user, place: Screen(scene, user, place))
        self._sockets: set[web.WebSocketResponse] = set()
        actions = [self._suggest, self._send, self._click, self._submit, self._dismiss, self._skip]
        actions += [self._member, self._apply]
        self._actions = {action.__name__.lstrip("_"): action for action in actions}

    def add_to(self, app: web.Application) -> None:
        here = r"/{member}/{place:\d{1,20}}/"
        app.router.add_static("/static", Path(__file__).with_name("static"))
        app.router.add_get("/", self._home)
        app.router.add_get(here, self._page)
        app.router.add_get(here + "live", self._live)
        app.router.add_get(here + r"files/{message}/{number:\d}/{name}", self._file)
        app.router.add_post(here + f"{{action:{'|'.join(self._actions)}}}", self._act)
        app.on_response_prepare.append(_secure)
        app.on_shutdown.append(self._close)

    def _screen_of(self, request: web.Request) -> Screen:
        name, key = request.match_info["member"], int(request.match_info["place"])
        for user in (each for each in self._discord.users.values() if each.name == name):
            for place in (each for each in self._scene.places_of(user) if each.id == key):
                return self._screen(user, place)
        # Most likely a tab that an earlier run of the demo left open.
        raise web.HTTPFound("/") if request.path.endswith("/") else web.HTTPNotFound()

    async def _home(self, request: web.Request) -> web.Response:
        """As the first member who reads the browser's language."""
        users, wanted = list(self._discord.users.values()), request.headers.get("Accept-Language")
        french = (wanted or "fr").startswith("fr")
        user = next(each for each in users if (each.locale == "fr") == french)
        raise web.HTTPFound(self._screen(user, self._scene.places_of(user)[0]).address())

    async def _page(self, request: web.Request) -> web.Response:
        return web.Response(text=self._screen_of(request).page(), content_type="text/html")

    async def _file(self, request: web.Request) -> web.Response:
        try:
            message = _message(self._screen_of(request), request.match_info["message"])
            file = message.attachments[int(request.match_info["number"])]
        except (Refusal, IndexError):
            raise web.HTTPNotFound from None
        assert isinstance(file, Upload)
        kind = mimetypes.guess_type(file["filename"])[0] or "application/octet-stream"
        how = "inline" if Screen.size(file) else "attachment"
        headers = {"Content-Disposition": f"{how}; filename*=UTF-8''{quote(file['filename'])}"}
        return web.Response(body=file.content, content_type=kind, headers=headers)

    async def _live(self, request: web.Request) -> web.WebSocketResponse:
        """The tab says whether it is in sight, and is sent whatever changes."""
        tab = Tab(self._screen_of(request), socket := web.WebSocketResponse(max_msg_size=64))
        await socket.prepare(request)
        self._sockets.add(socket)
        updating = asyncio.create_task(tab.keep_up_to_date())
        try:
            async for frame in socket:
                tab.in_sight = frame.data == "visible"
                self._discord.changed()
        finally:
            updating.cancel()
            self._sockets.discard(socket)
        return socket

    async def _close(self, app: web.Application) -> None:
        await asyncio.gather(*(socket.close() for socket in list(self._sockets)))

    async def _act(self, request: web.Request) -> web.Response:
        screen = self._screen_of(request)
        fields = {name: str(value) for name, value in (await request.post()).items()}
        try:
            if any(len(value) > 2 * MOST_TEXT for value in fields.values()):
                raise Refusal("demo.too_long", most=2 * MOST_TEXT)
            answer = await self._actions[request.match_info["action"]](screen, fields)
        except Refusal as refusal:
            answer = {"error": screen.say.label(refusal.text)}
        except KeyError as missing:
            raise web.HTTPBadRequest(text=f"Missing or unknown: {missing}") from None
        self._discord.changed()
        return web.json_response(answer)

    async def _suggest(self, screen: Screen, fields: Fields) -> Answer:
        found = await screen.composer.suggest(fields["text"])
        return {"suggestions": screen.render("suggestions", suggestions=found)}

    async def _send(self, screen: Screen, fields: Fields) -> Answer:
        text = fields["text"].strip()
        if text.startswith("/"):
            return await _answered(screen, screen.composer.send(text))
        if len(text) > MOST_TEXT:
            raise Refusal("demo.too_long", most=MOST_TEXT)
        if text:
            screen.place.post({"content": text}, author=screen.user)
        return {}

    async def _click(self, screen: Screen, fields: Fields) -> Answer:
        message = _message(screen, fields["message"])
        values = [fields["value"]] if "value" in fields else None
        return await _answered(screen, screen.user.click(message, fields["control"], values))

    async def _submit(self, screen: Screen, fields: Fields) -> Answer:
        origin = _message(screen, fields.pop("message")) if "message" in fields else screen.place
        control = fields.pop("control")
        return await _answered(screen, screen.user.submit(origin, control, *fields.values()))

    async def _member(self, screen: Screen, fields: Fields) -> Answer:
        return {"form": screen.render("member", member=_present(screen, fields["member"]))}

    async def _apply(self, screen: Screen, fields: Fields) -> Answer:
        offered = {each.name: each for each in screen.composer.member_commands()}
        command, target = offered[fields["command"]], _present(screen, fields["member"])
        return await _answered(screen, screen.user.right_click(screen.place, command.name, target))

    async def _dismiss(self, screen: Screen, fields: Fields) -> Answer:
        if (message := _message(screen, fields["message"])).reader:
            self._discord.delete(message)
        return {}

    async def _skip(self, screen: Screen, fields: Fields) -> Answer:
        await self.skip(SKIPS[fields["by"]])
        return {}


class Tab:
    def __init__(self, screen: Screen, socket: web.WebSocketResponse) -> None:
        self.in_sight = False
        self._screen, self._socket = screen, socket
        self._frame: dict[str, str] = {}
        self._edits: dict[str, int] = {}  # of each entry, as it was last sent

    async def keep_up_to_date(self) -> None:
        screen, discord = self._screen, self._screen.scene.discord
        with suppress(ConnectionError):
            while True:
                if self.in_sight:
                    screen.scene.mark_read(screen.user, screen.place)
                change = discord.change
                await self._socket.send_json(self._news() | {"now": discord.now()})
                await asyncio.gather(change.wait(), asyncio.sleep(PAUSE))

    def _news(self) -> Answer:
        screen, old_frame, old_edits = self._screen, self._frame, self._edits
        entries, self._frame = screen.entries(), screen.frame()
        self._edits = {k: e.edits if isinstance(e, Message) else 0 for k, e in entries.items()}
        changed = (key for key in entries if self._edits[key] != old_edits.get(key))
        return {
            "frame": {key: html for key, html in self._frame.items() if html != old_frame.get(key)},
            "entries": {key: screen.entry(key, entries[key]) for key in changed},
            "gone": [key for key in old_edits if key not in entries],
        }


def _message(screen: Screen, key: str) -> Message:
    if not isinstance(message := screen.entries().get(f"m{key}"), Message):
        raise Refusal("demo.gone")
    return message


def _present(screen: Screen, name: str) -> Account:
    for member in screen.scene.present_in(screen.place):
        if member.name == name:
            return member
    raise Refusal("demo.not_here", name=Quoted(name))


async def _answered(screen: Screen, made: Interaction) -> Answer:
    if not await made.acknowledged():
        raise Refusal("demo.no_answer")
    return {"form": screen.render("form", form=made.modal, m=made.clicked)} if made.modal else {}


async def _secure(request: web.Request, response: web.StreamResponse) -> None:
    if not request.path.startswith("/api/"):
        response.headers.update(_HEADERS)
