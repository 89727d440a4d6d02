"""`/find`: the open tables, a seat at one, and a ping when one opens."""

from functools import partial

from bot.chat.commands.games.learn import offer_lesson
from bot.chat.commands.table.lobby import offer_terms
from bot.chat.commands.table.rooms import add_to_thread, announce_table, open_somewhere
from bot.chat.delivery.round import Want
from bot.chat.interactions.context import Context
from bot.chat.interactions.router import verb
from bot.chat.interactions.slash import command
from bot.chat.interactions.suggestions import suggest_games_for_several
from bot.chat.interactions.visibility import seeker_of
from bot.chat.messages.custom_id import CustomId
from bot.chat.pages.finding import find as pages
from bot.chat.pages.table import terms
from bot.club.finding import pings, seekers
from bot.tables.paces import PACES
from bot.tables.snapshot import Outdated, TableSnapshot
from bot.tables.terms import NewTerms
from data.models.finding import STANDING
from data.models.tables import Table
from games import CATALOG, search
from games.catalog.search import Named

_OWN = "own"  # a table of their own, though there are others


@command("find", game=suggest_games_for_several, pace=tuple(PACES))
async def find(ctx: Context, game: str | None = None, pace: str | None = None) -> None:
    await (_seek(ctx, search.look_up(game), pace) if game else _list(ctx, pace))


@verb("find")
async def list_again(ctx: Context, to: CustomId) -> None:
    await _list(ctx, None)


@verb("seek")
async def seek(ctx: Context, to: CustomId) -> None:
    own, pace, *_ = *to.decision.split("/"), ""
    if pace and pace not in PACES:
        raise Outdated
    if game := ctx.value or to.argument:
        await _seek(ctx, search.look_up(game), pace or None, own=own == _OWN)
    else:
        await ctx.show(pages.which_game(ctx.say))


@verb("sit")
async def sit(ctx: Context, to: CustomId) -> None:
    try:
        snapshot = await ctx.services.matchmaker.sit(seeker_of(ctx), to.table, to.decision)
    except NewTerms:
        await offer_terms(ctx, to.table, to)
    else:
        await _show_seat(ctx, snapshot)


@verb("pings")
async def show_pings(ctx: Context, to: CustomId) -> None:
    await _show_pings(ctx)


@verb("ping")
async def switch_ping(ctx: Context, to: CustomId) -> None:
    """For the game chosen in a menu; or on, for that of a button."""
    mine, game = _mine(ctx), to.argument or ctx.value
    if game not in CATALOG:
        raise Outdated
    asked = (
        wish.game
        for wish in await pings.of_member(ctx.services.storage, *mine)
        if wish.until == STANDING
    )
    switch = pings.stop if game in asked and not to.argument else pings.ask
    await switch(ctx.services.storage, *mine, game)
    await _show_pings(ctx)


@verb("unping")
async def stop_pings(ctx: Context, to: CustomId) -> None:
    game = CATALOG.get(to.argument)
    await pings.stop(ctx.services.storage, *_mine(ctx), to.argument or None)
    await _show_pings(ctx, ctx.say.line("find.stopped", game=terms.name(game)) if game else None)


def _mine(ctx: Context) -> tuple[int, int]:
    return ctx.require_guild("find.needs_server"), ctx.person.id


async def _show_pings(ctx: Context, note: str | None = None) -> None:
    wishes = await pings.of_member(ctx.services.storage, *_mine(ctx))
    await ctx.show(pages.pings(wishes, ctx.say, note))


async def _list(ctx: Context, pace: str | None) -> None:
    seeker, services, me = seeker_of(ctx), ctx.services, ctx.person.id
    tables = await services.matchmaker.open_tables(seeker, pace)
    tournaments = [
        each
        for each in await services.tournaments.running(seeker.guild_id)
        if each.channel_id in seeker.channels and pace in (None, each.pace)
    ]
    duplicates = await services.duplicates.open_in(seeker.guild_id, seeker.channels, me)
    listed = {table.game for table in tables}
    sought = [game for game in await services.matchmaker.sought_games(seeker) if game not in listed]
    await ctx.show(pages.overview(tables, tournaments, duplicates, sought, me, ctx.say))


async def _seek(ctx: Context, named: Named, pace: str | None, *, own: bool = False) -> None:
    seeker, matchmaker = seeker_of(ctx), ctx.services.matchmaker
    request = seekers.request_for(named, pace)
    opens = partial(matchmaker.seat_across_or_open, seeker)
    # Discord is answered after the turn, which others may be waiting for.
    async with matchmaker.turn(seeker, named.game.id):
        mine = await matchmaker.waiting_at(seeker, request)
        joined = await matchmaker.seat(seeker, request, instead_of=mine)
        others = [] if mine or joined or own else await matchmaker.others(seeker, request)
        opened = None if mine or joined or others else await open_somewhere(ctx, request, opens)
    if joined:
        await _show_seat(ctx, joined)
    elif mine:
        await _point_to(ctx, mine, "find.still_waiting")
    elif others:
        anyway = CustomId("seek", "", f"{_OWN}/{pace or ''}", named.name)
        await ctx.show(pages.already_open(others, ctx.person.id, anyway, ctx.say))
    elif opened:
        await announce_table(ctx, opened)
        if not opened.started:
            await ctx.aside(pages.waiting(named.game, ctx.say))


async def _show_seat(ctx: Context, snapshot: TableSnapshot) -> None:
    table = snapshot.table
    if table.display_in(ctx.place.channel_id):
        await ctx.deliver(table.id, Want.MOVED_BOARD)
    else:
        waiting = "find.calling" if table.awaited else "find.seated"
        await _point_to(ctx, table, "find.started" if snapshot.started else waiting)
        await add_to_thread(ctx, table.place_of(ctx.person.id))
    await offer_lesson(ctx, snapshot)


async def _point_to(ctx: Context, table: Table, key: str) -> None:
    me = ctx.person.id
    board_id = await ctx.services.posts.board_in(table.id, table.place_of(me).channel_id)
    await ctx.show(pages.seated(table, me, board_id, ctx.say, key))
