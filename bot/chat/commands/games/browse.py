"""`/games` and `/rules`."""

import secrets

from bot.chat.commands.shortcuts import shortcut
from bot.chat.interactions.context import Context
from bot.chat.interactions.finding import table_here
from bot.chat.interactions.router import verb
from bot.chat.interactions.slash import command
from bot.chat.interactions.suggestions import suggest_games
from bot.chat.messages.custom_id import CustomId
from bot.chat.pages.games import catalogue
from bot.chat.pages.games import rules as rules_page
from bot.chat.pages.games.catalogue import Shelf
from bot.club import servers
from bot.tables.snapshot import Outdated
from games import search
from games.core import whole_number

shortcut("games", "shelf")


@verb("shelf")
async def browse(ctx: Context, to: CustomId) -> None:
    if (shelf := Shelf.parse(to.decision)) is None:
        await ctx.show(catalogue.front(ctx.say))
        return
    if ctx.value:
        if ctx.value not in catalogue.FILTERS.get(to.argument, ()):
            raise Outdated
        shelf = shelf._replace(page="0", **{to.argument: ctx.value})
    await ctx.show(catalogue.browse(shelf, ctx.say))


@verb("game")
async def show_game(ctx: Context, to: CustomId) -> None:
    await _show_card(ctx, search.look_up(ctx.value or to.argument), Shelf.parse(to.decision))


@verb("surprise")
async def surprise(ctx: Context, to: CustomId) -> None:
    shelf, language = Shelf.parse(to.decision), ctx.person.language
    game = secrets.choice((shelf and shelf.games(language)) or Shelf().games(language))
    await _show_card(ctx, search.Named(game), shelf)


async def _show_card(ctx: Context, named: search.Named, shelf: Shelf | None) -> None:
    await ctx.show(catalogue.card(named, shelf, ctx.say))


@command("rules", game=suggest_games)
async def rules(ctx: Context, game: str | None = None) -> None:
    table_id = await table_here(ctx.interaction)
    here = search.Named((await ctx.read(table_id)).game) if table_id else None
    wanted = search.look_up(game) if game else here
    if wanted is None:
        await ctx.show(catalogue.front(ctx.say))
    else:
        table_id = table_id if wanted == here else None
        await turn_page(ctx, CustomId("page", table_id or "", "0", wanted.name))


@verb("rules")
async def rules_of_table(ctx: Context, to: CustomId) -> None:
    snapshot = await ctx.read(to.table)
    await ctx.aside(await rules_page.of_table(snapshot, ctx.person.language, 0))


@verb("page")
async def turn_page(ctx: Context, to: CustomId) -> None:
    language, page = ctx.person.language, whole_number(to.decision) or 0
    if to.table:
        await ctx.show(await rules_page.of_table(await ctx.read(to.table), language, page))
        return
    named = search.look_up(to.argument)
    server = await servers.read(ctx.services.storage, ctx.place.guild_id)
    house_rules = server.house_rules.get(named.game.id, {})
    await ctx.show(await rules_page.of_game(named, house_rules, language, page))
