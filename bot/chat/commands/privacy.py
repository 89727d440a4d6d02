"""The two buttons of `/settings` that export and erase a member's data."""

from functools import partial

from bot.chat.interactions.context import Context
from bot.chat.interactions.router import verb
from bot.chat.messages.custom_id import CustomId
from bot.chat.messages.message import Message
from bot.chat.pages.question import are_you_sure
from bot.members import privacy
from bot.members.export import my_data


@verb("my_data")
async def export(ctx: Context, to: CustomId) -> None:
    await ctx.reply.think()
    room = ctx.interaction.filesize_limit
    writing = partial(my_data, ctx.services.storage, ctx.person.id, room)
    file = await ctx.services.queues.exports.ask(ctx.party, (ctx.person.id, room), writing)
    await ctx.aside(Message(ctx.say.line("privacy.export"), files=[file]))


@verb("erase")
async def ask_before_erasing(ctx: Context, to: CustomId) -> None:
    seats = await ctx.services.tables.of_member(ctx.person.id)
    text = ctx.say.line("privacy.ask", tables=len(seats))
    await ctx.show(are_you_sure(text, "privacy.button.erase", CustomId("erase_now"), ctx.say))


@verb("erase_now")
async def erase(ctx: Context, to: CustomId) -> None:
    stores = ctx.services.members, ctx.services.tables, ctx.services.tournaments
    await privacy.erase(*stores, ctx.person.id, ctx.publisher.jobs.settled)
    await ctx.tell("privacy.erased")
