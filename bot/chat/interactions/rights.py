"""What the bot, and the member, may do where a command was typed."""

from bot.chat.interactions.context import Context
from games.core import Refusal, Text


def manages(ctx: Context) -> bool:
    return ctx.interaction.permissions.manage_guild


def check_rights(ctx: Context, *more: str) -> None:
    """Better to say so now than to open a table that cannot be shown."""
    place = ctx.place
    if place.guild_id:
        sending = "send_messages_in_threads" if place.parent_id else "send_messages"
        has = ctx.interaction.app_permissions
        needed = ("view_channel", sending, "attach_files", *more)
        if missing := tuple(Text(f"chat.right.{n}") for n in needed if not getattr(has, n)):
            raise Refusal("chat.missing_rights", rights=missing)
