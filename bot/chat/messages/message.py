"""A message as plain data, and the one place where it becomes what discord.py sends."""

import hashlib
import logging
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property, partial
from io import BytesIO
from typing import Any, TypeAlias

import discord
from discord import ComponentType

from bot.chat.messages.custom_id import CustomId
from bot.chat.messages.painting import paint_aside
from games.core import Tone
from games.core.controls.prompt import ROW_BUTTONS
from render.core.canvas import Canvas

log = logging.getLogger(__name__)

MOST_TEXT = 2000
MOST_ALT = 1024

_STYLES = {
    Tone.PLAIN: discord.ButtonStyle.secondary,
    Tone.CHOSEN: discord.ButtonStyle.primary,
    Tone.GO: discord.ButtonStyle.success,
    Tone.RED: discord.ButtonStyle.danger,
}


@dataclass(frozen=True)
class Button:
    label: str
    to: CustomId | str  # or a URL
    tone: Tone = Tone.PLAIN
    enabled: bool = True


@dataclass(frozen=True)
class Item:
    label: str
    value: str
    chosen: bool = False
    detail: str = ""


@dataclass(frozen=True)
class Select:
    label: str
    to: CustomId
    items: tuple[Item, ...]
    enabled: bool = True


Row: TypeAlias = tuple[Button, ...] | tuple[Select]


@dataclass(frozen=True)
class Mentions:
    """A `silent` mention leaves a badge to find later, with no sound and no push."""

    mentioned: tuple[int, ...] = ()
    silent: bool = False
    spared: tuple[int, ...] = ()  # at rest, and left out so that the others can be notified


NOBODY = Mentions()
HUSHED = Mentions(silent=True)


@dataclass(frozen=True)
class Picture:
    """Drawn only when it has to be sent, by `draw(*arguments)`: a file, or a canvas to encode."""

    draw: Callable[..., bytes | Canvas] = field(repr=False)
    arguments: tuple[Any, ...]
    alt: str
    name: str = "table.png"


@dataclass(frozen=True)
class Message:
    text: str
    rows: Sequence[Row] = ()
    picture: Picture | None = None
    files: Sequence[tuple[str, bytes]] = ()
    pings: Sequence[int] = ()  # the members whom it is for: its `Mentions` say which are notified

    @cached_property
    def digest(self) -> str:
        """Equal for two messages that look the same."""
        looks = repr((self.text, [list(map(_component, row)) for row in self.rows], self.picture))
        return hashlib.blake2b(looks.encode(errors="replace"), digest_size=12).hexdigest()

    async def payload(self, mentions: Mentions = NOBODY) -> "Payload":
        files: list[tuple[str, bytes, str | None]] = [(*file, None) for file in self.files]
        text = self.text
        if picture := self.picture:
            try:
                drawn = await paint_aside(partial(picture.draw, *picture.arguments))
                files.insert(0, (picture.name, drawn, cut(picture.alt, MOST_ALT)))
            except Exception:
                log.exception("A picture cannot be drawn: its text stands in for it")
                text = f"{text}\n{discord.utils.escape_markdown(picture.alt)}"
        return Payload(cut(text, MOST_TEXT), self.rows, files, mentions)


@dataclass(frozen=True)
class Payload:
    """A message with its picture drawn. It gives discord.py's arguments, afresh for each try."""

    text: str
    rows: Sequence[Row]
    files: Sequence[tuple[str, bytes, str | None]]
    mentions: Mentions

    def to_send(self) -> dict[str, Any]:
        users = [discord.Object(user_id) for user_id in self.mentions.mentioned]
        allowed = discord.AllowedMentions(everyone=False, roles=False, users=users or False)
        extras = {"view": _view(self.rows), "files": self._files()}
        sent = {"content": self.text, "allowed_mentions": allowed, "silent": self.mentions.silent}
        return sent | {name: extra for name, extra in extras.items() if extra}

    def to_edit(self) -> dict[str, Any]:
        edit = {"content": self.text, "view": _view(self.rows), "attachments": self._files()}
        return edit | {"allowed_mentions": discord.AllowedMentions.none()}

    def _files(self) -> list[discord.File]:
        return [discord.File(BytesIO(raw), name, description=alt) for name, raw, alt in self.files]


