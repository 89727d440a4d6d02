"""The lobby's buttons, and its settings."""

from collections.abc import Awaitable

from bot.chat.commands.games.learn import offer_lesson
from bot.chat.commands.shortcuts import action_button
from bot.chat.interactions.context import Context
from bot.chat.interactions.router import verb
from bot.chat.messages.custom_id import CustomId
from bot.chat.messages.message import Blank
from bot.chat.pages.table.lobby import board
from bot.chat.pages.table.lobby import settings as pages
from bot.tables.lobby import roll_call, seating, settings, vacancy
from bot.tables.snapshot import TableSnapshot, TableTransaction
from bot.tables.terms import NewTerms
from games.core import Option, whole_number
from games.core.options import MAX_FREE_TEXT

action_button("robot", seating.add_robot)
action_button("fill", vacancy.fill_with_robots)
action_button("daily_pace", lambda tx, person: settings.change(tx, person, "pace", "daily"))


@verb("join")
async def join(ctx: Context, to: CustomId) -> None:
    await _agree(ctx, to, ctx.act(to.table, seating.join, to.decision, whole_number(to.argument)))


@verb("start")
async def start(ctx: Context, to: CustomId) -> None:
    await _agree(ctx, to, ctx.act(to.table, seating.begin, to.decision))


async def offer_terms(ctx: Context, table_id: str, to: CustomId) -> None:
    """For a click that agreed to other terms: today's, with the same button."""
    await ctx.aside(board.changed_terms(await ctx.services.tables.read(table_id), ctx.say, to))


async def _agree(
    ctx: Context, to: CustomId, acting: Awaitable[tuple[TableTransaction, object]]
) -> None:
    try:
        tx, _ = await acting
    except NewTerms:
        await offer_terms(ctx, to.table, to)
    else:
        await (ctx.tell("lobby.agreed") if ctx.reply.on_private else ctx.deliver(to.table))
        await offer_lesson(ctx, tx)


@verb("stand")
async def stand_up(ctx: Context, to: CustomId) -> None:
    tx, _ = await ctx.act(to.table, lambda tx, person: seating.leave(tx, person.id))
    shown_here = tx.table.display_in(ctx.place.channel_id)
    await (ctx.deliver(to.table) if shown_here else ctx.tell("chat.left"))
    await tell_host_if_declined(ctx, tx)


async def tell_host_if_declined(ctx: Context, tx: TableTransaction) -> None:
    """After the member has left a table."""
    table, host = tx.table, tx.table.opener_id
    asked = {*tx.before.table.awaited} - {*roll_call.called(tx.before.table)} if tx.before else ()
    declined = table.running and ctx.person.id in asked
    if declined and host and table.place_of(host).channel_id == ctx.place.channel_id:
        await ctx.announce(board.declined(tx, host, ctx.person.name))


@verb("setup")
async def open_settings(ctx: Context, to: CustomId) -> None:
    snapshot = await ctx.read(to.table)
    seating.check_opener(snapshot, ctx.person)
    await _show_settings(ctx, snapshot, for_terms=to.argument == pages.TERMS)


@verb("set")
async def change_setting(ctx: Context, to: CustomId) -> None:
    snapshot = await ctx.read(to.table)
    seating.check_opener(snapshot, ctx.person)
    if to.argument == "option":
        await _ask_value(ctx, snapshot, settings.find_option(snapshot, ctx.value))
    elif to.argument == "stake" and not ctx.submitted:
        blank = Blank(ctx.say.word("lobby.stake_blank"), "50", most=30)
        await ctx.ask(ctx.say.word("lobby.stake_title"), to, blank)
    else:
        tx, _ = await ctx.act(to.table, settings.change, to.argument, ctx.value)
        await _show_settings(ctx, tx, for_terms=to.argument != "remove")


@verb("value")
async def set_option(ctx: Context, to: CustomId) -> None:
    tx, _ = await ctx.act(to.table, settings.set_option, to.argument, ctx.value)
    await ctx.show(pages.settings(tx, ctx.say, ctx.person.id))


async def _show_settings(ctx: Context, snapshot: TableSnapshot, *, for_terms: bool) -> None:
    own = ctx.person.id == snapshot.table.opener_id
    page = pages.settings if own or for_terms else pages.oversight
    await ctx.show(page(snapshot, ctx.say, ctx.person.id))


async def _ask_value(ctx: Context, snapshot: TableSnapshot, option: Option) -> None:
    if menu := pages.option_values(snapshot, option, ctx.say):
        await ctx.show(menu)
        return
    label, now = ctx.say.label(option.label(snapshot.game.id)), snapshot.options[option.id]
    blank = Blank(label, ctx.say.label(option.allowed), now, not option.free, MAX_FREE_TEXT)
    await ctx.ask(label, CustomId("value", snapshot.table.id, "", option.id), blank)
