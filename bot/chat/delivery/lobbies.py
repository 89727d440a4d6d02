"""What a table posts to find players: a card in its thread's channel, a ping, and robots."""

import discord

from bot.chat.delivery.poster import Poster
from bot.chat.gateway.errors import is_final
from bot.chat.messages.wording import Wording
from bot.chat.pages.table import vacancy as pages
from bot.club import pings
from bot.tables.lobby.vacancy import has_waited, lacks_players, vacancy_of
from bot.tables.snapshot import TableSnapshot
from data.models.posts import Post, PostKind, Slot, board_slot
from data.models.tables import Transport

CARD: Slot = (PostKind.CARD, 0)
PING: Slot = (PostKind.PING, 0)


async def advertise(snapshot: TableSnapshot, poster: Poster) -> None:
    table = snapshot.table
    if not table.running:
        poster.posts.pop(PING, None)  # the message stays, or its readers would find no cause
    if table.running and poster.message_id(board_slot(table.displays[0])) is None:
        return
    await _offer(snapshot, poster)
    await _card(snapshot, poster)
    await _ping(snapshot, poster)


async def _card(snapshot: TableSnapshot, poster: Poster) -> None:
    parent_id = snapshot.table.displays[0].place.parent_id
    if not (parent_id and lacks_players(snapshot) and vacancy_of(snapshot)):
        await poster.withdraw(CARD)
    elif poster.message_id(CARD) or (
        CARD not in poster.posts and _takes_messages(poster, parent_id)
    ):
        card = pages.card(snapshot, Wording(snapshot.table.language))
        try:
            await poster.show(CARD, card, parent_id, quiet=True)
        except discord.HTTPException as error:
            if not is_final(error):
                raise
            _pass_over(poster, CARD)


async def _ping(snapshot: TableSnapshot, poster: Poster) -> None:
    """Once, and in a channel: Discord then notifies only those who can see the table."""
    if PING in poster.posts or not (vacancy := vacancy_of(snapshot)):
        return
    called = await pings.take_turns(poster.members.storage, vacancy.guild_id, snapshot)
    _pass_over(poster, PING)
    if called:
        home = snapshot.table.displays[0].place.channel_id
        channel_id = vacancy.channel_id if poster.message_id(CARD) else home
        await poster.send(PING, pages.ping(snapshot, called), channel_id, digest="")


async def _offer(snapshot: TableSnapshot, poster: Poster) -> None:
    table, now = snapshot.table, poster.members.storage.clock()
    if (opener_id := table.opener_id) is None:
        return
    slot = PostKind.OFFER, opener_id
    if not lacks_players(snapshot):
        await poster.withdraw(slot)
    elif slot in poster.posts or has_waited(snapshot, now):
        display = table.display_in(table.place_of(opener_id).channel_id)
        if display and display.transport == Transport.CHANNEL:
            offer = pages.offer(snapshot, opener_id, Wording(table.language_of(display)))
            await poster.show(slot, offer, display.place.channel_id)


def _pass_over(poster: Poster, slot: Slot) -> None:
    poster.posts[slot] = Post(None, None, "", poster.members.storage.clock())


def _takes_messages(poster: Poster, channel_id: int) -> bool:
    """A forum takes no message, and shows its posts by itself."""
    channel = poster.client.get_channel(channel_id)
    return isinstance(channel, discord.TextChannel)
