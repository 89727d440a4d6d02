"""The end of a month: who stands on its podium, and whether that is still to be announced."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.club.rankings.leavers import IsMember
from bot.club.rosters import RosterStore
from bot.core.calendar import DAY, MINUTE
from bot.core.schedule import Schedule
from data import schema
from data.club import seasons, standings, trophies
from data.events import schedule
from data.members import settings
from data.models.club import EVERY_GAME, Measure, Placed
from data.models.days import Month
from data.models.honours import SEASON, Season, Trophy
from data.models.settings import Server
from data.models.tables import Place

GRACE = MINUTE  # for a game that ended before midnight to be committed
NEWS_FOR = 28 * DAY  # an older month gets its trophies, and is not announced
PODIUM, MOST_RANKED, MOST_CHANNELS = 3, 1000, 5


class Unanswered(Exception):
    """Discord does not say whether a medallist is still in the server."""


class Ending(NamedTuple):
    season: Season
    server: Server
    month: Month


class Seasons(Schedule):
    most_due = 5  # most servers end their month at the same midnight
    most_failures = 30  # which takes most of a day

    def __init__(self, rosters: RosterStore) -> None:
        super().__init__(rosters.storage, schema.seasons)
        self._rosters = rosters

    async def ending(self, key: str) -> Ending | None:
        """None if it is closed, or if the server's time zone has put its end off."""
        now = self.storage.clock()
        async with self.storage.writing() as db:
            if (season := await seasons.if_due(db, key, now)) is None:
                return None
            server = await settings.load_server(db, season.guild_id)
            month = server.calendar.month(season.month)
            if now < month.end + GRACE:
                await schedule.rest(db, schema.seasons, key, season.version, month.end + GRACE)
                return None
        return Ending(season, server, month)

    async def crown(self, ending: Ending, is_member: IsMember) -> list[Placed]:
        """Give the month's trophies, passing over those who are banned or have left."""
        season, month, guild_id = ending.season, ending.month, ending.server.id
        asked = guild_id, EVERY_GAME, month.number, Measure.WINS, 0, MOST_RANKED
        ranking = await self.storage.read(standings.ranking, *asked)
        podium = await self._podium(guild_id, ranking.top, is_member)
        about = SEASON, EVERY_GAME, month.number, month.end
        async with self.storage.writing() as db:
            # Someone may have erased their data while Discord was being asked.
            podium = [p for p in podium if await standings.name_of(db, guild_id, p.user_id)]
            won = [
                Trophy(guild_id, season.id, each.user_id, *about, each.place, ranking.members)
                for each in podium
            ]
            await trophies.award(db, guild_id, season.id, won)
        return podium

    async def _podium(
        self, guild_id: int, ranked: Sequence[Placed], is_member: IsMember
    ) -> list[Placed]:
        roster, podium = await self._rosters.get(guild_id), list[Placed]()
        for each in ranked:
            tied = podium and podium[-1].value == each.value
            place = podium[-1].place if tied else len(podium) + 1
            if place > PODIUM or each.value <= 0:
                break
            if roster.banned_until(each.user_id, self.storage.clock()):
                continue
            if (present := await is_member(each.user_id)) is None:
                raise Unanswered
            if present:
                podium.append(each._replace(place=place))
        return podium

    def is_news(self, ending: Ending) -> bool:
        """A later announcement was made while the host's clock was ahead."""
        now, told = self.storage.clock(), ending.season.announced_at
        return now - ending.month.end < NEWS_FOR and (told is None or told > now)

    async def channels(self, ending: Ending) -> list[tuple[Place, str]]:
        """Where the month's games were played, with the language of each place."""
        asked = ending.server.id, ending.month, MOST_CHANNELS
        return await self.storage.read(seasons.busiest, *asked)

    async def note_announced(self, season: Season) -> None:
        """Once it is sent, so that no crash loses it. Its nonce holds back a repeat."""
        async with self.storage.writing() as db:
            await seasons.note_announced(db, season.id, self.storage.clock())

    async def close(self, season: Season) -> None:
        """Its own totals stay until the next one closes, in case the host's clock is ahead."""
        async with self.storage.writing() as db:
            await standings.drop(db, season.guild_id, await seasons.closed_before(db, season))
            await schedule.rest(db, schema.seasons, season.id, season.version, None)
