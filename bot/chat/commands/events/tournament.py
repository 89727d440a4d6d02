"""`/tournament` and `/evening`: opening one, and the buttons under its board."""

from dataclasses import replace
from functools import partial

import discord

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
from bot.chat.pages.events import evening as evening_pages
from bot.chat.pages.events import messages as pages
from bot.chat.pages.events import tournament as tournament_pages
from bot.chat.pages.events.parts import View
from bot.chat.pages.question import are_you_sure
from bot.chat.pages.table import terms
from bot.club import servers
from bot.core.moments import read_moment
from bot.events import entry, planning
from bot.events import evening as evenings
from bot.events.duplicates import opening as duplicates
from bot.events.formats.rules import is_for_a_duplicate
from bot.events.store import Action
from bot.tables.opening import Request
from bot.tables.paces import PACES
from data.models.events import Format, Partners, Tournament
from data.models.posts import threads_in
from data.models.settings import Member, Server
from data.models.tables import Status
from games import CATALOG, search
from games.core import Fact, Refusal, whole_number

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
    last = await _read(ctx, to)
    if ctx.person.id != last.organiser_id and ctx.person.oversees != last.guild_id:
        raise Refusal("tournament.organiser_only")
    _check_channel(ctx)
    opened = await planning.announce_season(ctx.services.storage, ctx.place, ctx.person, last)
    await _opened(ctx, opened, "tournament.opened")


@verb("bracket")
async def show_board(ctx: Context, to: CustomId) -> None:
    found = await _read(ctx, to)
    threads = threads_in(await ctx.services.tournaments.posts(found.id))
    await ctx.show(
        pages.board(found, View(threads, ctx.member, whole_number(to.decision)), ctx.say)
    )


@verb("enter")
async def enter(ctx: Context, to: CustomId) -> None:
    found = await _change(ctx, to, partial(entry.enter, person=ctx.person))
    if found.in_pairs:
        await _show_partners(ctx, found)
    else:
        entrant = found.entrant(ctx.person.id)
        late = found.status is not Status.LOBBY and not (
            entrant and entry.matches_of(found, entrant)
        )
        await _tell(ctx, found, "welcome_late" if late and entry.is_open(found) else "welcome")


@verb("partner")
@verb("pair_up")
async def choose_partner(ctx: Context, to: CustomId) -> None:
    ticket = whole_number(ctx.value or to.decision)
    action = partial(entry.choose_partner, person=ctx.person, ticket=ticket)
    await _show_partners(ctx, await _change(ctx, to, action))


@verb("begin")
async def begin(ctx: Context, to: CustomId) -> None:
    action = partial(entry.begin, person=ctx.person, manager=_manages(ctx, await _read(ctx, to)))
    await _tell(ctx, await _change(ctx, to, action), "drawn")


@verb("withdraw")
async def withdraw(ctx: Context, to: CustomId) -> None:
    action = partial(entry.withdraw, user_id=ctx.person.id, sure=bool(to.decision))
    found = await _change(ctx, to, action)
    if (entrant := found.entrant(ctx.person.id)) is None:
        await _tell(ctx, found, "left")
    elif entrant.withdrawn:
        await _tell(ctx, found, "forfeited")
    else:
        await _ask(ctx, to, found, "forfeit")


@verb("call_off")
async def call_off(ctx: Context, to: CustomId) -> None:
    manager, sure = _manages(ctx, await _read(ctx, to)), bool(to.decision)
    action = partial(entry.call_off, person=ctx.person, manager=manager, sure=sure)
    found = await _change(ctx, to, action)
    await (_tell(ctx, found, "cancelled") if sure else _ask(ctx, to, found, "cancel"))


@verb("vote")
async def vote(ctx: Context, to: CustomId) -> None:
    if not ctx.value:
        await ctx.show(evening_pages.ballot(await _read(ctx, to), ctx.say))
        return
    await _change(ctx, to, partial(evenings.vote, person=ctx.person, game=ctx.value))
    await ctx.tell("evening.voted", game=terms.name(CATALOG[ctx.value]))


@verb("round")
async def next_round(ctx: Context, to: CustomId) -> None:
    manager, seen = ctx.person.oversees is not None, whole_number(to.decision) or 0
    action = partial(evenings.next_round, person=ctx.person, seen=seen, manager=manager)
    await _tell(ctx, await _change(ctx, to, action), "drawn")


@verb("good_night")
async def end_evening(ctx: Context, to: CustomId) -> None:
    manager, sure = ctx.person.oversees is not None, bool(to.decision)
    found = await _change(
        ctx, to, partial(evenings.end, person=ctx.person, manager=manager, sure=sure)
    )
    await (_ask(ctx, to, found, "end") if found.running else ctx.tell("evening.finished"))


def _check_channel(ctx: Context) -> None:
    ctx.require_guild("tournament.needs_server")
    if not isinstance(ctx.interaction.channel, discord.TextChannel):
        raise Refusal("tournament.needs_channel")
    ctx.check_rights(*_THREAD_RIGHTS)


async def _when(ctx: Context, typed: str) -> float | None:
    """In the zone that the member has chosen, or else in their server's, if it has chosen one."""
    server, zone = await servers.read(ctx.services.storage, ctx.place.guild_id), ctx.member.zone
    if zone == Member.zone and server.zone != Server.zone:
        zone = server.zone
    return read_moment(typed, ctx.now, zone, ctx.person.language)


async def _read(ctx: Context, to: CustomId) -> Tournament:
    """A tournament is for its own server, and for its entrants' DMs."""
    found = await ctx.services.tournaments.read(to.argument)
    own_dm = ctx.place.guild_id is None and found.entrant(ctx.person.id) is not None
    if found.guild_id != ctx.place.guild_id and not own_dm:
        raise Refusal("tournament.unknown")
    return found


async def _change(ctx: Context, to: CustomId, action: Action) -> Tournament:
    found = await ctx.services.tournaments.change((await _read(ctx, to)).id, action)
    ctx.interaction.client.event_publisher.kick(found)
    return found


def _manages(ctx: Context, found: Tournament) -> bool:
    """An organiser who plays in it, and may be losing, has no say once it has begun."""
    plays = found.status is not Status.LOBBY and found.entrant(ctx.person.id) is not None
    return ctx.person.oversees == found.guild_id and (ctx.manages or not plays)


async def _show_partners(ctx: Context, found: Tournament) -> None:
    entrant = found.entrant(ctx.person.id)
    assert entrant is not None
    await ctx.show(tournament_pages.partners(found, entrant, ctx.say))


def _words(found: Tournament, key: str) -> tuple[str, dict[str, Fact]]:
    paid: dict[str, Fact] = {"paid": found.fee > 0, "fee": terms.jetons(found.fee)}
    kind = "evening" if found.is_evening else "tournament"
    return f"{kind}.{key}", {**paid, "pool": found.pool > 0, "pairs": found.in_pairs}


async def _ask(ctx: Context, to: CustomId, found: Tournament, what: str) -> None:
    key, facts = _words(found, f"ask_{what}")
    yes, no = _words(found, f"yes.{what}")[0], "tournament.button.keep"
    sure = to._replace(decision="sure")
    await ctx.show(are_you_sure(ctx.say.line(key, **facts), yes, sure, ctx.say, no))


async def _tell(ctx: Context, found: Tournament, what: str) -> None:
    key, facts = _words(found, what)
    await ctx.tell(key, **facts)


async def _opened(ctx: Context, opened: Tournament, key: str) -> None:
    ctx.interaction.client.event_publisher.kick(opened)
    await ctx.tell(key)
