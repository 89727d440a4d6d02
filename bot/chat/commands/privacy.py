"""The two buttons of `/settings` that export and erase a member's data."""

from functools import partial

from bot.chat.interactions.context import Context
from bot.chat.interactions.router import verb
from bot.chat.messages.custom_id import CustomId
from bot.chat.messages.message import Button, Message
from bot.members import privacy
from bot.members.export import my_data
from games.core import Tone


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
    say = ctx.say
    buttons = (
        Button(say.word("privacy.button.erase"), CustomId("erase_now"), Tone.RED),
        Button(say.word("chat.button.cancel"), CustomId("stay")),
    )
    await ctx.show(Message(say.line("privacy.ask", tables=len(seats)), [buttons]))


@verb("erase_now")
async def erase(ctx: Context, to: CustomId) -> None:
    stores = ctx.services.members, ctx.services.tables, ctx.services.tournaments
    await privacy.erase(*stores, ctx.person.id, ctx.publisher.jobs.settled)
    await ctx.tell("privacy.erased")
