"""Where a new table goes: the member's channel, or a thread of its own."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from weakref import WeakValueDictionary

import discord

from bot.chat.commands.games.learn import offer_lesson
from bot.chat.delivery.poster import A_WEEK
from bot.chat.delivery.round import Want
from bot.chat.gateway.errors import DISCORD_ERRORS
from bot.chat.interactions.context import Context
from bot.chat.messages.message import Button, Message, cut
from bot.chat.messages.wording import Wording, moment
from bot.chat.pages.table import terms
from bot.chat.pages.table.notices import link
from bot.tables.lobby import access
from bot.tables.opening import NeedsRoom, Request
from bot.tables.snapshot import TableSnapshot
from data.models.tables import Place, Table
from games.core import AnyGame, Quoted, Refusal

_OPENING: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()  # by member


async def open_somewhere(
    ctx: Context, request: Request, opens: Callable[..., Awaitable[TableSnapshot]]
) -> TableSnapshot | None:
    """In the member's channel or a new thread. With no room for it, they are told why.

    `opens` takes a place, a `request` and `may_move`, as `open_table` does.
    """
    ctx.check_rights()
    request = replace(request, private=await _join_if_private(ctx), manager=ctx.manages)
    request = replace(request, outside=ctx.outside)
    open_at = partial(opens, request=request)
    parent = _thread_parent(ctx)
    # One at a time, or each of many requests could make a thread before a limit refused it.
    async with _OPENING.setdefault(ctx.person.id, asyncio.Lock()):
        try:
            return await open_at(ctx.place, may_move=bool(parent and not ctx.place.parent_id))
        except NeedsRoom as crowded:
            if parent and (thread := await _new_thread(ctx, parent, request.game, crowded)):
                return await open_at(ctx.place._replace(channel_id=thread.id, parent_id=parent.id))
            if not crowded.busy:
                return await open_at(ctx.place)
            await point_to_busy(ctx, crowded)
    return None


async def announce_table(ctx: Context, snapshot: TableSnapshot) -> None:
    """One that the member has just opened."""
    if snapshot.table.display_in(ctx.place.channel_id):
        await ctx.deliver(snapshot.table.id, Want.NEW_BOARD)
    else:
        await ctx.show(signpost(ctx, "chat.opened_in", snapshot))
        await add_to_thread(ctx, snapshot.table.place_of(ctx.person.id))
    await offer_lesson(ctx, snapshot)


async def add_to_thread(ctx: Context, place: Place) -> None:
    """So that it shows in their list of channels."""
    client, channel_id = ctx.interaction.client, place.channel_id
    if place.parent_id:
        with suppress(*DISCORD_ERRORS):
            thread = client.get_channel(channel_id) or await client.fetch_channel(channel_id)
            if isinstance(thread, discord.Thread):
                await thread.add_user(ctx.interaction.user)


async def point_to_busy(ctx: Context, crowded: NeedsRoom) -> None:
    if (table_id := crowded.busy) is None:
        raise crowded
    snapshot = await ctx.services.tables.read(table_id)
    board_id = await ctx.services.posts.board_in(table_id, _place(ctx, snapshot).channel_id)
    await ctx.aside(signpost(ctx, "chat.busy", snapshot, board_id))


def _place(ctx: Context, snapshot: TableSnapshot) -> Place:
    here = snapshot.table.display_in(ctx.place.channel_id)
    return here.place if here else snapshot.table.place_of(ctx.person.id)


def signpost(
    ctx: Context, key: str, snapshot: TableSnapshot, board_id: int | None = None
) -> Message:
    say, place = ctx.say, _place(ctx, snapshot)
    text = say.line(key, game=terms.name(snapshot.game), channel=str(place.channel_id))
    return Message(text, [(Button(say.word("chat.button.see"), link(place, board_id)),)])


def is_private(ctx: Context, table: Table) -> bool:
    """Release 1 did not note it. A thread of which nothing is known is taken to be."""
    if table.setup.private is not None:
        return table.setup.private
    home, here = table.displays[0].place.channel_id, ctx.interaction.channel
    thread = here if home == ctx.place.channel_id else ctx.interaction.client.get_channel(home)
    return not isinstance(thread, discord.Thread) or thread.is_private()


async def _join_if_private(ctx: Context) -> bool:
    """A command reaches the bot from a private thread that it is not in, with all rights shown."""
    channel = ctx.interaction.channel
    if ctx.outside or not (isinstance(channel, discord.Thread) and channel.is_private()):
        return False
    try:
        await channel.join()
    except discord.Forbidden:
        raise Refusal("chat.private_thread") from None
    return True


def _thread_parent(ctx: Context) -> discord.TextChannel | None:
    """The channel in which the bot could open a thread for this table."""
    has, channel = ctx.interaction.app_permissions, ctx.interaction.channel
    if isinstance(channel, discord.Thread) and not channel.is_private():
        channel = channel.parent
    allowed = has.create_public_threads and has.send_messages_in_threads
    return channel if allowed and isinstance(channel, discord.TextChannel) else None


async def _new_thread(
    ctx: Context, parent: discord.TextChannel, game: AnyGame, crowded: NeedsRoom
) -> discord.Thread | None:
    """If none can be had, a table that has nowhere else to go is refused with the cause."""
    say = Wording(crowded.language)
    name = cut(f"{say.label(terms.name(game))} · {say.label(Quoted(ctx.person.name))}", 100)
    try:
        await access.count_thread(ctx.services.storage, ctx.person, parent.id)
        kind = discord.ChannelType.public_thread
        return await parent.create_thread(name=name, type=kind, auto_archive_duration=A_WEEK)
    except Refusal as refusal:
        cause = refusal
    except discord.RateLimited as limited:
        cause = Refusal("chat.threads_spent", when=moment(ctx.now + limited.retry_after))
    except DISCORD_ERRORS:
        cause = Refusal("chat.no_thread")
    if crowded.busy:
        raise cause
    return None
