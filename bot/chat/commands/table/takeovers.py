"""Seats that change hands in mid-game."""

from bot.chat.commands.shortcuts import action_button
from bot.chat.interactions.context import Context
from bot.chat.interactions.router import verb
from bot.chat.messages.custom_id import CustomId
from bot.chat.messages.message import Button, Message
from bot.chat.pages.table import takeovers as pages
from bot.tables.actions import takeovers
from games.core import Refusal, whole_number


@verb("seats")
async def choose_seat(ctx: Context, to: CustomId) -> None:
    snapshot = await ctx.read(to.table)
    if snapshot.seat_of(ctx.person.id) is not None:
        raise Refusal("guests.sat_here")
    if not takeovers.free_seats(snapshot):
        raise Refusal("guests.seat_gone")
    await ctx.show(pages.choice(snapshot, ctx.say))


@verb("claim")
async def ask(ctx: Context, to: CustomId) -> None:
    await ctx.act(to.table, takeovers.ask, whole_number(to.argument))
    withdraw = Button(ctx.say.word("takeovers.button.withdraw"), CustomId("unclaim", to.table))
    await ctx.show(Message(ctx.say.line("takeovers.sent"), [(withdraw,)]))


@verb("unclaim")
async def withdraw(ctx: Context, to: CustomId) -> None:
    await ctx.act(to.table, takeovers.withdraw)
    await ctx.tell("takeovers.withdrawn")


@verb("claim_yes")
async def agree(ctx: Context, to: CustomId) -> None:
    await ctx.act(to.table, takeovers.agree, to.decision)
    await ctx.deliver(to.table)


action_button("claim_no", takeovers.decline)


@verb("offer_seat")
async def offer(ctx: Context, to: CustomId) -> None:
    await ctx.act(to.table, takeovers.offer)
    await ctx.aside(Message(ctx.say.line("takeovers.given_up")))
