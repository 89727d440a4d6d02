"""The command `/admin`, and who may use it."""

import discord
from discord import app_commands

from bot.chat.interactions.context import Context
from bot.chat.interactions.slash import group
from bot.club.moderation import Moderation
from games.core import Refusal

admin = group(
    "admin",
    default_permissions=discord.Permissions(manage_guild=True),
    allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=False),
)


def moderation(ctx: Context) -> Moderation:
    return Moderation(ctx.services.tables, ctx.services.rosters, guild_of_manager(ctx), ctx.person)


def guild_of_manager(ctx: Context) -> int:
    """Checked at each use: a server can show the command to anyone, and a role can be lost."""
    if ctx.place.guild_id is None or not ctx.manages:
        raise Refusal("admin.managers_only")
    return ctx.place.guild_id
