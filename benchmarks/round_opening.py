"""Opening 64 matches at Discord's real rate limits: `python -m benchmarks.round_opening`.

It runs against the stand-in, and exits with 1 if a request is turned down.
"""

import asyncio
import sys
import tempfile
from functools import partial
from time import monotonic

from bot.events import entry
from bot.tables.snapshot import Person
from tests.support.wire import Wire

FIELD = 128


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
    with tempfile.TemporaryDirectory() as folder:
        return int(not asyncio.run(open_a_round(folder)))


if __name__ == "__main__":
    sys.exit(main())
