"""Servers, channels and messages, and the form that Discord gives them."""

import asyncio
import hashlib
import time
from abc import ABC, abstractmethod
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count
from typing import Any, TypeVar

from discord import Permissions

from bot.demo.lookalike.limits import Json, Refused, check_message

Found = TypeVar("Found")

BOT_ID = 10**17 + 1
BOT = {"id": str(BOT_ID), "username": "Mallette", "discriminator": "0", "avatar": None, "bot": True}
EPOCH = "2026-01-01T00:00:00+00:00"
EPHEMERAL, LOADING, SILENT = 1 << 6, 1 << 7, 1 << 12
TEXT, DM, GROUP_DM, THREAD, PRIVATE_THREAD = 0, 1, 3, 11, 12
IN_SERVERS, IN_BOT_DMS, IN_OTHER_DMS = 0, 1, 2  # a command's contexts
BY_SERVER, BY_USER = 0, 1  # who installs the application
EVERYDAY_RIGHTS = str(Permissions.text().value | Permissions(view_channel=True).value)
STUCK = 120  # seconds after which a wait fails


@dataclass(frozen=True)
class Role:
    id: int
    name: str

    def json(self) -> Json:
        return {"id": str(self.id), "name": self.name, "permissions": EVERYDAY_RIGHTS}


@dataclass(eq=False)
class Account:
    discord: "Registry" = field(repr=False)
    id: int
    name: str
    dms_open: bool = True
    avatar: bytes = field(default=b"", repr=False)  # a PNG

    def json(self) -> Json:
        names = {"username": f"user{self.id}", "global_name": self.name}
        avatar = hashlib.blake2b(self.avatar, digest_size=16).hexdigest() if self.avatar else None
        return {"id": str(self.id), **names, "discriminator": "0", "avatar": avatar}


@dataclass(eq=False)
class Server:
    discord: "Registry" = field(repr=False)
    id: int
    name: str = "Le café"
    channels: list["Channel"] = field(default_factory=list, repr=False)
    roles: list[Role] = field(default_factory=list)
    rights: str = EVERYDAY_RIGHTS  # the bot's, as reported: a channel's are enforced
    has_bot: bool = True

    def channel(
        self,
        name: str = "jeux",
        parent: "Channel | None" = None,
        key: int | None = None,
        **traits: Any,  # noqa: ANN401
    ) -> "Channel":
        discord = self.discord
        made = discord.channel_type(discord, key or discord.new_id(), self, name, parent, **traits)
        discord.channels[made.id] = made
        self.channels.append(made)
        discord.dispatch(self, "THREAD_CREATE" if parent else "CHANNEL_CREATE", made.json())
        return made

    def json(self) -> Json:
        return {
            "id": str(self.id),
            "name": self.name,
            "unavailable": False,
            "roles": [role.json() for role in (Role(self.id, "@everyone"), *self.roles)],
            "channels": [each.json() for each in self.channels if not each.parent],
            "threads": [each.json() for each in self.channels if each.parent],
        }


@dataclass(eq=False)
class Channel:
    """A server's channel, a thread in its `parent`, the bot's DM with a `recipient`, or a DM
    between `friends`.
    """

    discord: "Registry" = field(repr=False)
    id: int
    server: Server | None
    name: str = ""
    parent: "Channel | None" = None
    recipient: Account | None = None
    friends: tuple[Account, ...] = ()
    threads: bool = True  # whether the bot may open one here
    denied: tuple[str, ...] = ()  # the bot's other missing permissions
    private: bool = False
    joined: bool = True  # whether the bot is in this thread, which matters if it is private
    archived: bool = False
    locked: bool = False
    messages: dict[int, "Message"] = field(default_factory=dict)  # oldest first, the deleted too

    @property
    def context(self) -> int:
        return IN_SERVERS if self.server else IN_OTHER_DMS if self.friends else IN_BOT_DMS

    @property
    def has_bot(self) -> bool:
        return self.server.has_bot if self.server else not self.friends

    @property
    def rights(self) -> str:
        denied = Permissions(create_public_threads=not self.threads)
        denied.update(**dict.fromkeys(self.denied, True))
        return str(int(EVERYDAY_RIGHTS) & ~denied.value)

    def require(self, *rights: str) -> None:
        """Of a request made with the bot's token. Answers to interactions need none."""
        if not self.has_bot or "view_channel" in self.denied or (self.private and not self.joined):
            raise Refused(403, 50001, "Missing Access")
        has = Permissions(int(self.rights))
        if not all(getattr(has, right) for right in rights):
            raise Refused(403, 50013, "Missing Permissions")

    def seen_by(self, user: Account | None = None) -> list["Message"]:
        return [m for m in self.messages.values() if not m.deleted and m.reader in (None, user)]

    def post(self, body: Json, *, loading: bool = False, **traits: Any) -> "Message":  # noqa: ANN401
        discord = self.discord
        message = discord.message_type(discord.new_id(), self, dated=discord.now(), **traits)
        message.write(body, loading=loading)
        self.messages[message.id] = message
        if self.server and not message.reader:
            discord.dispatch(self.server, "MESSAGE_CREATE", message.json())
        return message

    def json(self) -> Json:
        if self.recipient:
            return {"id": str(self.id), "type": DM, "recipients": [self.recipient.json()]}
        if self.friends:
            kind, among = GROUP_DM if self.name else DM, [each.json() for each in self.friends]
            return {"id": str(self.id), "type": kind, "name": self.name, "recipients": among}
        assert self.server is not None
        base = {"id": str(self.id), "guild_id": str(self.server.id), "name": self.name}
        if self.parent is None:
            return {**base, "type": TEXT, "position": 0, "permission_overwrites": []}
        life: Json = {"auto_archive_duration": 10080, "archive_timestamp": EPOCH}
        life.update(archived=self.archived, locked=self.locked)
        return {
            **base,
            "type": PRIVATE_THREAD if self.private else THREAD,
            "parent_id": str(self.parent.id),
            "owner_id": str(BOT_ID),
            "message_count": 0,
            "member_count": 0,
            "thread_metadata": life,
        }


