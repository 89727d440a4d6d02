"""The Discord bot."""

from typing import TYPE_CHECKING

from bot.settings import Settings

if TYPE_CHECKING:
    from bot.app import Mallette

__all__ = ["Settings", "create_bot"]


def create_bot(settings: Settings) -> "Mallette":
    """The client, not yet started. Its commands are in `.tree`."""
    # Imported late: robots' processes and most of the command line have no use for discord.py.
    from bot.app import Mallette

    return Mallette(settings)
