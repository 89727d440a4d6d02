"""From a command or a click to its handler, and what a handler is written with."""

from bot.chat.interactions.context import Context
from bot.chat.interactions.router import verb
from bot.chat.interactions.slash import command, group

__all__ = ["Context", "command", "group", "verb"]
