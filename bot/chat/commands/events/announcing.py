"""`/tournament` and `/evening`: listing them, and opening one."""

from dataclasses import replace

import discord

from bot.chat.commands.events.tournament import read_event
from bot.chat.interactions.context import Context
from bot.chat.interactions.router import verb
from bot.chat.interactions.slash import command
from bot.chat.interactions.suggestions import (
    suggest_contests,
    suggest_options,
    suggest_presets,
    suggest_programmes,
)
from bot.chat.messages.custom_id import CustomId
from bot.chat.pages.events import messages as pages
from bot.club import servers
from bot.core.moments import read_moment
from bot.events import planning
from bot.events.duplicates import opening as duplicates
from bot.events.formats.rules import is_for_a_duplicate
from bot.tables.opening import Request
from bot.tables.paces import PACES
from data.models.events import Format, Partners, Tournament
from data.models.settings import Server
from games import search
from games.core import Refusal

_THREAD_RIGHTS = ("create_public_threads", "send_messages_in_threads", "read_message_history")


@command(
    "tournament",
    game=suggest_contests,
    preset=suggest_presets,
    options=suggest_options,
    format_=[each.value for each in Format if each is not Format.EVENING],
    partners=[each.value for each in Partners],
    pace=tuple(PACES),
)
async def tournament(
    ctx: Context,
    game: str | None = None,
    format_: str | None = None,
    start: str = "",
    pace: str | None = None,
    players: int | None = None,
    table: int | None = None,
    partners: str | None = None,
    rounds: int | None = None,
    fee: int = 0,
    prize: int = 0,
    preset: str | None = None,
    options: str = "",
) -> None:
    if game is None:
        await list_events(ctx, CustomId("events"))
        return
    ctx.require_guild("tournament.needs_server")
    found, variant = search.look_up(game)
    if is_for_a_duplicate(found):
        await ctx.show(pages.as_duplicate(duplicates.find_game(game), ctx.say))
        return
    request = Request(found, players=players, preset=preset, options=options, pace=pace)
    kind, teams = Format(format_) if format_ else None, Partners(partners) if partners else None
    formula = planning.Formula(kind, fee, prize, table, teams, rounds, await _when(ctx, start))
    await _announce(ctx, replace(request, variant=variant), formula)


@command("evening", games=suggest_programmes)
async def evening(ctx: Context, games: str = "", start: str = "") -> None:
    await _announce_evening(ctx, games, await _when(ctx, start))


@verb("events")
async def list_events(ctx: Context, to: CustomId) -> None:
    running = await ctx.services.tournaments.running(ctx.require_guild("tournament.needs_server"))
    await ctx.show(pages.listing(running, ctx.say))


@verb("open_tournament")
async def open_tournament(ctx: Context, to: CustomId) -> None:
    if ctx.value:
        await _announce(ctx, Request(search.find(ctx.value)), planning.Formula())
    else:
        await ctx.show(pages.which_game(ctx.say))


@verb("open_evening")
async def open_evening(ctx: Context, to: CustomId) -> None:
    await _announce_evening(ctx, "", None)


async def _announce(ctx: Context, request: Request, formula: planning.Formula) -> None:
    _check_channel(ctx)
    request = replace(request, manager=ctx.person.oversees == ctx.place.guild_id)
    opened = await planning.announce(ctx.services.storage, ctx.place, ctx.person, request, formula)
    await _opened(ctx, opened, "tournament.opened")


async def _announce_evening(ctx: Context, games: str, when: float | None) -> None:
    _check_channel(ctx)
    opened = await planning.announce_evening(
        ctx.services.storage, ctx.place, ctx.person, games, when
    )
    await _opened(ctx, opened, "evening.opened")


@verb("season")
async def next_season(ctx: Context, to: CustomId) -> None:
    last = await read_event(ctx, to)
    if ctx.person.id != last.organiser_id and ctx.person.oversees != last.guild_id:
        raise Refusal("tournament.organiser_only")
    _check_channel(ctx)
    opened = await planning.announce_season(ctx.services.storage, ctx.place, ctx.person, last)
    await _opened(ctx, opened, "tournament.opened")


def _check_channel(ctx: Context) -> None:
    ctx.require_guild("tournament.needs_server")
    if not isinstance(ctx.interaction.channel, discord.TextChannel):
        raise Refusal("tournament.needs_channel")
    ctx.check_rights(*_THREAD_RIGHTS)


async def _when(ctx: Context, typed: str) -> float | None:
    """In the zone that the member has chosen, or else in their server's, if it has chosen one."""
    server, zone = await servers.read(ctx.services.storage, ctx.place.guild_id), ctx.member.zone
    if not ctx.member.zone_chosen and server.zone != Server.zone:
        zone = server.zone
    return read_moment(typed, ctx.now, zone, ctx.person.language)


async def _opened(ctx: Context, opened: Tournament, key: str) -> None:
    ctx.interaction.client.event_publisher.kick(opened)
    await ctx.tell(key)
