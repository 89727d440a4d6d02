"""Posts a duplicate's announcement, then its results; and a day's, where a server wants them."""

import logging

import discord

from bot.chat.delivery.poster import Poster
from bot.chat.gateway.errors import DISCORD_ERRORS, UNKNOWN_CHANNEL, code_of, in_words, wait_asked
from bot.chat.messages.message import Message
from bot.chat.messages.wording import Wording
from bot.chat.pages.events import daily as daily_pages
from bot.chat.pages.events import duplicate as pages
from bot.club import servers
from bot.core.storage import Storage
from bot.events.duplicates import daily
from bot.events.duplicates.standings import Standings
from bot.services import Services
from data.models.posts import BOARD

log = logging.getLogger(__name__)


async def publish(client: discord.Client, services: Services, key: str) -> None:
    """Nobody's play shows while it is open: only an outage has its announcement edited."""
    events = services.duplicates
    poster = Poster(client, services.members, key, await events.posts(key), {}, events.save_post)
    standings = await events.standings(key)
    duplicate = standings.duplicate
    stage = "closed" if standings.closed else f"open@{int(duplicate.closes_at)}"
    try:
        if poster.digest(BOARD) != stage and (owed := await _compose(events.storage, standings)):
            if standings.closed or BOARD not in poster.posts:
                await poster.send(BOARD, *owed, digest=stage)
            else:
                await poster.amend(BOARD, owed[0], stage)
                await events.save_post(key, BOARD, poster.posts[BOARD])
    except DISCORD_ERRORS as error:
        log.warning("Duplicate %s cannot be shown: %s", key, in_words(error))
        if code_of(error) != UNKNOWN_CHANNEL and await events.retry(key, wait_asked(error)):
            return
    await events.rest(key, duplicate.version, None if standings.closed else duplicate.closes_at)


async def _compose(storage: Storage, standings: Standings) -> tuple[Message, int] | None:
    """What to post, and in which channel."""
    duplicate = standings.duplicate
    if duplicate.channel_id:
        page = pages.results if standings.closed else pages.announcement
        return page(standings, Wording(duplicate.language)), duplicate.channel_id
    server = await servers.read(storage, duplicate.guild_id)
    if duplicate.day is None or not (standings.closed and server.results_channel):
        return None
    found = await daily.of_day(storage, server.id, duplicate.day)
    lines = (line for each in found.values() for line in each.seen_by(None) or ())
    names = {line.user_id: line.name for line in lines if line.scored}
    streaks = [(await daily.streak(storage, server.id, n, duplicate.day), names[n]) for n in names]
    say = Wording(server.language or duplicate.language)
    message = daily_pages.results(found, duplicate.day, streaks, say)
    return (message, server.results_channel) if names else None
