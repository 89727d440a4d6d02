"""Finished games on one server of 1,000 members.

They are written straight to the database, with the totals that they add up to. The member who
asks has played one game in ten, and sits at ten running tables.
"""

from collections import Counter
from random import Random
from typing import Any

from sqlalchemy import func, select

from benchmarks.limits.rig import CONTROL, Subject, longest_name, row_of
from bot.club.rankings.duels import START
from bot.club.rankings.ratings import CURVE
from bot.core.calendar import DAY, week_of
from bot.members.privacy import my_data
from data import schema
from data.club import presence, seasons, standings, takings
from data.engine.transaction import Db
from data.models.club import ALL_TIME, EVERY_GAME, Measure, Standing
from data.models.settings import Server
from data.models.tables import Table
from tests.support.scenarios.club import duel

MEMBERS = 1000
GAMES = ("dames", "echecs", "marelle", "yams", "piquet")


async def _add_games(db: Db, model: Table, reader: int, count: int, now: float) -> None:
    """Copies of one finished game, among other players."""
    guild_id = model.club_id or 0
    kinds = (schema.tables, schema.players, schema.results, schema.moves, schema.displays)
    table, player, result, move, display = [await row_of(db, kind, model.id) for kind in kinds]
    chance, ids = Random(count), [reader, *range(1, MEMBERS)]
    totals: dict[tuple[str, int, int], Standing] = {}
    meetings: Counter[tuple[int, int, bool]] = Counter()
    for start in range(0, count, 5000):
        rows: list[list[dict[str, Any]]] = [[] for _ in kinds]
        for number in range(start, start + 5000):
            key, game, at = f"{number:012}", chance.choice(GAMES), now - 60 * (count - number)
            pair = chance.sample(ids[1:], 2)
            if number % 10 == 0:
                pair[chance.randrange(2)] = reader
            rows[0].append({**table, "id": key, "series": key, "game": game, "opened_at": at})
            rows[3].append({**move, "table_id": key})
            rows[4].append({**display, "table_id": key, "opened_at": at})
            for seat, user_id in enumerate(pair):
                own = {"table_id": key, "seat": seat, "user_id": user_id}
                rows[1].append({**player, **own, "name": longest_name(user_id)})
                ended = {"series": key, "game": game, "ended_at": at, "won": not seat}
                rows[2].append({**result, **own, **ended, "rank": seat + 1})
                meetings[user_id, pair[1 - seat], not seat] += 1
                weeks = [ALL_TIME, *{week_of(at)} & {week_of(now)}]
                for span in ((g, week, user_id) for g in (game, EVERY_GAME) for week in weeks):
                    _add(totals.setdefault(span, Standing(guild_id, *span)), won=not seat)
        for kind, batch in zip(kinds, rows, strict=True):
            await db.execute(kind.insert(), batch)
    await standings.enrol(db, guild_id, {each: longest_name(each) for each in ids})
    await presence.note(db, guild_id, dict.fromkeys(ids, True), now)
    await standings.save(db, list(totals.values()))
    met = [
        {"guild_id": guild_id, "user_id": user_id, "rival_id": rival_id, "draws": 0}
        | {"wins": meetings[user_id, rival_id, True], "losses": meetings[user_id, rival_id, False]}
        for user_id, rival_id in {key[:2] for key in meetings}
    ]
    await db.execute(schema.rivals.insert(), met)
    span = {"guild_id": guild_id, "period": ALL_TIME, "game": EVERY_GAME, "measure": Measure.WINS}
    won = [{"user_id": each["user_id"], "rival": str(each["rival_id"])} for each in met]
    await db.execute(schema.takings.insert().values(**span, amount=1, best=1), won)


def _add(total: Standing, *, won: bool) -> None:
    total.games = total.rated_games = total.games + 1
    total.wins = total.rated_wins = total.wins + won
    total.points += 10 if won else -10
    total.jetons, total.mu = total.points, START + total.points
    total.curve = [*(total.curve or [START]), START + total.points][-CURVE:]


class Games(Subject):
    name, sizes = "finished games", (5000, 50_000)

    async def prepare(self) -> None:
        world = self.world
        self._model = await duel(world, "dames", winner=world.alice, loser=world.chloe)
        for number in range(10):
            channel = world.guild.create_text_channel(f"table-{number}")
            await world.open("dames", world.bob, world.dan, channel=channel)

    async def fill(self, db: Db) -> None:
        await _add_games(db, self._model.table, self.world.bob.id, self.size, self.now)

    async def operate(self) -> None:
        me, storage = self.world.bob, self.world.storage
        await self.command(me, "ranking", "\\*")
        await self.command(me, "ranking", "\\*", game="dames")
        await self.command(me, "ranking", "\\*", by="jetons", period="week")
        await self.command(me, "profile", "Bob")
        await self.command(me, "mygames", "Dan")
        await self.command(me, "replay", "Your finished games")
        periods = await self.world.services.history.periods(self.guild_id)
        async with storage.writing() as db:  # a member's rivals are at most the server's members
            won = takings.add(
                db, self.guild_id, "dames", periods, {Measure.WINS: {(me.id, 1): 1}}, {}
            )
            await self.timed("counting a win from a rival", won, power=1)
        month = Server(self.guild_id).calendar.month_at(self.now - DAY)
        busiest = storage.read(seasons.busiest, self.guild_id, month, 3)
        assert await self.timed("finding where to announce a season", busiest, power=1)
        wins = select(func.count()).where(schema.results.c.won).group_by(schema.results.c.user_id)
        async with storage.reading() as db:
            await self.timed("control: counting all results", db.execute(wins), CONTROL)
        if self.first_run:
            await self.timed("exporting a member's data", my_data(storage, me.id, 10 * 2**20), 1)


SUBJECTS = (Games,)
