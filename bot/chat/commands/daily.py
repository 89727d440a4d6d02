"""`/puzzle`: today's puzzles, their rankings, and one's attempt."""

from bot.chat.commands.shortcuts import shortcut
from bot.chat.interactions.context import Context
from bot.chat.interactions.router import verb
from bot.chat.messages.custom_id import CustomId
from bot.chat.pages import daily as pages
from bot.core.calendar import day_of
from bot.events import daily
from bot.tables.snapshot import Outdated

shortcut("puzzle", "puzzles")


@verb("puzzles")
async def show_rankings(ctx: Context, to: CustomId) -> None:
    past = to.argument == pages.YESTERDAY
    guild_id, day = ctx.require_guild("daily.needs_server"), day_of(ctx.now) - past
    storage = ctx.services.storage
    rankings = [await daily.ranking(storage, guild_id, day, game) for game in daily.GAMES]
    await ctx.show(pages.rankings(rankings, day, ctx.person.id, ctx.say, past=past))


@verb("attempt")
async def attempt(ctx: Context, to: CustomId) -> None:
    ctx.require_guild("daily.needs_server")
    game = next((game for game in daily.GAMES if game.id == to.argument), None)
    if game is None:
        raise Outdated
    await ctx.open_panel(await daily.attempt(ctx.services.tables, ctx.place, ctx.person, game))
