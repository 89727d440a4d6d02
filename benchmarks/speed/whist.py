"""Live tables of four members at whist, within Discord's limits: `python -m ... [tables [cards]]`.

The stand-in keeps its buckets at their real speed. Each table plays a card
every five seconds from the hands in its members' DMs, each as soon as it is due and on show.
"""

import asyncio
import sys
import time
from bisect import bisect
from dataclasses import dataclass, field
from itertools import pairwise
from random import Random
from statistics import median

from benchmarks.speed import crowd, player
from benchmarks.speed.rig import Rig, bot_on, cpu_seconds, database_file, percentile
from bot.demo.lookalike.service import is_by_token
from tests.support.standin.screens import Message

TABLES, DEALS, CARDS, EVERY = 150, 30, 16, 5
WARM_UP = 3  # cards that are not counted: the bot reads each table, and first draws each card


@dataclass
class Evening:
    rig: Rig
    counted: bool = False
    turns: list[float] = field(default_factory=list)  # seconds from a card to the next one's hand
    boards: list[float] = field(default_factory=list)  # for which a board was stale
    stale: dict[int, float] = field(default_factory=dict)  # since when, by message

    def saw(self, message: Message) -> None:
        since = self.stale.pop(message.id, None)
        if since and self.counted and message.channel.server:
            self.boards.append(time.monotonic() - since)
        self.rig.wake(message.id)

    async def play(self, table: crowd.Seats, taps: list[player.Tap], due: float) -> None:
        for tap, following in pairwise(taps):
            await asyncio.sleep(due - time.monotonic())
            made = table.users[tap.seat].click(table.hands[tap.seat], tap.custom_id(table))
            for message in (table.board, *table.hands) if tap.moves else ():
                self.stale.setdefault(message.id, made.made_at)
            await self._offered(table.hands[following.seat], following.custom_id(table))
            if tap.moves:
                due += EVERY
                self.turns += [time.monotonic() - made.made_at] * self.counted

    async def _offered(self, hand: Message, custom_id: str) -> None:
        await self.rig.watch(
            hand.id, lambda: any(each.get("custom_id") == custom_id for each in hand.controls)
        )


async def measure(tables: int = TABLES, cards: int = CARDS) -> dict[str, float]:
    with database_file() as file:
        async with Rig(speed=1) as rig:
            seats = await crowd.fill(rig, file, tables, ["whist"] * DEALS, pace="live")
            scripts = [player.script(each.model, WARM_UP + cards + 1) for each in seats]
            evening, chance = Evening(rig), Random(1)
            rig.on_show = evening.saw
            async with bot_on(rig, file) as bot:
                start = time.monotonic() + 3  # discord.py's wait for its servers
                playing = asyncio.gather(
                    *(
                        evening.play(table, taps, start + EVERY * chance.random())
                        for table, taps in zip(seats, scripts, strict=True)
                    )
                )
                await asyncio.sleep(3 + WARM_UP * EVERY)
                evening.counted, began, cpu = True, time.monotonic(), cpu_seconds(bot.pid)
                await playing
                ended, cpu = time.monotonic(), cpu_seconds(bot.pid) - cpu
                await rig.until(lambda: not evening.stale)  # nobody is left behind
                assert not bot.errors, bot.log[-3000:]
    sent = [each.at for each in rig.requests if not is_by_token(each.path)]
    return {
        "tables": tables,
        "cards a second": len(evening.turns) / (ended - began),
        "hand, median s": median(evening.turns),
        "hand, 95th percentile s": percentile(evening.turns, 0.95),
        "board, median s": median(evening.boards),
        "board, longest s": max(evening.boards),
        "requests a second": (bisect(sent, ended) - bisect(sent, began)) / (ended - began),
        "most in a second": max(bisect(sent, at + 1) - n for n, at in enumerate(sent)),
        "refused": sum(each.status == 429 for each in rig.requests),
        "CPU a card, ms": 1000 * cpu / len(evening.turns),
    }


def report(figures: dict[str, float]) -> None:
    for name, figure in figures.items():
        print(f"{name}: {round(figure, 2)}")


if __name__ == "__main__":
    report(asyncio.run(measure(*map(int, sys.argv[1:]))))
