"""Members who wait for a game, each in a slow lobby of dames, with a wish for it.

The asker's server has 90 or 900 of the lobbies, and servers that match across have the rest.
"""

from typing import Any

from sqlalchemy import insert, select, update

from benchmarks.limits.rig import CONTROL, Subject, row_of
from bot.club.finding import pings
from bot.club.finding.pings import A_TABLE
from bot.core import limits
from bot.core.calendar import DAY
from data import schema
from data.engine.transaction import Db
from data.members import settings
from data.models.settings import Server

OTHER_SERVERS = 50


async def _add_lobbies(
    db: Db, model: str, channel_id: int, size: tuple[int, int], now: float
) -> None:
    """Copies of one lobby, each with another member."""
    kinds = (schema.tables, schema.players, schema.displays, schema.vacancies)
    table, player, display, vacancy = [await row_of(db, kind, model) for kind in kinds]
    rows: list[list[dict[str, Any]]] = [[] for _ in kinds]
    everyone, at_home = range(1, size[0] + 1), table["club_id"]
    for number in everyone:
        key, guild_id = (
            f"copy{number}",
            at_home if number <= size[1] else 1 + number % OTHER_SERVERS,
        )
        its = {"table_id": key, "guild_id": guild_id}
        rows[0].append(
            table | {"id": key, "club_id": guild_id, "opener_id": number, "show_at": None}
        )
        rows[1].append(player | {"table_id": key, "user_id": number})
        rows[2].append(display | its | {"channel_id": number, "busy_channel": number})
        rows[3].append(vacancy | its | {"channel_id": channel_id})
    for kind, copies in zip(kinds, rows, strict=True):
        await db.execute(insert(kind), copies)
    wish = {"guild_id": at_home, "game": "dames", "until": now + DAY, "next_at": 0}
    await db.execute(insert(schema.wishes), [wish | {"user_id": number} for number in everyone])
    for guild_id in range(1, OTHER_SERVERS + 1):
        await settings.save_server(db, Server(guild_id, across=True))


class Waiting(Subject):
    name, sizes = "members waiting for a game", (100, 10_000)

    async def prepare(self) -> None:
        world, storage = self.world, self.world.storage
        self._far = far = world.env.create_guild()
        self._stranger = far.add_member(world.env.create_user("stranger"))
        async with storage.writing() as db:
            for guild_id in (world.guild.id, far.id):
                await settings.save_server(db, Server(guild_id, across=True))
        for _ in range(A_TABLE):  # Discord is asked about those to be pinged
            await pings.ask(storage, world.guild.id, world.member("Pinged").id, "dames")
        await world.alice.slash(world.channel, "find", game="dames", pace="slow")
        (self._model,) = await world.store.of_member(world.alice.id)

    async def fill(self, db: Db) -> None:
        at_home = min(self.size - 10, limits.TABLES_A_SERVER - 100)  # with room for those opened
        await _add_lobbies(db, self._model, self.world.channel.id, (self.size, at_home), self.now)

    async def operate(self) -> None:
        world, far, stranger, timed = self.world, self._far, self._stranger, self.timed
        one, two, there = (
            each.create_text_channel("jeux") for each in (world.guild, world.guild, far)
        )
        live = {"game": "dames", "pace": "live"}
        async with world.storage.writing() as db:  # or the few would soon have had their ration
            await db.execute(update(schema.wishes).values(next_at=0))
            real = schema.wishes.c.user_id.in_(list(world.members)[-A_TABLE:])
            await db.execute(update(schema.wishes).where(real).values(next_at=-1))
        await timed("/find", world.dan.slash(one, "find"))
        await timed("opening a table, with ten pings", world.bob.slash(one, "find", **live))
        await timed("being seated", world.dan.slash(two, "find", game="dames"))
        await world.bob.slash(two, "find", **live)
        await timed("being seated on another server", stranger.slash(there, "find", game="dames"))
        assert any(len(each.mentions) == A_TABLE for each in world.public(one))
        assert (await world.snapshot(one)).playing
        assert (await world.snapshot(two)).table.has_guests
        async with world.storage.reading() as db:
            await timed(
                "control: reading every vacancy", db.execute(select(schema.vacancies)), CONTROL
            )


SUBJECTS = (Waiting,)
