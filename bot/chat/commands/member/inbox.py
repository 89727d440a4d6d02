"""`/mygames`: a member's tables, played one after the other in the same message."""

from bot.chat.commands.shortcuts import shortcut
from bot.chat.delivery import inboxes
from bot.chat.gateway.errors import DISCORD_ERRORS, is_refusal
from bot.chat.interactions.context import Context
from bot.chat.interactions.router import verb
from bot.chat.messages.custom_id import CustomId
from bot.chat.messages.message import Message
from bot.chat.pages.member.inbox import link_to, my_games
from bot.members.agenda import agenda, duplicates_due
from bot.tables.actions import nudges
from data.models.tables import Place
from games.core import Quoted, Refusal

shortcut("mygames", "mygames")


@verb("mygames")
async def turn_page(ctx: Context, to: CustomId) -> None:
    await _list(ctx, page=to.argument)


@verb("next")
async def next_game(ctx: Context, to: CustomId) -> None:
    """Round and round, so that a game can be left for later."""
    mine = await agenda(ctx.services.storage, ctx.person.id, ctx.place.guild_id)
    waiting = [each.table.id for each in mine if each.on_my_panel]
    if not waiting:
        due = await duplicates_due(ctx.services.storage, ctx.person.id, ctx.place.guild_id)
        await _list(ctx, "" if due else ctx.say.line("inbox.nothing_waiting"))
        return
    place = waiting.index(to.table) + 1 if to.table in waiting else 0
    await ctx.open_panel(await ctx.read(waiting[place % len(waiting)]))


@verb("inbox")
async def send_by_dm(ctx: Context, to: CustomId) -> None:
    client, user_id = ctx.interaction.client, ctx.person.id
    due = await duplicates_due(ctx.services.storage, user_id, None)
    listed = my_games(await agenda(ctx.services.storage, user_id, None), ctx.say, entries=due)
    try:
        sent = await inboxes.send(client, user_id, listed)
    except DISCORD_ERRORS as error:
        if is_refusal(error):
            raise Refusal("inbox.dms_closed") from error
        raise
    await _keep(ctx, sent.channel.id, sent.id)
    await ctx.show(link_to(Place(None, sent.channel.id), sent.id, ctx.say))


@verb("nudge")
async def nudge(ctx: Context, to: CustomId) -> None:
    await ctx.aside(Message(await _nudge(ctx, to.table)))


@verb("nudge_listed")
async def nudge_from_list(ctx: Context, to: CustomId) -> None:
    await _list(ctx, await _nudge(ctx, to.table))


async def _nudge(ctx: Context, table_id: str) -> str:
    _, names = await ctx.act(table_id, nudges.nudge)
    return ctx.say.line("inbox.nudged", who=tuple(map(Quoted, names)), count=len(names))


async def _list(ctx: Context, note: str = "", page: str = "") -> None:
    """In a DM it is a message that lasts, and takes over from the last one."""
    in_dm = ctx.in_own_dm
    mine = await agenda(ctx.services.storage, ctx.person.id, ctx.place.guild_id)
    due = await duplicates_due(ctx.services.storage, ctx.person.id, ctx.place.guild_id)
    listed = my_games(mine, ctx.say, page, note, in_dm=in_dm, entries=due)
    lasting = (mine or due) and in_dm and not ctx.reply.on_private
    if lasting and (message_id := await ctx.reply.publish(await listed.payload())):
        await _keep(ctx, ctx.place.channel_id, message_id)
    else:
        await ctx.show(listed)


async def _keep(ctx: Context, channel_id: int, message_id: int) -> None:
    replaced = await ctx.services.members.keep_inbox(ctx.person.id, message_id)
    await inboxes.withdraw(ctx.interaction.client, channel_id, replaced)
