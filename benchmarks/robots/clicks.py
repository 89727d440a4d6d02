"""Do thinking robots slow other tables down? `python -m benchmarks.robots.clicks`.

The real `mallette run` talks to the loopback stand-in. Two members play dames, and each tap is
timed until its answer shows: first with the bot otherwise idle, then while level 3 owes a move at
ten other tables. Rounds alternate the two, each round on a new bot. The exit status is 1 if the
median grows by more than half.
"""

import asyncio
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import monotonic

import typer

from bot.demo.lookalike.model import Channel, Server
from bot.demo.lookalike.users import User
from tests.support.standin import BotProcess, StandIn, open_table, play_turn
from tests.support.standin.players import is_awaited

TABLES = 10
MOST_SLOWDOWN = 1.5


async def timed_taps(server: Server, taps: int) -> list[float]:
    channel, chance = server.channel(), Random(0)
    users = [channel.discord.user(name) for name in ("Alice", "Bob")]
    await open_table(channel, "dames", *users)
    times = []
    for _ in range(taps):
        await asyncio.sleep(0.06)  # within the bot's limit on one member's clicks
        made = await play_turn(channel, users, chance)
        times.append(1000 * (monotonic() - made.made_at))
    return times


async def keep_robot_busy(channel: Channel, user: User) -> None:
    chance = Random(user.name)
    while await play_turn(channel, [user], chance):
        pass


async def one_round(taps: int) -> tuple[list[float], list[float], int]:
    """The times when idle and when busy, and how many robots still owed a move at the end."""
    with TemporaryDirectory() as folder:
        database = f"sqlite:///{folder}/mallette.db"
        async with StandIn() as discord, BotProcess(discord, database, folder):
            server = discord.server()
            await timed_taps(server, 5)  # the first pictures draw their backgrounds
            idle = await timed_taps(server, taps)
            tables = [(server.channel(), discord.user(f"Member {n}")) for n in range(TABLES)]
            for channel, user in tables:
                await open_table(channel, "dames", user, opponents="robots", level=3)

            def thinking() -> int:
                return sum(not is_awaited(channel.board, user) for channel, user in tables)

            members = [asyncio.create_task(keep_robot_busy(*table)) for table in tables]
            await discord.until(lambda: thinking() == TABLES)
            busy = await timed_taps(server, taps)
            for member in members:
                member.cancel()
            return idle, busy, thinking()


def main(rounds: int = 3, taps: int = 40) -> None:
    idle, busy = [], []
    for _ in range(rounds):
        usual, loaded, thinking = asyncio.run(one_round(taps))
        print(
            f"{median(usual):.0f} ms, then {median(loaded):.0f} ms with {thinking} robots to move"
        )
        idle += usual
        busy += loaded
    for name, times in (("idle", idle), ("ten robots", busy)):
        ninth = quantiles(times, n=10)[-1]
        print(
            f"{name}: median {median(times):.1f} ms, 90% within {ninth:.0f} ms, {len(times)} taps"
        )
    slowdown = median(busy) / median(idle)
    print(f"{slowdown:.2f} times the usual")
    raise typer.Exit(int(slowdown > MOST_SLOWDOWN))


if __name__ == "__main__":
    typer.run(main)
