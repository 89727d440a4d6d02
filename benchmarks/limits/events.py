"""An event of each format, with its last round to draw."""

from dataclasses import replace
from random import Random
from typing import Any, ClassVar

from benchmarks.limits.rig import Subject, longest_name
from bot.chat.messages.custom_id import CustomId
from bot.core import limits
from bot.events import draw
from bot.events.formats import FORMATS
from bot.events.formats.rules import MOST_COMPETITORS
from data.engine.transaction import Db
from data.events import tournaments
from data.models.events import Format, Tournament
from tests.support.scenarios import formats

MATCHING = 3  # the power of the field that a matching of least weight takes


def played(kind: Format, field: int, **terms: Any) -> Tournament:  # noqa: ANN401
    """Up to its last round's draw; or for one round, if they are all drawn at the start."""
    dice, event = Random(field), formats.started(kind, field, **terms)
    event.rounds = terms.get("rounds", event.rounds)  # a night's host calls each
    while True:
        for pairing in formats.in_play(event):
            formats.play(event, pairing, lambda _: dice.randrange(4))
        draw.advance(event)
        if event.rounds_drawn + 1 >= event.rounds:
            return event
        draw.add_round(event, FORMATS[kind].next_matches(event))
        draw.advance(event)


class Field(Subject):
    name, sizes, runs = "competitors in an event", (MOST_COMPETITORS // 10, MOST_COMPETITORS), 3
    # With the power of the size that the number of its matches grows by.
    shapes: ClassVar[dict[str, tuple[Format, dict[str, Any], int]]] = {
        "knockout": (Format.KNOCKOUT, {}, 1),
        "round robin": (Format.ROUND_ROBIN, {}, 2),
        "league": (Format.LEAGUE, {}, 1),
        "Swiss, 11 rounds": (Format.SWISS, {"rounds": 11}, 1),
        "Swiss, tables of 4": (Format.SWISS, {"game": "yams", "seats": 4, "rounds": 3}, 1),
        "game night": (Format.EVENING, {"game": "yams", "rounds": 7}, 1),
    }
    drawing = MATCHING

    async def prepare(self) -> None:
        self._events: dict[tuple[str, int], Tournament] = {}

    def event(self, kind: Format, terms: dict[str, Any]) -> Tournament:
        return played(kind, self.size, **terms)

    async def fill(self, db: Db) -> None:
        place = {"guild_id": self.guild_id, "channel_id": self.world.channel.id}
        for shape, (kind, terms, _) in self.shapes.items():
            event = replace(self.event(kind, terms), id=shape, opened_at=self.now, **place)
            for number, entrant in enumerate(event.entrants):
                entrant.name = longest_name(number)
            await tournaments.save(db, event, self.now)
            self._events[shape, self.size] = event

    async def operate(self) -> None:
        for shape, (_, _, power) in self.shapes.items():
            event, to = self._events[shape, self.size], CustomId("bracket", argument=shape)
            await self.button(f"{shape}: the board", self.world.chloe, to, "###", power)
            if draw.owes_round(event):
                await self.timed(f"{shape}: the draw", _draw(event), self.drawing)
            else:
                await self.timed(
                    f"{shape}: a change", self.world.services.tournaments.change(shape), power
                )
        most = max(power for *_, power in self.shapes.values())
        await self.command(self.world.chloe, "find", "Soirée", most)


class Rounds(Field):
    name = "rounds in a game night of 32"
    sizes = limits.ROUNDS_AN_EVENING // 10, limits.ROUNDS_AN_EVENING
    shapes, drawing = {"game night": (Format.EVENING, {"game": "yams"}, 1)}, 1

    def event(self, kind: Format, terms: dict[str, Any]) -> Tournament:
        return played(kind, 32, rounds=self.size, **terms)


async def _draw(event: Tournament) -> None:
    assert FORMATS[event.format].next_matches(event)


SUBJECTS = Field, Rounds