class Upload(dict[str, Any]):
    """An attachment, whose bytes stay out of its JSON."""

    content = b""


@dataclass(eq=False)
class Message:
    id: int
    channel: Channel = field(repr=False)
    reader: Account | None = None  # of an ephemeral message
    flags: int = 0
    content: str = ""
    components: list[Json] = field(default_factory=list, repr=False)
    attachments: list[Json] = field(default_factory=list, repr=False)
    mentioned: frozenset[int] = frozenset()  # who gets a badge, and unless it is silent a ping
    author: Account | None = None  # if it is not the bot
    answers: tuple[Account, str] | None = None  # who used which command
    installer: Account | None = None  # whose own install of the application it came through
    deleted: bool = False
    dated: float = 0
    sent_at: float = field(default_factory=time.monotonic)
    edits: int = 0

    def write(self, body: Json, *, loading: bool = False) -> None:
        """Take what a request gives, within Discord's limits, and keep the rest."""
        if loading:
            self.flags |= LOADING
            return
        content = body.get("content", self.content) or ""
        rows = body.get("components", self.components) or []
        files = body.get("attachments", self.attachments) or []
        check_message(content, rows, files)
        self.flags &= ~LOADING
        self.content, self.components, self.attachments = content, rows, files

    def json(self) -> Json:
        server = self.channel.server
        files = [{"size": 0, "url": "", "proxy_url": "", **each} for each in self.attachments]
        return {
            "id": str(self.id),
            "channel_id": str(self.channel.id),
            **({"guild_id": str(server.id)} if server else {}),
            "author": self.author.json() if self.author else BOT,
            "content": self.content,
            "components": self.components,
            "attachments": files,
            "flags": self.flags,
            "type": 0,
            "timestamp": EPOCH,
            "edited_timestamp": None,
            **{key: [] for key in ("embeds", "mentions", "mention_roles")},
            **dict.fromkeys(("pinned", "tts", "mention_everyone"), False),
        }


class Registry(ABC):
    """All the servers and channels, and a way to wait for them to change."""

    channel_type, message_type = Channel, Message
    answer_within: float = 3  # seconds, for an interaction

    def __init__(self) -> None:
        self.servers: list[Server] = []
        self.channels: dict[int, Channel] = {}
        self.now: Callable[[], float] = time.time  # dates the messages
        self.change = asyncio.Event()  # set at the next one, and then replaced
        self._serial = count(1)

    @abstractmethod
    def dispatch(self, server: Server | None, name: str, data: Json) -> None:
        """Tell the bot."""

    @abstractmethod
    def is_served(self, server: Server | None) -> bool:
        """Whether the bot is connected for it."""

    def new_id(self) -> int:
        return (2**36 + next(self._serial)) << 22

    def delete(self, message: Message) -> None:
        message.deleted = True
        if (server := message.channel.server) and not message.reader:
            ids = {"id": message.id, "channel_id": message.channel.id, "guild_id": server.id}
            self.dispatch(server, "MESSAGE_DELETE", {k: str(v) for k, v in ids.items()})

    def changed(self) -> None:
        self.change.set()
        self.change = asyncio.Event()

    async def until(self, found: Callable[[], Found], within: float = STUCK) -> Found:
        """Wait for `found()` to be true, and return it. Raises TimeoutError."""
        start = time.monotonic()
        while not (result := found()):
            if (waited := time.monotonic() - start) > within:
                raise TimeoutError(f"still waiting after {within} s")
            # What changes inside the bot is not announced, but mostly follows a request closely.
            with suppress(TimeoutError):
                async with asyncio.timeout(min(0.002 + waited / 5, 0.1)):
                    await self.change.wait()
        return result
