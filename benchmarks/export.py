"""What five exports at once cost the bot: `python -m benchmarks.export`.

Each of five members has 5,000 games of 40 moves of their own, and 50,000 ledger lines, in one
SQLite file. One of them asks five times, then all five ask once, each case in a fresh process.

Memory is how far the process's peak rose, on Linux. A stall is the CPU time that the event loop's
thread spent between two turns of another task, so a busy machine does not lengthen it.
"""

import asyncio
import resource
import tempfile
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from time import process_time, thread_time

from sqlalchemy import insert, select

from bot.cli import heap
from bot.core.queues import Party
from bot.members.privacy import my_data
from data import schema
from data.club.ledger import wallet
from data.engine.database import Database
from data.engine.transaction import Db
from tests.support.hall import ALICE, BOB, GUILD, NOON, Hall, services_on

MEMBERS, GAMES, MOVES, LINES = range(1, 6), 5000, 40, 50_000
ROOM = 10 * 2**20


async def fill(url: str) -> None:
    hall = Hall(url)
    await hall.storage.database.open()
    model, _ = await hall.open("dames", ALICE, BOB)
    await hall.leave(model, BOB)
    async with hall.storage.writing() as db:
        await _add_games(db, model)
        await _add_transfers(db)
    await hall.storage.database.close()


async def _add_games(db: Db, model: str) -> None:
    """Copies of one finished game, with all five members at each."""
    keys = [f"{number:012}" for number in range(GAMES)]
    for kind in (schema.tables, schema.displays, schema.players, schema.results):
        row = (await db.execute(select(kind).where(kind.c[0] == model))).mappings().first() or {}
        seats = [{"seat": seat, "user_id": user_id} for seat, user_id in enumerate(MEMBERS)]
        own = [{}] if kind in (schema.tables, schema.displays) else seats
        rows = [{**row, kind.c[0].name: key, **each} for key in keys for each in own]
        await db.execute(insert(kind), rows)
    for key in keys:
        lines = [
            {"table_id": key, "number": n, "entry": f"{n % len(MEMBERS)} {n % 50}-{n % 47}"}
            for n in range(MOVES * len(MEMBERS))
        ]
        await db.execute(insert(schema.moves), lines)


async def _add_transfers(db: Db) -> None:
    ids = range(1000, 1000 + LINES)
    made = [{"id": n, "guild_id": GUILD, "reason": "gift", "at": NOON + n} for n in ids]
    await db.execute(insert(schema.transfers), made)
    for user_id in MEMBERS:
        purse, number = wallet(user_id), 1000 + user_id
        account = {"id": number, "guild_id": GUILD, "kind": purse.kind, "owner": purse.owner}
        await db.execute(insert(schema.accounts), {**account, "balance": 0})
        lines = [
            {"transfer_id": n, "account_id": number, "amount": n % 97, "at": NOON + n} for n in ids
        ]
        await db.execute(insert(schema.entries), lines)


async def exported(url: str, askers: list[int]) -> str:
    services, stall = services_on(Database(url), lambda: NOON), 0.0
    storage, queue = services.storage, services.exports
    await storage.database.open()
    await my_data(storage, ALICE.id, ROOM)  # what is loaded once is not counted
    heap.settle()  # as `mallette run` does
    peak, began = _peak(), process_time()
    files = asyncio.gather(
        *(
            queue.ask(Party(None, frozenset([each])), each, partial(my_data, storage, each, ROOM))
            for each in askers
        )
    )
    while not files.done():
        turn = thread_time()
        await asyncio.sleep(0.001)
        stall = max(stall, thread_time() - turn)
    await storage.database.close()
    name, content = files.result()[0]
    return (
        f"{_peak() - peak:.0f} MB more, longest stall {1000 * stall:.0f} ms, "
        f"{process_time() - began:.1f} s of CPU, {name} of {len(content) / 2**20:.1f} MB"
    )


def _peak() -> float:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


def _run(url: str, askers: list[int] | None) -> str | None:
    return asyncio.run(exported(url, askers) if askers else fill(url))


def main() -> None:
    cases = {"One member, five times": [MEMBERS[0]] * 5, "Five members": list(MEMBERS)}
    with (
        tempfile.TemporaryDirectory() as folder,
        ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as fresh,
    ):
        url = f"sqlite:///{folder}/mallette.db"
        fresh.submit(_run, url, None).result()
        for name, askers in cases.items():
            print(f"{name}: {fresh.submit(_run, url, askers).result()}")


if __name__ == "__main__":
    main()
