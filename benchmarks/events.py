"""What a field of 128 costs: `python -m benchmarks.events [--open]`.

It gives the CPU time of the slowest round's pairing over five seeded events of each shape, and
exits with 1 if one takes a second. `--open` also opens a round of 64 matches against the stand-in,
with Discord's rate limits at their real speed, and counts the requests that are turned down.
"""

import asyncio
import sys
import tempfile
from functools import partial
from random import Random
from time import monotonic, process_time
from typing import Any

from bot.events import draw, entry
from bot.events.formats import FORMATS
from bot.tables.snapshot import Person
from data.models.events import Format
from tests.support.scenarios import formats
from tests.support.wire import Wire

FIELD = 128
SHAPES: dict[str, tuple[Format, dict[str, Any]]] = {
    "Swiss, 7 rounds": (Format.SWISS, {}),
    "Swiss, 15 rounds": (Format.SWISS, {"rounds": 15}),
    "Swiss, tables of 4": (Format.SWISS, {"game": "yams", "seats": 4}),
    "Swiss, tables of 12": (Format.SWISS, {"game": "loto", "seats": 12}),
    "Game night, 7 rounds": (Format.EVENING, {"game": "yams"}),
}


def slowest_round(kind: Format, terms: dict[str, Any], seed: int) -> float:
    dice, slowest = Random(seed), 0.0
    event = formats.started(kind, FIELD - seed % 2, seed=str(seed), **terms)
    event.rounds = event.rounds or 7
    while True:
        for pairing in formats.in_play(event):
            formats.play(event, pairing, lambda _: dice.randrange(4))
        draw.advance(event)
        if not draw.owes_round(event):
            return slowest
        began = process_time()
        draw.add_round(event, FORMATS[kind].next_matches(event))
        slowest = max(slowest, process_time() - began)
        draw.advance(event)


async def open_a_round(folder: str) -> bool:
    def at_real_speed(wire: Wire) -> None:
        wire.discord.buckets.speed, wire.discord.buckets.per_second = 1, 50

    async with Wire.running(f"sqlite:///{folder}/mallette.db", at_real_speed) as wire:
        channel, events = wire.server.channel(), wire.services.tournaments
        await wire.settle(wire.alice.slash(channel, "tournament", game="dames", format="swiss"))
        (opened,) = await events.running(wire.server.id)
        for number in range(FIELD):
            person = Person(wire.discord.user(f"Member {number}").id, f"Member {number}")
            await events.change(opened.id, partial(entry.enter, person=person))
        began, skipped, shown = monotonic(), 0, 0
        while shown < FIELD // 2 and skipped < 900:
            skipped += 5
            await wire.wait(5)
            await wire.bot.event_publisher.jobs.idle()
            await wire.settle()
            threads = [each for each in wire.server.channels if each.parent is channel]
            if (boards := sum(bool(each.board) for each in threads)) > shown:
                shown = boards
                print(f"{shown} matches open after {monotonic() - began + skipped:.0f} s")
        refused = sum(each.status == 429 for each in wire.discord.requests)
        print(f"{refused} requests turned down, of {len(wire.discord.requests)}")
    return shown == FIELD // 2 and not refused


def main() -> int:
    slowest = 0.0
    for name, (kind, terms) in SHAPES.items():
        took = max(slowest_round(kind, terms, seed) for seed in range(5))
        print(f"{name}: {took:.2f} s")
        slowest = max(slowest, took)
    with tempfile.TemporaryDirectory() as folder:
        opens = "--open" not in sys.argv or asyncio.run(open_a_round(folder))
    return int(slowest >= 1 or not opens)


if __name__ == "__main__":
    sys.exit(main())
