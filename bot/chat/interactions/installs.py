"""Where the bot is not a member: a friend's DM, a group DM, or a server that has not added it.

Members reach it there through a *user install*, which the host allows in the developer portal.
"""

from typing import Any

import discord
from discord import app_commands

# All other commands need a server's club or channels, and are not offered there.
PORTABLE = {
    *("play", "move", "table", "hand", "leave", "draw", "mygames", "Challenge"),
    *("games", "rules", "learn", "help", "profile", "replay", "settings", "block"),
}


def is_allowed(application: discord.AppInfo | None) -> bool:
    return application is not None and application.user_integration_config is not None


def offer(tree: app_commands.CommandTree[Any]) -> None:
    """Only if the portal allows it: otherwise Discord would refuse the whole list of commands."""
    allowed = is_allowed(tree.client.application)
    for each in tree.get_commands():
        if each.name in PORTABLE:
            each.allowed_installs = app_commands.AppInstallationType(user=allowed)
            usual = each.allowed_contexts or app_commands.AppCommandContext()
            each.allowed_contexts = usual.merge(
                app_commands.AppCommandContext(private_channel=allowed)
            )


def lacks_bot(interaction: discord.Interaction) -> bool:
    """A server that is only out of reach stays cached."""
    if interaction.guild_id is None:
        return interaction.context.private_channel
    return interaction.client.get_guild(interaction.guild_id) is None


def needs_bot(interaction: discord.Interaction, command: str) -> bool:
    """A server can install the commands alone."""
    portable = command in PORTABLE and interaction.is_user_integration()
    return lacks_bot(interaction) and not portable
