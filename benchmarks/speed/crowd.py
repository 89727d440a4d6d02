"""A database full of open tables, with their channels and boards on the stand-in.

One table of each game is opened the usual way, and its rows are then copied: opening ten thousand
one by one would take longer than all that is measured on them.
"""

from dataclasses import dataclass
from itertools import cycle, islice
from typing import Any

from sqlalchemy import insert, select

from benchmarks.speed.rig import progress
from bot.tables import opening
from bot.tables.lobby import seating
from bot.tables.snapshot import Person, TableSnapshot
from bot.tables.store import TableStore
from data import schema
from data.engine.database import Database
from data.models.tables import Place
from games import CATALOG
from tests.support.hall import services_on
from tests.support.standin import StandIn
from tests.support.standin.screens import Message

TABLES_A_SERVER = 10
NAMES = ("Alice", "Bruno", "Carol", "Dylan")


@dataclass
class Seats:
    """A table on the stand-in, and the session of which it is a copy."""

    id: str
    board: Message
    users: list[Any]
    model: TableSnapshot


async def _model(store: TableStore, game_id: str, number: int) -> TableSnapshot:
    game = CATALOG[game_id]
    alone = game.family == "casino" or max(game.players) == 1
    count = 1 if alone else min(n for n in game.players if n > 1)
    people = [Person(100 * number + seat + 1, NAMES[seat], "en") for seat in range(count)]
    request = opening.Request(game, players=count, pace="free", stake=0)
    table = (await opening.open_table(store, Place(1, number + 1), people[0], request)).table
    for person in people[1:]:
        async with store.changing(table.id) as tx:
            await seating.join(tx, person, tx.terms.mark)
    return await store.read(table.id)


async def fill(
    standin: StandIn, url: str, tables: int, games: list[str], now: float
) -> list[Seats]:
    """So many tables of those games in turn, each with its own members and nothing owed."""
    workshop = services_on(Database("sqlite://"), lambda: now).tables
    await workshop.storage.database.open()
    models = [await _model(workshop, game_id, number) for number, game_id in enumerate(games)]
    copied = (schema.tables, schema.displays, schema.players, schema.moves)
    async with workshop.storage.reading() as db:
        rows = {
            each: [dict(row) for row in (await db.execute(select(each))).mappings()]
            for each in copied
        }
    await workshop.storage.database.close()
    made, new = [], {each: [] for each in (*copied, schema.posts)}
    playing = cycle(model for model in models if model.playing)
    for number, model in progress(enumerate(islice(playing, tables)), "Tables", tables):
        server = standin.servers[-1] if number % TABLES_A_SERVER else standin.server()
        channel, table_id = server.channel(), f"{number:012x}"
        board = Message(standin.new_id(), channel, attachments=[{"id": 0, "filename": "table.png"}])
        channel.messages[board.id] = board
        made.append(Seats(table_id, board, [standin.user(name) for name in model.names], model))
        _copy(made[-1], rows, new, now)
    database = Database(url)
    await database.open()
    async with database.writing() as db:
        for each, its_rows in new.items():
            if its_rows:
                await db.execute(insert(each), its_rows)
    await database.close()
    return made


def _copy(
    seats: Seats, rows: dict[Any, list[dict]], new: dict[Any, list[dict]], now: float
) -> None:
    model_id, channel, own = seats.model.table.id, seats.board.channel, {"table_id": seats.id}
    (table,) = (row for row in rows[schema.tables] if row["id"] == model_id)
    where = {"guild_id": channel.server.id, "channel_id": channel.id, "busy_channel": channel.id}
    ids = {"id": seats.id, "series": seats.id, "opener_id": seats.users[0].id}
    club = dict.fromkeys(("club_id", "shard_key"), channel.server.id)
    new[schema.tables].append(table | club | ids | {"show_at": None})
    (display,) = (row for row in rows[schema.displays] if row["table_id"] == model_id)
    new[schema.displays].append(display | own | where)
    for row in rows[schema.players]:
        if row["table_id"] == model_id:
            new[schema.players].append(
                row | own | {"user_id": seats.users[row["seat"]].id, "notice": ""}
            )
    new[schema.moves] += (row | own for row in rows[schema.moves] if row["table_id"] == model_id)
    board = {"kind": "board", "reader": 0, "channel_id": channel.id, "message_id": seats.board.id}
    new[schema.posts].append(own | board | {"digest": "", "sent_at": now})
