"""What past games add up to: rankings, careers, honours, tallies and the list of replays."""

from bot.core.calendar import periods_at
from bot.core.storage import Storage
from data.club import standings, trophies
from data.members import settings
from data.models.club import Finished, Measure, Periods, Ranking, Rivalry, Standing, Tally
from data.models.honours import Honour, Trophy
from data.models.tables import Place
from data.tables import results

RECENT = 200  # results, from which favourites are counted
OWN_FAVOURITES = 5  # so that the server's show without scrolling


class History:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage

    async def periods(self, club_id: int) -> Periods:
        server = await self._storage.read(settings.load_server, club_id)
        return periods_at(self._storage.clock(), server.calendar)

    async def ranking(
        self, club_id: int, game: str, period: int, measure: Measure, reader: int, most: int
    ) -> Ranking:
        async with self._storage.reading() as db:
            return await standings.ranking(db, club_id, game, period, measure, reader, most)

    async def trophies(self, club_id: int, user_id: int) -> list[Trophy]:
        return await self._storage.read(trophies.of_member, club_id, user_id)

    async def roll_of_honour(self, club_id: int, most: int, skip: int) -> list[Honour]:
        return await self._storage.read(trophies.roll, club_id, most, skip)

    async def career(
        self, club_id: int, user_id: int, reader: int, most: int
    ) -> tuple[str | None, list[Standing], list[Rivalry]]:
        """Their last name, their totals, and so many rivals, the `reader` first."""
        async with self._storage.reading() as db:
            name = await standings.name_of(db, club_id, user_id)
            totals = await standings.of_member(db, club_id, user_id)
            return name, totals, await standings.rivalries(db, club_id, user_id, reader, most)

    async def favourites(self, guild_id: int | None, user_id: int) -> list[str]:
        """The games that a member has lately played most there, then those that the server has."""
        async with self._storage.reading() as db:
            own = await results.most_played(db, guild_id, user_id, RECENT)
            club = await results.most_played(db, guild_id, None, RECENT) if guild_id else []
        return list(dict.fromkeys((*own[:OWN_FAVOURITES], *club, *own)))

    async def tally(self, series: str) -> list[Tally]:
        return await self._storage.read(results.tally, series)

    async def finished(
        self, place: Place, user_id: int | None, game: str, most: int, skip: int
    ) -> list[Finished]:
        return await self._storage.read(results.latest, place, user_id, game, most, skip)
