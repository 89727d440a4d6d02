"""A member's inbox in their DM: one message, in which they play each game that waits for them."""

from contextlib import suppress

import discord

from bot.chat.gateway.errors import DISCORD_ERRORS
from bot.chat.messages.message import Message


async def send(
    client: discord.Client, user_id: int, inbox: Message, nonce: str | None = None
) -> discord.Message:
    channel = await client.create_dm(discord.Object(user_id))
    return await channel.send(**(await inbox.payload()).to_send(), nonce=nonce)  # type: ignore[arg-type]


async def withdraw(client: discord.Client, channel_id: int, message_id: int | None) -> None:
    """The inbox that a newer one has replaced. If it stays, its buttons still lead to the games."""
    if message_id:
        with suppress(*DISCORD_ERRORS):
            await (
                client.get_partial_messageable(channel_id).get_partial_message(message_id).delete()
            )
