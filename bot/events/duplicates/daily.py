"""The challenges of the day: duplicates of one deal that open by themselves, on every server."""

from collections import defaultdict
from dataclasses import replace
from itertools import count, takewhile

from bot.core.storage import Storage
from bot.events.duplicates.opening import new_duplicate
from bot.events.duplicates.standings import Standings, form_of
from bot.events.duplicates.store import read_standings
from data import outages
from data.engine.database import lock
from data.events import duplicates
from data.members import settings
from data.models.events import Duplicate
from games import CATALOG
from games.core import AnyGame

ROTAS: dict[str, list[AnyGame]] = defaultdict(list)  # the games that take turns at each challenge
for _game in CATALOG.values():
    if _game.duplicate and _game.duplicate.daily:
        ROTAS[_game.duplicate.daily].append(_game)


def games_of(day: int) -> dict[str, AnyGame]:
    return {challenge: games[day % len(games)] for challenge, games in ROTAS.items()}


async def today(storage: Storage, guild_id: int, challenge: str, language: str) -> Duplicate:
    """It is stored when its first player comes, so that an idle server costs nothing."""
    async with storage.writing() as db:
        await lock(db, f"daily/{guild_id}")
        server, now = await settings.load_server(db, guild_id), storage.clock()
        day = server.calendar.day_at(now)
        for each in await duplicates.of_day(db, guild_id, day.number):
            if form_of(CATALOG[each.game]).daily == challenge:
                return each
        game = games_of(day.number)[challenge]
        made = new_duplicate(game, guild_id, server.language or language, now, day.end)
        made = replace(made, deals=1, day=day.number)
        # One message gives all of a day's results, and the first to open answers for it.
        first = not await duplicates.day_is_scheduled(db, guild_id, day.number)
        await duplicates.add(db, made, due_at=day.end if first else None)
    return made


async def of_day(storage: Storage, guild_id: int, day: int) -> dict[str, Standings]:
    """By challenge, those that someone has tried."""
    async with storage.reading() as db:
        found = await duplicates.of_day(db, guild_id, day)
        read = [await read_standings(db, each, storage.clock()) for each in found]
    return {each.form.daily: each for each in read}


async def streak(storage: Storage, guild_id: int, user_id: int, day: int) -> int:
    """The days in a row with a challenge seen through, up to that one or the one before.

    A day that ended while the bot was down breaks none.
    """
    async with storage.reading() as db:
        played = set(await duplicates.days_played(db, guild_id, user_id, day))
        day_at = (await settings.load_server(db, guild_id)).calendar.day_at
        unbroken = {day, *played}
        for start, seconds in await outages.listed(db):
            unbroken.update(range(day_at(start).number, day_at(start + seconds).number))
    return len(played.intersection(takewhile(unbroken.__contains__, count(day, -1))))
