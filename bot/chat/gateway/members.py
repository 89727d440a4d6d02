"""Who is in a server and what they can read, which takes no privileged intent, one at a time."""

import asyncio
import logging
from typing import Literal

import discord

from bot.chat.gateway.errors import DISCORD_ERRORS, code_of, in_words

log = logging.getLogger(__name__)

PATIENCE = 4  # seconds: someone is waiting for a ranking, or for players
_UNKNOWN = (10007, 10013)  # member, user


async def is_member(client: discord.Client, guild_id: int, user_id: int) -> bool | None:
    """None if Discord does not say."""
    guild = client.get_guild(guild_id)
    member = await _fetch(guild, user_id) if guild else None
    return None if member is None else bool(member)


async def roles_of_reader(
    client: discord.Client, channel_id: int, user_id: int
) -> list[int] | None:
    """None if they cannot read that channel, and no role if Discord does not say."""
    channel = client.get_channel(channel_id)
    if not isinstance(channel, discord.abc.GuildChannel):
        return []
    if (member := await _fetch(channel.guild, user_id)) is None:
        return []
    return [role.id for role in member.roles] if member and can_read(channel, member) else None


def can_read(channel: discord.abc.GuildChannel, member: discord.Member) -> bool:
    """A bot is not told who is old enough for an age-restricted channel."""
    rights = channel.permissions_for(member)
    return (
        rights.view_channel and rights.read_message_history and not getattr(channel, "nsfw", False)
    )


async def _fetch(guild: discord.Guild, user_id: int) -> discord.Member | Literal[False] | None:
    """False if they are not in the server, and None if Discord does not say."""
    try:
        async with asyncio.timeout(PATIENCE):
            return await guild.fetch_member(user_id)
    except DISCORD_ERRORS as error:
        if code_of(error) in _UNKNOWN:
            return False
        log.warning("Discord does not say who is in server %d: %s", guild.id, in_words(error))
        return None
