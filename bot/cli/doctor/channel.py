"""The channel that a host names: what it is, and what the bot may do in it."""

import re
from collections.abc import Collection
from typing import NamedTuple, TypeAlias

import discord

from bot.chat.gateway.errors import UNKNOWN_CHANNEL
from bot.chat.gateway.invite import RIGHTS, invite_link
from bot.cli.common import Failure

Room: TypeAlias = discord.TextChannel | discord.Thread | discord.VoiceChannel | discord.StageChannel

_HOW = "In Discord, right-click or long-press the channel, choose Copy Link, and give that."
_ID = r"[0-9]{15,19}"
_ADDRESS = re.compile(
    rf"(?:(?:\S+/)?channels/(?P<server>{_ID}|@me)/|#)?(?P<channel>{_ID})(?:/{_ID})?/?"
)


class Address(NamedTuple):
    channel_id: int
    server_id: int | None = None  # a link has it

    @classmethod
    def read(cls, typed: str) -> "Address":
        """An id, a <#mention>, or a link to a channel or to one of its messages."""
        found = _ADDRESS.fullmatch(typed.strip(" \t\r\n\xa0\"'`<>"))
        if not found or ("/" in found[0].rstrip("/") and not found["server"]):
            raise Failure(f"{typed[:80]!r} is neither a channel's id nor its link. {_HOW}")
        if found["server"] == "@me":
            raise Failure(f"That link leads to a DM, not to a server's channel. {_HOW}")
        return cls(int(found["channel"]), int(found["server"]) if found["server"] else None)


async def find(client: discord.Client, address: Address, servers: Collection[int]) -> Room:
    """`servers` are the bot's. Raises `Failure` if no table could be shown there."""
    if address.channel_id in servers:
        raise Failure(f"That is the id of a server, not of one of its channels. {_HOW}")
    if address.server_id and address.server_id not in servers:
        link = invite_link(client, address.server_id)
        raise Failure(f"The bot is not on that server. Invite it: {link}")
    try:
        channel = await client.fetch_channel(address.channel_id)
    except discord.Forbidden as error:
        absent = f" If it is not on that server, invite it: {invite_link(client)}"
        raise Failure(
            "The bot cannot see that channel. Allow it View Channels there, under Edit Channel, "
            f"Permissions; in a private thread, mention it.{'' if address.server_id else absent}"
        ) from error
    except discord.NotFound as error:
        if error.code != UNKNOWN_CHANNEL:
            raise
        raise Failure(f"Discord knows no channel {address.channel_id}. {_HOW}") from error
    except discord.InvalidData as error:
        raise Failure("That kind of channel holds no messages. Give a text channel.") from error
    if isinstance(channel, discord.ForumChannel):
        raise Failure(f"#{channel} is a forum, where games are played in posts. Give one of those.")
    if isinstance(channel, discord.CategoryChannel):
        raise Failure(f"{channel.name!r} is a category. Give one of its channels.")
    if not isinstance(channel, Room):
        raise Failure(f"That is a DM, not a server's channel. {_HOW}")
    return channel


def rights_to_post(room: Room) -> list[str]:
    send = "send_messages_in_threads" if isinstance(room, discord.Thread) else "send_messages"
    return [send, "attach_files"]


def takes_threads(room: Room) -> bool:
    return isinstance(room, discord.TextChannel)


async def lacking_rights(client: discord.Client, room: Room) -> list[str]:
    """With the channel's own overrides, or for a thread its parent's."""
    assert client.user is not None
    server = await client.fetch_guild(room.guild.id)
    home = await server.fetch_channel(
        room.parent_id if isinstance(room, discord.Thread) else room.id
    )
    has = home.permissions_for(await server.fetch_member(client.user.id))
    has.attach_files |= not has.send_messages  # discord.py takes it away too: a post will tell
    needed = RIGHTS if takes_threads(room) else rights_to_post(room)
    return [right for right in needed if not getattr(has, right)]


def how_to_allow(room: Room, rights: Collection[str]) -> str:
    where = "its parent channel" if isinstance(room, discord.Thread) else f"#{room}"
    names = ", ".join(RIGHTS[right] for right in rights)
    return f"Allow the bot {names} in {where}, under Edit Channel, Permissions."
