"""`/play` and the rematch: opening a table, in this channel or in a thread of its own."""

import asyncio
from contextlib import suppress
from dataclasses import replace
from functools import partial
from weakref import WeakValueDictionary

import discord

from bot.chat.commands.learn import offer_lesson
from bot.chat.commands.table.lobby import offer_terms
from bot.chat.delivery.poster import A_WEEK
from bot.chat.delivery.round import Want
from bot.chat.gateway.errors import DISCORD_ERRORS
from bot.chat.interactions.context import Context, person_of
from bot.chat.interactions.router import verb
from bot.chat.interactions.slash import command
from bot.chat.interactions.suggestions import (
    suggest_games,
    suggest_levels,
    suggest_options,
    suggest_presets,
)
from bot.chat.messages.custom_id import CustomId
from bot.chat.messages.message import Button, Message, cut
from bot.chat.messages.wording import Wording, moment
from bot.chat.pages import catalogue
from bot.chat.pages.table import terms
from bot.chat.pages.table.notices import link
from bot.tables import opening
from bot.tables.opening import NeedsRoom, Request
from bot.tables.paces import PACES
from bot.tables.snapshot import TableSnapshot
from bot.tables.terms import NewTerms
from data.models.tables import Place
from games import search
from games.core import AnyGame, Quoted, Refusal

_OPENING: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()  # by member


@command(
    "play",
    game=suggest_games,
    preset=suggest_presets,
    options=suggest_options,
    opponents=("open", "robots"),
    pace=tuple(PACES),
    level=suggest_levels,
)
async def play(
    ctx: Context,
    game: str | None = None,
    opponents: str = "open",
    with_: discord.User | None = None,
    players: int | None = None,
    preset: str | None = None,
    options: str = "",
    pace: str | None = None,
    stake: int | None = None,
    level: int | None = None,
) -> None:
    if game is None:
        # The launcher's buttons cannot carry these, and would open another table than was asked.
        asked = (with_, players, preset, pace, stake, level)
        if options or any(each is not None for each in asked):
            raise Refusal("chat.which_game")
        await ctx.show(catalogue.browse(catalogue.Shelf(), ctx.say))
        return
    robots = opponents == "robots"
    if with_ and with_ == ctx.interaction.client.user:
        with_, robots = None, True
    if with_ and with_.bot:
        raise Refusal("chat.not_a_bot")
    guests = (person_of(with_, ctx.person.language),) if with_ else ()
    (found, variant), level = search.look_up(game), level or Request.level
    request = Request(found, robots, guests, players, preset, options, pace, stake, level)
    await open_here(ctx, replace(request, variant=variant))


@verb("open")
async def open_from_card(ctx: Context, to: CustomId) -> None:
    game, variant = search.look_up(to.argument)
    # A casino game's one button is *Play*, and that is against the house.
    robots = to.decision in ("robots", "first") and game.family != "casino"
    level = 1 if to.decision == "first" else Request.level  # straight from its lesson
    await open_here(ctx, Request(game, robots, level=level, variant=variant))


@verb("rematch")
async def rematch(ctx: Context, to: CustomId) -> None:
    last = await ctx.read(to.table)
    if board := last.table.token_board:  # only a click made there can post the next one
        if board.place.channel_id != ctx.place.channel_id:
            raise Refusal("anywhere.rematch_there")
        ctx.check_rights()
    try:
        manager = ctx.manages and ctx.place.guild_id == last.table.club_id
        snapshot = await opening.rematch(ctx.services.tables, last, ctx.person, manager=manager)
    except NewTerms as changed:
        await offer_terms(ctx, changed.table_id, CustomId("join"))
    except NeedsRoom as crowded:
        await _point_to(ctx, crowded)
    else:
        if not snapshot.table.display_in(ctx.place.channel_id):
            await ctx.aside(_signpost(ctx, "chat.opened_in", snapshot))
        elif snapshot.table.version == 1:
            await ctx.deliver(snapshot.table.id, Want.NEW_BOARD)
        else:
            ctx.publisher.tokens.keep(snapshot.table, ctx.reply, ctx.person.id)


async def open_here(ctx: Context, request: Request) -> None:
    ctx.check_rights()
    request = replace(request, private=await _join_if_private(ctx), manager=ctx.manages)
    request = replace(request, outside=ctx.outside)
    # One at a time, or each of many requests could make a thread before a limit refused it.
    async with _OPENING.setdefault(ctx.person.id, asyncio.Lock()):
        snapshot = await _find_room(ctx, request)
    if snapshot:
        await ctx.deliver(snapshot.table.id, Want.NEW_BOARD)
        await offer_lesson(ctx, snapshot)


async def _find_room(ctx: Context, request: Request) -> TableSnapshot | None:
    """The table, if it has opened in the member's own channel."""
    open_at = partial(opening.open_table, ctx.services.tables, opener=ctx.person, request=request)
    parent = _thread_parent(ctx)
    may_move = parent is not None and ctx.place.parent_id is None
    try:
        return await open_at(ctx.place, may_move=may_move)
    except NeedsRoom as crowded:
        if parent and (thread := await _new_thread(ctx, parent, request.game, crowded)):
            place = ctx.place._replace(channel_id=thread.id, parent_id=thread.parent_id)
            await ctx.show(_signpost(ctx, "chat.opened_in", opened := await open_at(place)))
            await offer_lesson(ctx, opened)
            with suppress(*DISCORD_ERRORS):
                await thread.add_user(ctx.interaction.user)
        elif crowded.busy:
            await _point_to(ctx, crowded)
        else:
            return await open_at(ctx.place)
    return None


async def _point_to(ctx: Context, crowded: NeedsRoom) -> None:
    if (table_id := crowded.busy) is None:
        raise crowded
    snapshot = await ctx.services.tables.read(table_id)
    board_id = await ctx.services.posts.board_in(table_id, _place(ctx, snapshot).channel_id)
    await ctx.aside(_signpost(ctx, "chat.busy", snapshot, board_id))


def _place(ctx: Context, snapshot: TableSnapshot) -> Place:
    here = snapshot.table.display_in(ctx.place.channel_id)
    return here.place if here else snapshot.table.place_of(ctx.person.id)


def _signpost(
    ctx: Context, key: str, snapshot: TableSnapshot, board_id: int | None = None
) -> Message:
    say, place = ctx.say, _place(ctx, snapshot)
    text = say.line(key, game=terms.name(snapshot.game), channel=str(place.channel_id))
    return Message(text, [(Button(say.word("chat.button.see"), link(place, board_id)),)])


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
        await opening.count_thread(ctx.services.storage, ctx.person, parent.id)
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
