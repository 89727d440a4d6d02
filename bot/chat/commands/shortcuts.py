"""Commands that do what a button does, and buttons that do one of a table's actions."""

from collections.abc import Callable

from discord import app_commands

from bot.chat.interactions.context import Context
from bot.chat.interactions.finding import at_table
from bot.chat.interactions.router import VERBS, verb
from bot.chat.interactions.slash import command
from bot.chat.messages.custom_id import CustomId
from bot.tables.snapshot import Person, TableTransaction


def shortcut(name: str, button: str, parent: app_commands.Group | None = None) -> None:
    @command(name, parent)
    async def press(ctx: Context) -> None:
        await VERBS[button](ctx, CustomId(button))


def table_shortcut(name: str, button: str) -> None:
    """For a button of the table that the member means."""

    @command(name)
    async def press(ctx: Context) -> None:
        await at_table(ctx, button)


def action_button(name: str, action: Callable[[TableTransaction, Person], object]) -> None:
    @verb(name)
    async def handle(ctx: Context, to: CustomId) -> None:
        tx, _ = await ctx.act(to.table, action)
        if ctx.reply.clicked:
            await ctx.deliver(to.table)
        else:
            await ctx.tell("chat.noted" if tx.playing else "core.over")
