"""What a server must grant for the bot to work there, and the link that asks for it."""

import discord

SCOPES = ("bot", "applications.commands")
# All that the bot asks for, under the names that Discord's settings give them.
RIGHTS = {
    "view_channel": "View Channels",
    "send_messages": "Send Messages",
    "attach_files": "Attach Files",
    "create_public_threads": "Create Public Threads",
    "send_messages_in_threads": "Send Messages in Threads",
    "read_message_history": "Read Message History",
}
PERMISSIONS = discord.Permissions(**dict.fromkeys(RIGHTS, True))


def invite_link(client: discord.Client, guild_id: int | None = None) -> str:
    assert client.application_id is not None
    link = discord.utils.oauth_url(client.application_id, permissions=PERMISSIONS, scopes=SCOPES)
    return f"{link}&guild_id={guild_id}" if guild_id else link


def install_link(client: discord.Client) -> str:
    """By which a member adds the commands to their own account."""
    assert client.application_id is not None
    link = discord.utils.oauth_url(client.application_id, scopes=["applications.commands"])
    return f"{link}&integration_type=1"
