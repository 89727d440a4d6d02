"""Which of a server's channels a member can see, from the roles that came with their click."""

import discord

from bot.chat.gateway.members import can_read
from bot.chat.interactions.context import Context
from bot.club.finding.seekers import Seeker


def seeker_of(ctx: Context) -> Seeker:
    guild_id, member = ctx.require_guild("find.needs_server"), ctx.interaction.user
    guild = ctx.interaction.client.get_guild(guild_id)
    seen = {ctx.place.parent_id or ctx.place.channel_id}
    if guild and isinstance(member, discord.Member):
        seen.update(channel.id for channel in guild.channels if can_read(channel, member))
    return Seeker(ctx.person, ctx.place, seen)
