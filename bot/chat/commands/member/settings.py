"""`/settings`, with its buttons that export and erase a member's data."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from bot.chat.commands.shortcuts import shortcut
from bot.chat.interactions.context import Context
from bot.chat.interactions.router import verb
from bot.chat.messages import avatars
from bot.chat.messages.custom_id import CustomId
from bot.chat.messages.message import Blank, Message
from bot.chat.pages.member import settings as page
from bot.chat.pages.question import are_you_sure
from bot.members import preferences, privacy
from bot.members.privacy import my_data
from bot.tables.snapshot import Outdated
from data.models.settings import Member, Notify
from games.core import LANGUAGES, Quoted, Refusal, whole_number

shortcut("settings", "settings")


@verb("settings")
async def settings(ctx: Context, to: CustomId) -> None:
    await _show(ctx, ctx.member)


@verb("prefer")
async def prefer(ctx: Context, to: CustomId) -> None:
    value: Any = ctx.value
    if to.argument in page.SWITCHES:
        value = to.decision == "on"
    elif to.argument == "language" and value in (page.AUTO, *LANGUAGES):
        value = None if value == page.AUTO else value
    elif to.argument != "notify" or value not in tuple(Notify):
        raise Outdated
    await _change(ctx, lambda member: replace(member, **{to.argument: value}))


@verb("hours")
async def hours(ctx: Context, to: CustomId) -> None:
    if ctx.submitted and len(ctx.values) == 2:
        await _change(ctx, lambda member: preferences.with_hours(member, *ctx.values))
        return
    say, member = ctx.say, ctx.member
    end = (member.quiet_from + member.quiet_hours) % 24
    quiet = f"{member.quiet_from}-{end}" if member.quiet_hours else ""
    await ctx.ask(
        say.word("settings.blank.hours"),
        to,
        Blank(say.word("settings.blank.zone"), "Paris", member.zone, most=60),
        Blank(say.word("settings.blank.quiet"), "23-7", quiet, required=False, most=30),
    )


@verb("holidays")
async def holidays(ctx: Context, to: CustomId) -> None:
    if not ctx.submitted:
        blank = Blank(ctx.say.word("settings.blank.days"), "7", most=10)
        await ctx.ask(ctx.say.word("settings.blank.holidays"), to, blank)
    elif (days := whole_number(ctx.value.strip())) is None:
        raise Refusal("settings.not_days", typed=Quoted(ctx.value[:20]))
    else:
        stores = ctx.services.members, ctx.services.tables
        await _show(ctx, await preferences.take_holidays(*stores, ctx.person.id, days))


@verb("my_data")
async def export(ctx: Context, to: CustomId) -> None:
    await ctx.reply.think()
    room = ctx.interaction.filesize_limit
    writing = partial(my_data, ctx.services.storage, ctx.person.id, room)
    file = await ctx.services.exports.ask(ctx.party, (ctx.person.id, room), writing)
    await ctx.aside(Message(ctx.say.line("privacy.export"), files=[file]))


@verb("erase")
async def ask_before_erasing(ctx: Context, to: CustomId) -> None:
    seats = await ctx.services.tables.of_member(ctx.person.id)
    text = ctx.say.line("privacy.ask", tables=len(seats))
    await ctx.show(are_you_sure(text, "privacy.button.erase", CustomId("erase_now"), ctx.say))


@verb("erase_now")
async def erase(ctx: Context, to: CustomId) -> None:
    stores = ctx.services.members, ctx.services.tables, ctx.services.tournaments
    try:
        await privacy.erase(*stores, ctx.person.id, ctx.publisher.jobs.settled)
    finally:  # the rows may be gone even if the files are not yet rewritten
        avatars.forget(ctx.person.id)
        ctx.services.rosters.forget_all()
    await ctx.tell("privacy.erased")


async def _change(ctx: Context, edit: Callable[[Member], Member]) -> None:
    await _show(ctx, await ctx.services.members.change(ctx.person.id, edit))


async def _show(ctx: Context, member: Member) -> None:
    ctx.adopt(member)
    await ctx.show(page.settings(member, ctx.now, ctx.say))
