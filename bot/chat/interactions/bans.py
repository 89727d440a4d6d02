"""What is left to a banned member: their data, their own safeguards, and what they have begun.

Whatever is not listed here is refused.
"""

from typing import Any

import discord

from bot.chat.messages.custom_id import CustomId

_COMMANDS = {"settings", "block", "jetons exclude", "help", "rules"}
_COMMANDS |= {"mygames", "move", "hand", "leave", "draw", "pause"}
_VERBS = {"prefer", "hours", "holidays", "my_data", "erase", "erase_now", "exclude", "stay"}
_VERBS |= {"blocks", "unblock", "challenges", "unping", "help", "policy", "rules", "page"}
_VERBS |= {"mygames", "next", "inbox", "bracket", "withdraw"}
# These check the right to manage the server, and whoever has it could lift the ban.
_ADMIN_VERBS = {"record", "bans", "reset", "expel", "server", "configure"}
_ADMIN_VERBS |= {"unban", "titles", "title_add", "untitle_ask", "untitle"}


def spares(interaction: discord.Interaction[Any]) -> bool:
    """A table's controls pass: `Context` keeps a banned member to the tables where they sit."""
    if command := interaction.command:
        name = command.qualified_name
        return name in _COMMANDS or name.startswith("admin ")
    data: Any = interaction.data or {}
    to = CustomId.parse(data.get("custom_id", ""))
    return to is not None and bool(to.table or to.verb in _VERBS or to.verb in _ADMIN_VERBS)
