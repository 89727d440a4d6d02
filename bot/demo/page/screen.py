"""One member's view of one place, as HTML."""

import re
from io import BytesIO
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup
from PIL import Image

from bot.chat.messages.wording import Wording, language_of
from bot.core.calendar import DAY, HOUR, MINUTE
from bot.demo.lookalike.model import BOT_ID, LOADING, Channel, Message, Upload
from bot.demo.lookalike.users import User
from bot.demo.page.composer import Composer
from bot.demo.page.markdown import to_html
from bot.demo.scene import Scene
from games import search
from games.showcase import DEMO_GAMES

SKIPS = {"minutes": 2 * MINUTE, "hour": HOUR, "day": DAY}

_JUMP = re.compile(r"https://discord\.com/channels/[^/]+/(\d+)(?:/(\d+))?")
_TEMPLATES = Environment(
    loader=PackageLoader(__package__),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)


class Screen:
    def __init__(self, scene: Scene, user: User, place: Channel) -> None:
        self.scene, self.user, self.place = scene, user, place
        self.say = Wording(language_of(user.locale))
        self.composer = Composer(scene, user, place)

    def render(self, template: str, **facts: Any) -> str:  # noqa: ANN401
        known = {"screen": self, "scene": self.scene, "user": self.user, "place": self.place}
        return _TEMPLATES.get_template(f"{template}.html").render(known, t=self.text, **facts)

    def page(self) -> str:
        games = {each: search.name_of(each, self.say.language) for each in DEMO_GAMES}
        return self.render("page", skips=SKIPS, games=games)

    def frame(self) -> dict[str, str]:
        """What surrounds the messages and changes with them, by the id of its element."""
        return {name: self.render(name) for name in ("places", "members", "alerts")}

    def entries(self) -> dict[str, Message | Channel]:
        """The messages and the threads begun here, oldest first, by the id of their element."""
        place = self.place
        found: list[Message | Channel] = [*place.seen_by(self.user)]
        if place.server:
            found += [each for each in place.server.channels if each.parent is place]
        found.sort(key=lambda each: each.id)
        return {f"{'m' if isinstance(each, Message) else 't'}{each.id}": each for each in found}

    def entry(self, key: str, entry: Message | Channel) -> str:
        if isinstance(entry, Channel):
            return self.render("thread", key=key, thread=entry)
        # The bot's Markdown is its own; a member's words are shown as they were typed.
        body = entry.content if entry.author else to_html(entry.content, self._mention, self.link)
        return self.render("message", key=key, m=entry, body=body, loading=entry.flags & LOADING)

    def text(self, key: str, **facts: str | int) -> str:
        return self.say.word(f"demo.{key}", **facts)

    def name(self, place: Channel) -> str:
        if place.server:
            return place.name if place.parent else f"#{place.name}"
        return f"👥 {place.name}" if place.friends else "@Mallette"

    def address(self, place: Channel | None = None, user: User | None = None) -> str:
        """For another member, the same place if they may go there, or else the nearest."""
        user, place = user or self.user, place or self.place
        if place not in (places := self.scene.places_of(user)):
            place = user.dm if place.recipient else places[0]
        return f"/{user.name}/{place.id}/"

    def link(self, url: str) -> str:
        """A link to a message leads to it here. No other leads anywhere."""
        found = _JUMP.fullmatch(url)
        if found and (place := self._visible(int(found[1]))):
            return self.address(place) + (f"#m{found[2]}" if found[2] else "")
        return "#"

    @staticmethod
    def size(file: Upload) -> tuple[int, int] | None:
        """Of a picture."""
        is_picture = file["filename"].endswith((".png", ".gif", ".webp"))
        return Image.open(BytesIO(file.content)).size if is_picture else None

    def _visible(self, key: int) -> Channel | None:
        return next((each for each in self.scene.places_of(self.user) if each.id == key), None)

    def _mention(self, sign: str, key: int) -> Markup:
        if sign == "#" and (place := self._visible(key)):
            link = Markup('<a class="mention" href="{}">{}</a>')
            return link.format(self.address(place), self.name(place))
        discord = self.scene.discord
        names = {role.id: role.name for server in discord.servers for role in server.roles}
        names |= {user.id: user.name for user in discord.users.values()} | {BOT_ID: "Mallette"}
        name = names.get(key, self.text("unknown"))
        member = Markup(' data-member="{}"').format(name) if key in discord.users else ""
        return Markup('<span class="mention"{}>{}{}</span>').format(member, sign[0], name)
