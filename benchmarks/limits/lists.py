"""What a member or a server keeps a list of."""

from itertools import product
from random import Random

from sqlalchemy import insert, select

from benchmarks.limits.rig import Subject, longest_name
from bot.chat.messages.custom_id import CustomId
from bot.club.jetons.shop import Shop
from bot.club.rosters import RosterStore
from bot.core import limits
from bot.core.calendar import DAY
from bot.tables.analysis import lines
from data import schema
from data.club import standings
from data.engine.transaction import Db
from data.models.finding import STANDING, Wish
from data.models.honours import Trophy
from data.models.lessons import Progress
from data.models.moderation import Act, Deed
from data.models.tables import Analysis
from data.tables import analyses
from games import CATALOG
from tests.support.scenarios.club import duel


def up_to(limit: int) -> tuple[int, int]:
    return limit // 10, limit


class Blocks(Subject):
    name, sizes = "a member's blocks", up_to(limits.BLOCKS_A_MEMBER)

    async def fill(self, db: Db) -> None:
        me = self.world.bob.id
        rows = [{"blocked": str(n), "name": longest_name(n)} for n in range(self.size - 1)]
        await db.execute(insert(schema.blocks).values(user_id=me), rows)

    async def operate(self) -> None:
        await self.command(self.world.bob, "block", "\\*", power=1)
        await self.command(self.world.bob, "block", "Dan", power=1, member=self.world.dan)


class Bans(Subject):
    name, sizes = "bans, with ten acts on record for each", up_to(limits.BANS_A_SERVER)

    async def fill(self, db: Db) -> None:
        banned, until = range(2**60, 2**60 + self.size - 1), self.now + DAY
        rows = [{"guild_id": self.guild_id, "banned": str(n), "until": until} for n in banned]
        await db.execute(insert(schema.bans), rows)
        by = self.guild_id, self.now, Deed.BAN, self.world.alice.id, longest_name(0)
        acts = [Act(*by, n, longest_name(n), "*" * 120, {"until": until}) for n in banned]
        await db.execute(insert(schema.acts), list(map(vars, acts)) * 10)

    async def operate(self) -> None:
        alice, dan = self.world.alice, self.world.dan
        await self.button("the record", alice, CustomId("record"), "\\*")
        await self.button("the list of bans", alice, CustomId("bans"), "\\*", power=1)
        await self.command(alice, "admin ban", "Dan", power=1, member=dan, reason="*" * 120)
        for whose, member in (("a member's", dan), ("a moderator's", alice)):
            to = CustomId("record", "", str(member.id))
            await self.button(f"{whose} record", alice, to, "Dan")
        roster = RosterStore(self.world.storage).get(self.guild_id)
        await self.timed("loading the roster", roster, power=1)


class Titles(Subject):
    name, sizes = "members who wear a title, in a full shop", (1000, 10_000)

    async def fill(self, db: Db) -> None:
        here, keys = {"guild_id": self.guild_id}, [f"t{n}" for n in range(limits.TITLES_A_SERVER)]
        named = {key: f"{key:*>{limits.LONGEST_TITLE}}" for key in keys}
        titles = [{"id": key, "name": named[key], "price": limits.MOST_JETONS} for key in keys]
        await db.execute(insert(schema.titles).values(here), titles)
        worn = [{"user_id": n + 1, "title": keys[n % len(keys)]} for n in range(self.size)]
        await db.execute(insert(schema.purchases).values(**here, paid=1, worn=True), worn)

    async def operate(self) -> None:
        await self.command(self.world.chloe, "jetons shop", "\\*")
        shop = Shop(rosters := RosterStore(self.world.storage), self.guild_id)
        await self.timed("changing title", shop.wear(1, "t0"))
        await self.timed("loading the roster", rosters.get(self.guild_id), power=1)


class Trophies(Subject):
    name, sizes = "contests, each with a member on its podium", (100, 1000)

    async def prepare(self) -> None:
        await duel(self.world, "dames", winner=self.world.bob, loser=self.world.dan)

    async def fill(self, db: Db) -> None:
        podium = {self.world.bob.id: 1, 1: 1, 2: 1, 3: 1, 4: 1, 5: 3}
        await standings.enrol(db, self.guild_id, {n: longest_name(n) for n in podium})
        won = (
            Trophy(self.guild_id, str(n), who, "swiss", "dames", 202601, n, place, 128)
            for n in range(self.size)
            for who, place in podium.items()
        )
        await db.execute(insert(schema.trophies), list(map(vars, won)))

    async def operate(self) -> None:
        bob = self.world.bob
        await self.button("the roll of honour", bob, CustomId("honours"), "\\*", power=1)
        await self.command(bob, "profile", "🥇", power=1)


class ByGame(Subject):
    name, sizes = "a member's pings and lessons, one a game", up_to(len(CATALOG))

    async def fill(self, db: Db) -> None:
        me, games = self.world.chloe.id, list(CATALOG)[: self.size]
        wishes = [vars(Wish(self.guild_id, me, game, STANDING)) for game in games]
        await db.execute(insert(schema.wishes), wishes)
        learnt = [vars(Progress(me, game, learnt_at=self.now)) for game in games]
        await db.execute(insert(schema.lessons), learnt)

    async def operate(self) -> None:
        await self.button("the pings", self.world.chloe, CustomId("pings"), "Bataille", power=1)
        await self.command(self.world.chloe, "learn", "✅", power=1)


class Inbox(Subject):
    name, sizes = "a member's tables", up_to(limits.TABLES_A_MEMBER)

    async def prepare(self) -> None:
        rival = self.world.member(longest_name(0))
        self._model = (await self.world.open("dames", self.world.bob, rival)).table.id

    async def fill(self, db: Db) -> None:
        for table in (schema.tables, schema.players, schema.displays):
            rows = (await db.execute(select(table).where(table.c[0] == self._model))).mappings()
            for row, number in product(rows, range(1, self.size)):
                own = {table.c[0].name: f"copy{number}", "busy_channel": number}
                await db.execute(insert(table), {name: own.get(name, row[name]) for name in row})

    async def operate(self) -> None:
        await self.command(self.world.bob, "mygames", "\\*", power=1)


class Conditionals(Subject):
    name, sizes, runs = "conditional lines of 30 moves, at chess", up_to(limits.LINES_A_SEAT), 3

    async def prepare(self) -> None:
        self._table = await self.world.open("echecs", self.world.bob, self.world.dan)
        self._black = (await self.world.seated())[1]

    async def fill(self, db: Db) -> None:
        kept, chance = [], Random(1)
        for move in self._table.match.legal(0)[: self.size]:
            match, line = self._table.match.copy(), []
            while len(line) < limits.MOVES_A_LINE and not match.outcome:
                seat = match.waiting[0]
                move = chance.choice(match.legal(seat)) if line else move
                line += lines.of_move(match.game, seat, move)
                match.play(seat, move)
                match.play_forced()
            kept.append(line)
        await analyses.save(db, self._table.table.id, self._black.id, Analysis(conditionals=kept))

    async def operate(self) -> None:
        key = self._table.table.id
        await self.button("the list", self._black, CustomId("lines", key), "`2`", power=1)
        await self.button("the board", self._black, CustomId("analyse", key), "🔍")


SUBJECTS = Blocks, Bans, Titles, Trophies, ByGame, Inbox, Conditionals
