"""`/admin end`: closing a table before its time."""

from discord.app_commands import AppCommandChannel, AppCommandThread

from bot.chat.commands.admin.group import admin, guild_of_manager
from bot.chat.interactions.context import Context
from bot.chat.interactions.router import verb
from bot.chat.interactions.slash import command
from bot.chat.messages.custom_id import CustomId
from bot.chat.pages.question import are_you_sure
from bot.chat.pages.table import terms
from bot.club.moderation import Moderation
from data.models.tables import Status, Table
from games import CATALOG
from games.core import Refusal


# Channels are taken as Discord sends them: discord.py's cache lacks archived threads.
@command("end", admin)
async def end(ctx: Context, channel: AppCommandChannel | AppCommandThread | None = None) -> None:
    guild_of_manager(ctx)
    table_id = await ctx.services.tables.in_channel(channel.id if channel else ctx.place.channel_id)
    if table_id is None and channel:
        raise Refusal("admin.no_table", channel=str(channel.id))
    if table_id is None:
        raise Refusal("chat.no_table")
    await ask_before_ending(ctx, CustomId("end_ask", table_id))


@verb("end_ask")
async def ask_before_ending(ctx: Context, to: CustomId) -> None:
    acting, table = await _running_table(ctx, to.table)
    key = "admin.end_ask" if table.club_id == acting.guild_id else "admin.end_visit"
    text = ctx.say.line(key, game=terms.name(CATALOG[table.game]))
    await ctx.show(are_you_sure(text, "admin.button.end", CustomId("end", table.id), ctx.say))


@verb("end")
async def end_now(ctx: Context, to: CustomId) -> None:
    acting, table = await _running_table(ctx, to.table)
    await acting.close(table)
    await ctx.tell("admin.ended")


async def _running_table(ctx: Context, table_id: str) -> tuple[Moderation, Table]:
    """As it is stored: a table whose record no longer replays must still be closed."""
    if ctx.person.oversees is None:
        raise Refusal("admin.managers_only")
    services, table = ctx.services, await ctx.services.tables.stored(table_id)
    acting = Moderation(services.tables, services.rosters, ctx.person.oversees, ctx.person)
    if not acting.answers_for(table):
        raise Refusal("tables.unknown")
    if not table.running:
        raise Refusal("core.over")
    if table.status is not Status.LOBBY:
        guild_of_manager(ctx)  # an organiser only closes lobbies
    return acting, table