@dataclass(frozen=True)
class Blank:
    """A line to fill in."""

    label: str
    example: str = ""
    default: str = ""
    required: bool = True
    most: int = 200


def modal(title: str, to: CustomId, blanks: Sequence[Blank]) -> discord.ui.Modal:
    form = discord.ui.Modal(title=cut(title, 45), custom_id=str(to), timeout=None)
    for number, blank in enumerate(blanks):
        box: discord.ui.TextInput[Any] = discord.ui.TextInput(
            custom_id=str(number),
            placeholder=cut(blank.example, 100) or None,
            default=blank.default[: blank.most] or None,
            required=blank.required,
            max_length=blank.most,
        )
        form.add_item(discord.ui.Label(text=cut(blank.label, 45), component=box))
    form.stop()
    return form


def rows_of(buttons: Iterable[Button]) -> list[Row]:
    row = tuple(buttons)
    return [row[start : start + ROW_BUTTONS] for start in range(0, len(row), ROW_BUTTONS)]


def lines(*parts: str | None) -> str:
    return "\n".join(filter(None, parts))


def length(text: str) -> int:
    """As Discord may count it: an emoji can be two."""
    return len(text.encode("utf-16-le", errors="replace")) // 2


def cut(text: str, most: int) -> str:
    if len(text) <= most // 2 or length(text) <= most:
        return text
    return text.encode("utf-16-le", "replace")[: 2 * most - 2].decode("utf-16-le", "ignore") + "…"


def pages(paragraphs: Iterable[str], most: int, between: str = "\n\n") -> list[str]:
    """The paragraphs, as few pages as will hold them."""
    made: list[str] = []
    for paragraph in paragraphs:
        if length(paragraph) > most and "\n" in paragraph:
            made += pages(paragraph.split("\n"), most, "\n")
        elif made and length(made[-1] + between + paragraph) <= most:
            made[-1] += between + paragraph
        else:
            made.append(cut(paragraph, most))
    return made


class _Controls(discord.ui.View):
    """Rows as Discord takes them: discord.py's own items take longer to build than the message.

    `to_components` is undocumented, and `tests/bot/chat/gateway/test_libraries.py` guards it.
    """

    def __init__(self, rows: Sequence[Row]) -> None:
        super().__init__(timeout=None)
        self.rows = rows
        self.stop()  # so that discord.py keeps nothing: the router serves every click

    def to_components(self) -> list[dict[str, Any]]:
        return [
            {"type": ComponentType.action_row.value, "components": list(map(_component, row))}
            for row in self.rows
            if row
        ]


def _view(rows: Sequence[Row]) -> discord.ui.View | None:
    return _Controls(rows) if rows else None


def _component(control: Button | Select) -> dict[str, Any]:
    made = _select(control) if isinstance(control, Select) else _button(control)
    return made | {"disabled": not control.enabled}


def _select(menu: Select) -> dict[str, Any]:
    options = [
        {"label": cut(item.label, 100), "value": item.value, "default": item.chosen}
        | ({"description": cut(item.detail, 100)} if item.detail else {})
        for item in menu.items
    ]
    named = {"custom_id": str(menu.to), "placeholder": cut(menu.label, 150)}
    one = {"min_values": 1, "max_values": 1}
    return {"type": ComponentType.select.value, "options": options, **named, **one}


def _button(button: Button) -> dict[str, Any]:
    made = {"type": ComponentType.button.value, "label": cut(button.label, 80)}
    if isinstance(button.to, str):
        return made | {"style": discord.ButtonStyle.link.value, "url": button.to}
    return made | {"style": _STYLES[button.tone].value, "custom_id": str(button.to)}
