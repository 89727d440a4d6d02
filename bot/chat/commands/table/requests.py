"""Leaving, draws, takebacks and pauses."""

from collections.abc import Callable
from functools import partial

from bot.chat.commands.table.lobby import tell_host_if_declined
from bot.chat.commands.tournament import withdraw
from bot.chat.interactions.context import Context
from bot.chat.interactions.finding import at_table
from bot.chat.interactions.router import verb
from bot.chat.interactions.slash import command
from bot.chat.messages.custom_id import CustomId
from bot.chat.pages.table.leaving import leaving_page
from bot.tables.actions import moves, pauses, requests
from bot.tables.snapshot import Person, TableTransaction


def _serve(name: str, act: Callable[[TableTransaction, Person], None]) -> None:
    @verb(name)
    async def handle(ctx: Context, to: CustomId) -> None:
        tx, _ = await ctx.act(to.table, act)
        if ctx.reply.clicked:
            await ctx.deliver(to.table)
        else:
            await ctx.tell("chat.noted" if tx.playing else "core.over")


_serve("draw", requests.offer_draw)
_serve("draw_yes", requests.accept_draw)
_serve("draw_no", requests.decline_draw)
_serve("undo", requests.ask_takeback)
_serve("undo_yes", partial(requests.answer_takeback, agreed=True))
_serve("undo_no", partial(requests.answer_takeback, agreed=False))
_serve("pause", pauses.ask_pause)
_serve("resume", pauses.play_on)
_serve("toggle", pauses.toggle_pause)
_serve("back", requests.come_back)


@command("draw")
async def draw(ctx: Context) -> None:
    await at_table(ctx, "draw")


@command("pause")
async def pause(ctx: Context) -> None:
    await at_table(ctx, "toggle")


@command("leave")
async def leave(ctx: Context) -> None:
    await at_table(ctx, "leave")


@verb("leave")
async def ask_before_leaving(ctx: Context, to: CustomId) -> None:
    snapshot = await ctx.read(to.table)
    if not snapshot.started and snapshot.table.event_id:
        moves.seat_of(snapshot, ctx.person)
        await withdraw(ctx, CustomId("withdraw", argument=snapshot.table.event_id))
        return
    if not snapshot.started:
        await leave_now(ctx, to._replace(decision=snapshot.table.status))
        return
    await ctx.show(leaving_page(snapshot, moves.seat_of(snapshot, ctx.person), ctx.say))


@verb("quit")
async def leave_now(ctx: Context, to: CustomId) -> None:
    tx, left = await ctx.act(to.table, requests.give_up, to.decision)
    if not left and (seat := tx.seat_of(ctx.person.id)) is not None:
        await ctx.show(leaving_page(tx, seat, ctx.say, changed=True))
        return
    await ctx.tell("chat.left")
    await tell_host_if_declined(ctx, tx)


@verb("stay")
async def stay(ctx: Context, to: CustomId) -> None:
    await ctx.tell("chat.stayed")
