"""Servers, channels and messages, and the form that Discord gives them."""

import time
from dataclasses import dataclass, field

import discord

from bot.chat.messages.custom_id import CustomId
from tests.support.standin.limits import Refused, check_message

BOT_ID = 10**17 + 1
BOT = {"id": str(BOT_ID), "username": "Mallette", "discriminator": "0", "avatar": None, "bot": True}
EPOCH = "2026-01-01T00:00:00+00:00"
EPHEMERAL, LOADING, SILENT = 1 << 6, 1 << 7, 1 << 12
TEXT, DM, THREAD, PRIVATE_THREAD = 0, 1, 11, 12
EVERYDAY_RIGHTS = str(discord.Permissions.text().value | discord.Permissions(1 << 10).value)


@dataclass(eq=False)
class Server:
    standin: object
    id: int
    channels: list = field(default_factory=list)
    rights: str = EVERYDAY_RIGHTS  # the bot's, as reported: a channel's are enforced

    def channel(self, name="jeux", parent=None, key=None, **traits):
        made = Channel(self.standin, key or self.standin.new_id(), self, name, parent, **traits)
        self.standin.channels[made.id] = made
        self.channels.append(made)
        self.standin.gateway.dispatch(
            self, "THREAD_CREATE" if parent else "CHANNEL_CREATE", made.json()
        )
        return made

    def json(self):
        everyone = {"id": str(self.id), "name": "@everyone", "permissions": EVERYDAY_RIGHTS}
        return {
            "id": str(self.id),
            "name": "Le café",
            "unavailable": False,
            "roles": [everyone],
            "channels": [each.json() for each in self.channels if not each.parent],
            "threads": [each.json() for each in self.channels if each.parent],
        }


@dataclass(eq=False)
class Channel:
    standin: object
    id: int
    server: Server | None
    name: str = ""
    parent: "Channel | None" = None
    recipient: object = None
    threads: bool = True  # whether the bot may open one here
    denied: tuple = ()  # the bot's other missing permissions
    private: bool = False
    joined: bool = True  # whether the bot is in this thread, which matters if it is private
    archived: bool = False
    locked: bool = False
    messages: dict = field(default_factory=dict)  # by id, oldest first; the deleted ones stay

    @property
    def rights(self):
        denied = discord.Permissions(create_public_threads=not self.threads)
        denied.update(**dict.fromkeys(self.denied, True))
        return str(int(EVERYDAY_RIGHTS) & ~denied.value)

    def require(self, *rights):
        """Of a request made with the bot's token. Answers to interactions need none."""
        if "view_channel" in self.denied or (self.private and not self.joined):
            raise Refused(403, 50001, "Missing Access")
        has = discord.Permissions(int(self.rights))
        if not all(getattr(has, right) for right in rights):
            raise Refused(403, 50013, "Missing Permissions")

    def seen_by(self, user=None):
        return [m for m in self.messages.values() if not m.deleted and m.reader in (None, user)]

    @property
    def board(self):
        """The latest message for all that has a picture, or is a lobby."""
        boards = (m for m in reversed(self.seen_by()) if m.attachments or m.control("join"))
        return next(boards, None)

    def pings(self, user):
        """Every message that notified this user, even if it was deleted since."""
        return [message for message in self.messages.values() if user.id in message.pinged]

    def json(self):
        if self.server is None:
            return {"id": str(self.id), "type": DM, "recipients": [self.recipient.json()]}
        base = {"id": str(self.id), "guild_id": str(self.server.id), "name": self.name}
        if self.parent is None:
            return {**base, "type": TEXT, "position": 0, "permission_overwrites": []}
        life = {"auto_archive_duration": 10080, "archive_timestamp": EPOCH}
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


@dataclass(eq=False)
class Message:
    id: int
    channel: Channel = field(repr=False)
    reader: object = None  # of an ephemeral message
    flags: int = 0
    content: str = ""
    components: list = field(default_factory=list, repr=False)
    attachments: list = field(default_factory=list, repr=False)
    pinged: frozenset = frozenset()
    deleted: bool = False
    sent_at: float = field(default_factory=time.monotonic)
    edits: int = 0

    @property
    def controls(self):
        return [control for row in self.components for control in row["components"]]

    @property
    def alt(self):
        return self.attachments[0].get("description", "") if self.attachments else ""

    @property
    def table(self):
        """The id of the table that its controls lead to."""
        addresses = (CustomId.parse(control.get("custom_id", "")) for control in self.controls)
        return next((address.table for address in addresses if address and address.table), None)

    def offered(self, *verbs):
        """Its enabled controls that have one of these verbs."""
        return [
            control
            for control in self.controls
            if (address := CustomId.parse(control.get("custom_id", "")))
            and address.verb in verbs
            and not control.get("disabled")
        ]

    def control(self, verb, argument=None):
        ids = (control["custom_id"] for control in self.offered(verb))
        return next(
            (each for each in ids if argument in (None, CustomId.parse(each).argument)), None
        )

    def write(self, body, *, loading=False):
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

    def json(self):
        server = self.channel.server
        files = [{"size": 0, "url": "", "proxy_url": "", **each} for each in self.attachments]
        return {
            "id": str(self.id),
            "channel_id": str(self.channel.id),
            **({"guild_id": str(server.id)} if server else {}),
            "author": BOT,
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
