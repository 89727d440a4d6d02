"""What a table posts to find players: a card, a ping, an offer of robots, a roll call."""

from collections.abc import Callable
from functools import partial
from typing import TypeAlias

import discord

from bot.chat.delivery.poster import Poster
from bot.chat.gateway.errors import is_final
from bot.chat.gateway.members import roles_of_reader
from bot.chat.messages.message import Message
from bot.chat.messages.wording import Wording
from bot.chat.pages.finding import vacancy as pages
from bot.club.finding import pings
from bot.tables.lobby import roll_call
from bot.tables.lobby.vacancy import has_waited, lacks_players, vacancy_of
from bot.tables.snapshot import TableSnapshot
from data.models.posts import Post, PostKind, Slot, board_slot
from data.models.tables import Transport

Page: TypeAlias = Callable[[TableSnapshot, int, Wording], Message]

CARD: Slot = (PostKind.CARD, 0)
PING: Slot = (PostKind.PING, 0)


async def advertise(snapshot: TableSnapshot, poster: Poster) -> None:
    table = snapshot.table
    if not table.running:
        poster.posts.pop(PING, None)  # the message stays, or its readers would find no cause
    if table.running and poster.message_id(board_slot(table.displays[0])) is None:
        return
    called, now = roll_call.called(table), poster.members.storage.clock()
    for user_id in snapshot.humans.values():
        offer, call = (PostKind.OFFER, user_id), (PostKind.CALL, user_id)
        alone = user_id == table.opener_id and lacks_players(snapshot)
        waited = offer in poster.posts or has_waited(snapshot, now)
        await _word_to(snapshot, poster, offer, pages.offer, owed=alone and waited)
        await _word_to(snapshot, poster, call, pages.roll_call, owed=user_id in called)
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
    """Once, in the table's channel, and for those who can read it."""
    if PING in poster.posts or not (vacancy := vacancy_of(snapshot)):
        return
    look_up = partial(roles_of_reader, poster.client, vacancy.channel_id)
    called = await pings.take_turns(poster.members.storage, vacancy.guild_id, snapshot, look_up)
    _pass_over(poster, PING)
    if called:
        home = snapshot.table.displays[0].place.channel_id
        channel_id = vacancy.channel_id if poster.message_id(CARD) else home
        await poster.send(PING, pages.ping(snapshot, called), channel_id, digest="")


async def _word_to(
    snapshot: TableSnapshot, poster: Poster, slot: Slot, page: Page, *, owed: bool
) -> None:
    """A mention of one player, where they sat down."""
    table, (_, reader) = snapshot.table, slot
    display = table.display_in(table.place_of(reader).channel_id) if owed else None
    if display and display.transport == Transport.CHANNEL:
        message = page(snapshot, reader, Wording(table.language_of(display)))
        await poster.show(slot, message, display.place.channel_id)
    else:
        await poster.withdraw(slot)


def _pass_over(poster: Poster, slot: Slot) -> None:
    poster.posts[slot] = Post(None, None, "", poster.members.storage.clock())


def _takes_messages(poster: Poster, channel_id: int) -> bool:
    """A forum takes no message, and shows its posts by itself."""
    channel = poster.client.get_channel(channel_id)
    return isinstance(channel, discord.TextChannel)
