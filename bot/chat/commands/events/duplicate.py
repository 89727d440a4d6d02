"""`/duplicate` and `/puzzle`: the same deals for everyone, and how each did with them."""

import discord

from bot.chat.commands.shortcuts import shortcut
from bot.chat.interactions.context import Context, person_of
from bot.chat.interactions.router import verb
from bot.chat.interactions.slash import command
from bot.chat.interactions.suggestions import suggest_duplicates
from bot.chat.messages.custom_id import CustomId
from bot.chat.pages.events import daily as daily_pages
from bot.chat.pages.events import duplicate as pages
from bot.club import servers
from bot.events.duplicates import attempts, daily, opening
from bot.events.duplicates.standings import Standings
from bot.tables.snapshot import Outdated, Person
from games import CATALOG
from games.core import Refusal, whole_number

shortcut("puzzle", "puzzles")


@command("duplicate", game=suggest_duplicates)
async def duplicate(
    ctx: Context, game: str, with_: discord.User | None = None, days: int = opening.USUAL_DAYS
) -> None:
    if with_ and with_.bot:
        raise Refusal("chat.not_a_bot")
    await _open(ctx, game, person_of(with_, ctx.person.language) if with_ else None, days)


@verb("open_duplicate")
async def open_to_all(ctx: Context, to: CustomId) -> None:
    if game := ctx.value or to.argument:
        await _open(ctx, game, None, opening.USUAL_DAYS)
    else:
        await ctx.show(daily_pages.which_game(ctx.say))


async def _open(ctx: Context, game: str, guest: Person | None, days: int) -> None:
    ctx.require_guild("duplicate.needs_server")
    found = opening.find_game(game)
    ctx.check_rights()
    await ctx.check_may_share()
    storage = ctx.services.storage
    opened, new = await opening.announce(storage, ctx.place, ctx.person, found, guest, days)
    ctx.interaction.client.event_publisher.kick(opened)
    standings = await ctx.services.duplicates.standings(opened.id)
    await ctx.show(pages.opened(standings, ctx.person.id, ctx.say, new=new))


@verb("deal")
async def play_on(ctx: Context, to: CustomId) -> None:
    await _play(ctx, (await _read(ctx, to.argument)).duplicate.id)


@verb("duplicate")
async def show_standings(ctx: Context, to: CustomId) -> None:
    await _show(ctx, to.argument or ctx.value, whole_number(to.decision))


@verb("puzzles")
async def show_day(ctx: Context, to: CustomId) -> None:
    guild_id, storage = ctx.require_guild("daily.needs_server"), ctx.services.storage
    today = (await servers.read(storage, guild_id)).calendar.day_at(ctx.now)
    asked = today.number - 1 if to.argument == daily_pages.YESTERDAY else whole_number(to.argument)
    day, reader = min(asked or today.number, today.number), ctx.person.id
    found = await daily.of_day(storage, guild_id, day)
    if day < today.number:
        await ctx.show(daily_pages.past(found, day, reader, ctx.say))
        return
    streak = await daily.streak(storage, guild_id, reader, day)
    others = await ctx.services.duplicates.awaiting(guild_id, ctx.place.channel_id, reader)
    await ctx.show(daily_pages.today(found, today, reader, streak, others, ctx.say))


@verb("attempt")
async def take_challenge(ctx: Context, to: CustomId) -> None:
    """The button names a game, which stands for its challenge on whatever day it is pressed."""
    guild_id, game = ctx.require_guild("daily.needs_server"), CATALOG.get(to.argument)
    if not (game and game.duplicate and game.duplicate.daily):
        raise Outdated
    storage, challenge = ctx.services.storage, game.duplicate.daily
    await _play(ctx, (await daily.today(storage, guild_id, challenge, ctx.person.language)).id)


async def _play(ctx: Context, key: str) -> None:
    try:
        snapshot = await attempts.play(ctx.services.tables, key, ctx.place, ctx.person)
    except attempts.NothingToPlay:
        await _show(ctx, key)
    else:
        await ctx.open_panel(snapshot)


async def _show(ctx: Context, key: str, page: int | None = None) -> None:
    standings, dm = await _read(ctx, key), ctx.place.guild_id is None
    await ctx.show(pages.own(standings, ctx.member, ctx.say, page, dm=dm))


async def _read(ctx: Context, key: str) -> Standings:
    """A duplicate is for its own server, and for its entrants' DMs."""
    found = await ctx.services.duplicates.standings(key)
    entrant = ctx.person.id in {*found.by_member, *(found.duplicate.pair or ())}
    own_dm = ctx.place.guild_id is None and entrant
    if found.duplicate.guild_id != ctx.place.guild_id and not own_dm:
        raise Refusal("duplicate.unknown")
    return found
