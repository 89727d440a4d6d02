"""What members can ask for. A module declares its slash commands and its controls' verbs."""

import pkgutil
from importlib import import_module

from discord import app_commands

from bot.chat.interactions.slash import COMMANDS, Command


def load() -> list[Command | app_commands.Group]:
    for module in pkgutil.walk_packages(__path__, f"{__name__}."):
        import_module(module.name)
    return COMMANDS
