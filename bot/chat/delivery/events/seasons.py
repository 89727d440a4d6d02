"""Closes each month that has ended, and announces its champion."""

import hashlib
import logging
from collections.abc import Sequence
from functools import partial

import discord

from bot.chat.gateway.connection import Connection
from bot.chat.gateway.errors import DISCORD_ERRORS, in_words, is_final, wait_asked
from bot.chat.gateway.members import is_member
from bot.chat.messages.message import Mentions
from bot.chat.messages.wording import Wording
from bot.chat.pages.club import honours
from bot.club.rankings.seasons import Ending, Unanswered
from bot.services import Services
from data.models.club import Placed
from games.core import LANGUAGES

log = logging.getLogger(__name__)


async def publish(client: Connection, services: Services, key: str) -> None:
    seasons = services.seasons
    async with seasons.storage.claiming(f"season/{key}"):
        if (ending := await seasons.ending(key)) is None:
            return
        ask = partial(is_member, client, ending.server.id)
        try:
            podium = await seasons.crown(ending, ask)
            if podium and seasons.is_news(ending):
                await _announce(client, services, ending, podium)
                await seasons.note_announced(ending.season)
        except Unanswered:  # never given up, since trophies are owed
            await seasons.retry(key, 0)
            return
        except DISCORD_ERRORS as error:
            log.warning("Season %s cannot be announced: %s", key, in_words(error))
            if await seasons.retry(key, wait_asked(error)):
                return
        await seasons.close(ending.season)


async def _announce(
    client: Connection, services: Services, ending: Ending, podium: Sequence[Placed]
) -> None:
    """In the channel for results, or else the first of the month's that takes it."""
    server, played = ending.server, await services.seasons.channels(ending)
    spoken = played[0][1] if played else LANGUAGES[0]
    channels = {server.results_channel: spoken} if server.results_channel else {}
    for place, language in played:
        if client.locate(place).among(server.channels):
            channels.setdefault(place.channel_id, language)
    titles = (await services.rosters.get(server.id)).titles
    nonce = hashlib.sha256(f"season/{ending.season.id}".encode()).hexdigest()[:25]
    for channel_id, language in channels.items():
        say = Wording(server.language or language)
        message = honours.champion(ending.month.number, podium, server.id, titles, say)
        payload = await message.payload(Mentions(tuple(message.pings), silent=True))  # midnight
        try:
            channel = client.get_partial_messageable(channel_id)
            await channel.send(**payload.to_send(), nonce=nonce)
        except discord.HTTPException as error:
            if not is_final(error):
                raise
            log.info("Channel %d does not take a champion: %s", channel_id, in_words(error))
        else:
            return
