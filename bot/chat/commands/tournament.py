"""`/tournament`: opening one, and the buttons under its bracket."""

from dataclasses import replace
from functools import partial

import discord

from bot.chat.interactions.context import Context
from bot.chat.interactions.router import verb
from bot.chat.interactions.slash import command
from bot.chat.interactions.suggestions import suggest_duels, suggest_options, suggest_presets
from bot.chat.messages.custom_id import CustomId
from bot.chat.pages import tournament as pages
from bot.chat.pages.question import are_you_sure
from bot.chat.pages.table import terms
from bot.events import entry
from bot.tables.opening import Request
from bot.tables.paces import PACES
from data.models.events import Format, Tournament
from data.models.posts import PostKind
from data.models.tables import Status
from games import search
from games.core import Refusal

_THREAD_RIGHTS = ("create_public_threads", "send_messages_in_threads", "read_message_history")


@command(
    "tournament",
    game=suggest_duels,
    preset=suggest_presets,
    options=suggest_options,
    format_=[each.value for each in Format],
    pace=tuple(PACES),
)
async def tournament(
    ctx: Context,
    game: str | None = None,
    format_: str = Format.KNOCKOUT.value,
    pace: str | None = None,
    players: int | None = None,
    fee: int = 0,
    prize: int = 0,
    preset: str | None = None,
    options: str = "",
) -> None:
    guild_id = ctx.require_guild("tournament.needs_server")
    if game is None:
        running = await ctx.services.tournaments.running(guild_id)
        await ctx.show(pages.listing(running, ctx.say))
        return
    if not isinstance(ctx.interaction.channel, discord.TextChannel):
        raise Refusal("tournament.needs_channel")
    ctx.check_rights(*_THREAD_RIGHTS)
    found, variant = search.look_up(game)
    request = Request(found, players=players, preset=preset, options=options, pace=pace)
    request = replace(request, manager=ctx.person.oversees == guild_id, variant=variant)
    formula = entry.Formula(Format(format_), fee, prize)
    opened = await entry.announce(ctx.services.storage, ctx.place, ctx.person, request, formula)
    await _done(ctx, opened, "tournament.opened")


@verb("bracket")
async def show_bracket(ctx: Context, to: CustomId) -> None:
    found = await _read(ctx, to)
    posted = await ctx.services.tournaments.posts(found.id)
    threads = {n: post.message_id for (kind, n), post in posted.items() if kind == PostKind.MATCH}
    await ctx.show(pages.board(found, ctx.say, threads))


@verb("enter")
async def enter(ctx: Context, to: CustomId) -> None:
    found, action = await _read(ctx, to), partial(entry.enter, person=ctx.person)
    await _done(ctx, await ctx.services.tournaments.change(found.id, action), "tournament.welcome")


@verb("begin")
async def begin(ctx: Context, to: CustomId) -> None:
    found = await _read(ctx, to)
    action = partial(entry.begin, person=ctx.person, manager=_manages(ctx, found))
    await _done(ctx, await ctx.services.tournaments.change(found.id, action), "tournament.drawn")


@verb("withdraw")
async def withdraw(ctx: Context, to: CustomId) -> None:
    action = partial(entry.withdraw, user_id=ctx.person.id, sure=bool(to.decision))
    found = await ctx.services.tournaments.change((await _read(ctx, to)).id, action)
    if found.status is Status.LOBBY:
        await _done(ctx, found, "tournament.left")
    elif to.decision:
        await _done(ctx, found, "tournament.forfeited")
    else:
        await _ask(ctx, to, found, "forfeit")


@verb("call_off")
async def call_off(ctx: Context, to: CustomId) -> None:
    found, sure = await _read(ctx, to), bool(to.decision)
    action = partial(entry.call_off, person=ctx.person, manager=_manages(ctx, found), sure=sure)
    found = await ctx.services.tournaments.change(found.id, action)
    await (_done(ctx, found, "tournament.cancelled") if sure else _ask(ctx, to, found, "cancel"))


async def _read(ctx: Context, to: CustomId) -> Tournament:
    """A tournament is for its own server, and for its entrants' DMs."""
    found = await ctx.services.tournaments.read(to.argument)
    own_dm = ctx.place.guild_id is None and found.number_of(ctx.person.id) is not None
    if found.guild_id != ctx.place.guild_id and not own_dm:
        raise Refusal("tournament.unknown")
    return found


def _manages(ctx: Context, found: Tournament) -> bool:
    """An organiser who plays in it, and may be losing, has no say once it has begun."""
    plays = found.status is not Status.LOBBY and found.number_of(ctx.person.id) is not None
    return ctx.person.oversees == found.guild_id and (ctx.manages or not plays)


async def _ask(ctx: Context, to: CustomId, found: Tournament, what: str) -> None:
    text = ctx.say.line(f"tournament.ask_{what}", paid=found.fee > 0, pool=found.pool > 0)
    yes, no = f"tournament.button.{what}", "tournament.button.keep"
    await ctx.show(are_you_sure(text, yes, to._replace(decision="sure"), ctx.say, no))


async def _done(ctx: Context, found: Tournament, key: str) -> None:
    ctx.interaction.client.tournament_publisher.jobs.kick(found.id)
    await ctx.tell(key, paid=found.fee > 0, fee=terms.jetons(found.fee), pool=found.pool > 0)
