"""`/block`: whom a member keeps away, and whether they take challenges at all."""

from dataclasses import replace

import discord

from bot.chat.interactions.context import Context, person_of
from bot.chat.interactions.router import verb
from bot.chat.interactions.slash import command
from bot.chat.messages.custom_id import CustomId
from bot.chat.pages.member.blocks import blocks_page
from bot.members import blocking
from games.core import Quoted, Refusal, whole_number


@command("block")
async def block(ctx: Context, member: discord.User | None = None) -> None:
    if member is None:
        await _show(ctx)
        return
    if member.bot:
        raise Refusal("blocks.bot")
    await blocking.block(ctx.services.tables, ctx.person.id, person_of(member, ctx.person.language))
    await _show(ctx, note=ctx.say.line("blocks.blocked", who=Quoted(member.display_name)))


@verb("blocks")
async def turn_page(ctx: Context, to: CustomId) -> None:
    await _show(ctx, to.argument)


@verb("unblock")
async def unblock(ctx: Context, to: CustomId) -> None:
    await blocking.unblock(ctx.services.tables, ctx.person.id, whole_number(ctx.value) or 0)
    await _show(ctx, to.argument, ctx.say.line("blocks.unblocked"))


@verb("challenges")
async def switch_challenges(ctx: Context, to: CustomId) -> None:
    on = to.decision == "on"
    ctx.adopt(await ctx.services.members.change(ctx.person.id, lambda m: replace(m, challenges=on)))
    await _show(ctx, to.argument)


async def _show(ctx: Context, page: str = "", note: str = "") -> None:
    blocked = await blocking.listed(ctx.services.tables, ctx.person.id)
    await ctx.show(blocks_page(ctx.member, blocked, whole_number(page) or 0, note, ctx.say))
