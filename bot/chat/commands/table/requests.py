"""Leaving, draws, takebacks, pauses and early ends."""

from functools import partial

from bot.chat.commands.events.tournament import withdraw
from bot.chat.commands.shortcuts import action_button, table_shortcut
from bot.chat.commands.table.lobby import tell_host_if_declined
from bot.chat.interactions.context import Context
from bot.chat.interactions.router import verb
from bot.chat.messages.custom_id import CustomId
from bot.chat.messages.message import Message, rows_of
from bot.chat.pages.table import takeovers
from bot.chat.pages.table.leaving import leaving_page
from bot.tables.actions import agreements, pauses, requests

action_button("draw", requests.offer_draw)
action_button("draw_yes", requests.accept_draw)
action_button("draw_no", requests.decline_draw)
action_button("undo", requests.ask_takeback)
action_button("undo_yes", partial(requests.answer_takeback, agreed=True))
action_button("undo_no", partial(requests.answer_takeback, agreed=False))
action_button("pause", pauses.ask_pause)
action_button("resume", pauses.play_on)
action_button("toggle", pauses.toggle_pause)
action_button("back", requests.come_back)
for ending in agreements.Ending:
    action_button(f"propose_{ending}", partial(agreements.propose, ending=ending))
action_button("disagree", agreements.decline)

table_shortcut("draw", "draw")
table_shortcut("pause", "toggle")
table_shortcut("leave", "leave")


@verb("agree")
async def agree(ctx: Context, to: CustomId) -> None:
    await ctx.act(to.table, agreements.agree, to.decision, to.argument)
    await ctx.deliver(to.table)


@verb("leave")
async def ask_before_leaving(ctx: Context, to: CustomId) -> None:
    snapshot = await ctx.read(to.table)
    if not snapshot.started and snapshot.policy.fixture:
        snapshot.require_seat(ctx.person.id)
        await withdraw(ctx, CustomId("withdraw", argument=snapshot.table.event_id or ""))
        return
    if not snapshot.started:
        await leave_now(ctx, to._replace(decision=snapshot.table.status))
        return
    await ctx.show(leaving_page(snapshot, snapshot.require_seat(ctx.person.id), ctx.say))


@verb("quit")
async def leave_now(ctx: Context, to: CustomId) -> None:
    tx, left = await ctx.act(to.table, requests.give_up, to.decision)
    if not left and (seat := tx.seat_of(ctx.person.id)) is not None:
        await ctx.show(leaving_page(tx, seat, ctx.say, changed=True))
        return
    offer = rows_of(takeovers.offering(tx, tx.seat_of(ctx.person.id), ctx.say))
    await ctx.show(Message(ctx.say.line("chat.left"), offer))
    await tell_host_if_declined(ctx, tx)


@verb("stay")
async def stay(ctx: Context, to: CustomId) -> None:
    await ctx.tell("chat.stayed")
