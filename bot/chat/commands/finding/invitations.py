"""A lobby's code, and `/join`."""

from functools import partial

from bot.chat.commands.games.learn import offer_lesson
from bot.chat.commands.table.rooms import add_to_thread, open_somewhere
from bot.chat.delivery.round import Want
from bot.chat.interactions.context import Context
from bot.chat.interactions.router import verb
from bot.chat.interactions.slash import command
from bot.chat.messages.custom_id import CustomId
from bot.chat.pages.finding import invitation
from bot.chat.pages.table.lobby.board import changed_terms
from bot.club import servers
from bot.tables import joining, opening
from bot.tables.lobby import codes
from bot.tables.terms import NewTerms
from games import CATALOG


@verb("invite")
async def invite(ctx: Context, to: CustomId) -> None:
    tx, _ = await ctx.act(to.table, codes.give)
    outsiders = (await servers.read(ctx.services.storage, tx.table.club_id)).guests
    await ctx.aside(invitation.code(tx, ctx.say, outsiders=outsiders))


@verb("uninvite")
async def withdraw(ctx: Context, to: CustomId) -> None:
    await ctx.act(to.table, codes.withdraw)
    await ctx.tell("invitations.withdrawn")


@command("join")
async def join(ctx: Context, code: str) -> None:
    await _take_up(ctx, codes.read(code), None)


@verb("take_up")
async def accept(ctx: Context, to: CustomId) -> None:
    await _take_up(ctx, codes.read(to.argument), to.decision)


async def _take_up(ctx: Context, code: str, seen: str | None) -> None:
    store = ctx.services.tables
    table_id = await codes.look_up(store.storage, ctx.person, code)

    game = CATALOG[(await store.stored(table_id)).game]
    invited = joining.Invited(table_id, code, seen)
    sit_at = partial(joining.take_up, store, person=ctx.person, invited=invited)
    try:
        snapshot = await open_somewhere(ctx, opening.Request(game), sit_at)
    except NewTerms:
        to = CustomId("take_up", argument=code)
        await ctx.show(changed_terms(await store.read(table_id), ctx.say, to))
        return
    if snapshot is None:
        return
    if ctx.in_own_dm:
        await ctx.deliver(table_id, Want.NEW_BOARD)
    else:  # privately, since anyone can read the options of a command answered in public
        await ctx.show(invitation.seated(snapshot, ctx.person.id, ctx.say))
        await add_to_thread(ctx, snapshot.table.place_of(ctx.person.id))
    await offer_lesson(ctx, snapshot)
