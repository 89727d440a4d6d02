"""`/games` and `/rules`."""

import secrets

from bot.chat.address import Address
from bot.chat.finding import table_here
from bot.chat.pages import catalogue
from bot.chat.pages.catalogue import Shelf
from bot.chat.pages.rules import rules as rules_page
from bot.chat.router import verb
from bot.chat.slash import command
from bot.chat.suggestions import suggest_games
from bot.chat.visit import Visit
from bot.tables.moves import Outdated
from data import preferences
from games import search
from games.core import AnyGame, Options, whole_number


@command("games")
async def games(visit: Visit) -> None:
    await visit.show(catalogue.browse(Shelf(), visit.say))


@verb("shelf")
async def browse(visit: Visit, to: Address) -> None:
    shelf = Shelf.parse(to.decision)
    if visit.value:
        if visit.value not in catalogue.FILTERS.get(to.argument, ()):
            raise Outdated
        shelf = shelf._replace(page="0", **{to.argument: visit.value})
    await visit.show(catalogue.browse(shelf, visit.say))


@verb("game")
async def show_game(visit: Visit, to: Address) -> None:
    await _show_card(visit, search.find(to.argument), Shelf.parse(to.decision))


@verb("surprise")
async def surprise(visit: Visit, to: Address) -> None:
    shelf, language = Shelf.parse(to.decision), visit.person.language
    await _show_card(visit, secrets.choice(shelf.games(language) or Shelf().games(language)), shelf)


async def _show_card(visit: Visit, game: AnyGame, shelf: Shelf) -> None:
    in_server = visit.place.guild_id is not None
    await visit.show(catalogue.card(game, shelf, visit.say, in_server=in_server))


@command("rules", game=suggest_games)
async def rules(visit: Visit, game: str | None = None) -> None:
    table_id = await table_here(visit.interaction)
    here = (await visit.read(table_id)).game if table_id else None
    wanted = search.find(game) if game else here
    if wanted is None:
        await visit.show(catalogue.browse(Shelf(), visit.say))
    else:
        table_id = table_id if wanted is here else None
        await turn_page(visit, Address("page", table_id or "", "0", wanted.id))


@verb("rules")
async def rules_of_table(visit: Visit, to: Address) -> None:
    session = await visit.read(to.table)
    language = visit.person.language
    await visit.aside(await rules_page(session.game, session.options, language, 0, session))


@verb("page")
async def turn_page(visit: Visit, to: Address) -> None:
    session = await visit.read(to.table) if to.table else None
    game = session.game if session else search.find(to.argument)
    options = session.options if session else await _house_options(visit, game)
    page = whole_number(to.decision) or 0
    await visit.show(await rules_page(game, options, visit.person.language, page, session))


async def _house_options(visit: Visit, game: AnyGame) -> Options:
    async with visit.house.reading() as db:
        server = await preferences.load_server(db, visit.place.guild_id)
    options = Options.read(game.options, server.house_rules.get(game.id, {}))
    return game.settle_options(game.usual_players, options)
