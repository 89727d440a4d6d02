"""Whether someone is in a server, which takes no privileged intent when asked of one member."""

import asyncio
import logging

import discord

from bot.chat.gateway.errors import DISCORD_ERRORS, code_of, in_words

log = logging.getLogger(__name__)

PATIENCE = 4  # seconds: someone is waiting for a ranking
_UNKNOWN = (10007, 10013)  # member, user


async def is_member(client: discord.Client, guild_id: int, user_id: int) -> bool | None:
    """None if Discord does not say."""
    if (guild := client.get_guild(guild_id)) is None:
        return None
    try:
        async with asyncio.timeout(PATIENCE):
            await guild.fetch_member(user_id)
    except DISCORD_ERRORS as error:
        if code_of(error) in _UNKNOWN:
            return False
        log.warning("Discord does not say who is in server %d: %s", guild.id, in_words(error))
        return None
    return True
