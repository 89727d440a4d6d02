"""Many duplicates, and one with many entrants."""

from dataclasses import replace
from itertools import count
from random import Random

from sqlalchemy import insert

from benchmarks.limits.rig import Subject, longest_name, row_of
from bot.chat.messages.custom_id import CustomId
from bot.core import limits
from bot.core.calendar import DAY
from bot.events.duplicates import attempts, opening
from bot.tables.snapshot import Person
from data import schema
from data.engine.transaction import Db
from data.events import duplicates
from data.models.events import Duplicate
from data.models.tables import Place
from games import CATALOG


def _new(subject: Subject, game: str) -> Duplicate:
    made = opening.new_duplicate(
        CATALOG[game], subject.guild_id, "fr", subject.now, subject.now + DAY
    )
    return replace(made, channel_id=subject.world.channel.id, opener_id=1)


class Duplicates(Subject):
    name = "open duplicates, half of them a member's"
    sizes = limits.DUPLICATES_A_SERVER // 10, limits.DUPLICATES_A_SERVER

    async def fill(self, db: Db) -> None:
        for number in range(self.size):
            made = _new(self, "whist")
            challenge = replace(made, guest_id=self.world.bob.id, private=True)
            await duplicates.add(db, challenge if number % 2 else made, None)

    async def operate(self) -> None:
        bob = self.world.bob
        await self.command(bob, "find", "Whist", power=1)
        await self.command(bob, "mygames", "Whist", power=1)
        await self.button("the day's challenges", bob, CustomId("puzzles"), "Yams", power=1)


class Entrants(Subject):
    name, runs = "entrants in a duplicate of four deals", 5
    sizes = limits.ENTRANTS_A_DUPLICATE // 10, limits.ENTRANTS_A_DUPLICATE

    async def prepare(self) -> None:
        self._duplicate, self._newcomers = _new(self, "whist"), count(10**6)
        async with self.world.storage.writing() as db:
            await duplicates.add(db, self._duplicate, None)
        self._model = await self._enter()

    async def _enter(self) -> str:
        place, person = (
            Place(self.guild_id, self.world.channel.id),
            Person(next(self._newcomers), "N"),
        )
        return (await attempts.play(self.world.store, self._duplicate.id, place, person)).table.id

    async def fill(self, db: Db) -> None:
        table = await row_of(db, schema.tables, self._model) | {"show_at": None, "due_at": None}
        player, chance = await row_of(db, schema.players, self._model), Random(1)
        entrants = [self.world.bob.id, *range(1, self.size - self.runs - 1)]
        deals = [(f"{who}/{deal}", who, deal) for who in entrants for deal in range(1, 5)]
        over = table | {"status": "over"}
        await db.execute(insert(schema.tables), [over | {"id": key} for key, _, _ in deals])
        seats = [{"table_id": key, "user_id": who} for key, who, _ in deals]
        named = [player | s | {"name": longest_name(s["user_id"]), "running": False} for s in seats]  # type: ignore[arg-type]
        await db.execute(insert(schema.players), named)
        made = insert(schema.attempts).values(duplicate_id=self._duplicate.id, ended_at=self.now)
        scores = [{"deal": deal, "score": chance.randrange(-7, 8)} for _, _, deal in deals]
        await db.execute(made, [a | b for a, b in zip(seats, scores, strict=True)])

    async def operate(self) -> None:
        to = CustomId("duplicate", argument=self._duplicate.id)
        await self.button("the standings", self.world.bob, to, "\\*", power=1)
        await self.timed("beginning a deal", self._enter())
        await self.world.env.settle()


SUBJECTS = Duplicates, Entrants
