"""`/puzzle`: today's puzzles, their rankings, and one's attempt."""

from bot.chat.address import Address
from bot.chat.pages import daily as pages
from bot.chat.router import verb
from bot.chat.slash import command
from bot.chat.visit import Visit
from bot.tables import daily
from bot.tables.clocks import day_of
from bot.tables.moves import Outdated
from games.core import Refusal


@command("puzzle")
async def puzzle(visit: Visit) -> None:
    await show_rankings(visit, Address("puzzles"))


@verb("puzzles")
async def show_rankings(visit: Visit, to: Address) -> None:
    past = to.argument == pages.YESTERDAY
    guild_id, day = _server(visit), day_of(visit.house.clock()) - past
    rankings = [await daily.ranking(visit.house, guild_id, day, game) for game in daily.GAMES]
    await visit.show(pages.rankings(rankings, day, visit.person.id, visit.say, past=past))


@verb("attempt")
async def attempt(visit: Visit, to: Address) -> None:
    _server(visit)
    game = next((game for game in daily.GAMES if game.id == to.argument), None)
    if game is None:
        raise Outdated
    await visit.open_panel(await daily.attempt(visit.house, visit.place, visit.person, game))


def _server(visit: Visit) -> int:
    if visit.place.guild_id is None:
        raise Refusal("daily.needs_server")
    return visit.place.guild_id
