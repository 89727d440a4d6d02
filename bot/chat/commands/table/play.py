"""`/play` and the rematch: opening a table, in this channel or in a thread of its own."""

import asyncio
import json
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from weakref import WeakValueDictionary

import discord
from pydantic import TypeAdapter, ValidationError

from bot.chat.commands.learn import offer_lesson
from bot.chat.commands.table.lobby import offer_terms
from bot.chat.delivery.poster import A_WEEK
from bot.chat.delivery.round import Want
from bot.chat.gateway.errors import DISCORD_ERRORS
from bot.chat.interactions.context import Context, person_of
from bot.chat.interactions.router import VERBS, verb
from bot.chat.interactions.slash import command
from bot.chat.interactions.suggestions import (
    suggest_games,
    suggest_levels,
    suggest_options,
    suggest_presets,
)
from bot.chat.interactions.visibility import seeker_of
from bot.chat.messages.custom_id import MOST, CustomId
from bot.chat.messages.message import Button, Message, cut, length
from bot.chat.messages.wording import Wording, moment
from bot.chat.pages import catalogue
from bot.chat.pages.find import already_open
from bot.chat.pages.table import terms
from bot.chat.pages.table.notices import link
from bot.tables import opening
from bot.tables.opening import NeedsRoom, Request
from bot.tables.paces import PACES
from bot.tables.snapshot import Outdated, TableSnapshot
from bot.tables.terms import NewTerms
from data.models.tables import Place
from games import search
from games.core import AnyGame, Quoted, Refusal

_OPENING: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()  # by member

# What a button keeps of a request, after its game.
_CARRIED = ("players", "preset", "options", "pace", "stake", "level")
_PACKED = TypeAdapter(tuple[str, int | None, str | None, str, str | None, int | None, int])


@command(
    "play",
    game=suggest_games,
    preset=suggest_presets,
    options=suggest_options,
    opponents=("open", "friend", "robots"),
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
    await open_here(ctx, replace(request, variant=variant, waits=opponents == "friend"))


@verb("open")
async def open_from_card(ctx: Context, to: CustomId) -> None:
    game, variant = search.look_up(to.argument)
    # A casino game's one button is *Play*, and that is against the house.
    robots = to.decision in ("robots", "first") and game.family != "casino"
    level = 1 if to.decision == "first" else Request.level  # straight from its lesson
    waits = to.decision == "open" and ctx.in_own_dm
    await open_here(ctx, Request(game, robots, level=level, variant=variant, waits=waits))


@verb("own_table")
async def open_anyway(ctx: Context, to: CustomId) -> None:
    await open_here(ctx, _unpacked(to.argument), anyway=True)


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


async def open_here(ctx: Context, request: Request, *, anyway: bool = False) -> None:
    """Unless another member's table would do."""
    if (
        not anyway
        and ctx.place.guild_id
        and not (request.robots or request.guests or request.waits)
    ):
        own = CustomId("own_table", argument=_packed(request))
        fitting = await ctx.services.matchmaker.like(seeker_of(ctx), request)
        if fitting and length(str(own)) <= MOST:
            await ctx.show(already_open(fitting, ctx.person.id, own, ctx.say))
            return
    opens = partial(opening.open_table, ctx.services.tables, opener=ctx.person)
    if snapshot := await open_somewhere(ctx, request, opens):
        await announce_table(ctx, snapshot)
        if request.waits and snapshot.table.code:
            await VERBS["invite"](ctx, CustomId("invite", snapshot.table.id))


def _packed(request: Request) -> str:
    game = request.variant or request.game.id
    fields = [game, *(getattr(request, name) for name in _CARRIED)]
    return json.dumps(fields, ensure_ascii=False, separators=(",", ":"))


def _unpacked(text: str) -> Request:
    try:
        name, players, preset, options, pace, stake, level = _PACKED.validate_json(text)
    except ValidationError:
        raise Outdated from None
    if pace not in (None, *PACES):
        raise Outdated
    game, variant = search.look_up(name)
    return Request(game, False, (), players, preset, options, pace, stake, level, variant=variant)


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
            await _point_to(ctx, crowded)
    return None


async def announce_table(ctx: Context, snapshot: TableSnapshot) -> None:
    """One that the member has just opened."""
    if snapshot.table.display_in(ctx.place.channel_id):
        await ctx.deliver(snapshot.table.id, Want.NEW_BOARD)
    else:
        await ctx.show(_signpost(ctx, "chat.opened_in", snapshot))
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
