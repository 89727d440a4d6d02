"""A database full of open tables, with their servers and channels on the stand-in.

A few models are opened the usual way, and SQLite copies their rows: opening a hundred thousand
tables one by one would take longer than all that is measured on them.
"""

import sqlite3
import time
from collections.abc import Container, Sequence
from contextlib import closing
from dataclasses import dataclass
from itertools import cycle, islice
from pathlib import Path
from typing import Any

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
from tests.support.standin.screens import Channel, Message
from tests.support.world import seeded_tables

TABLES_A_SERVER = 10
NAMES = ("Alice", "Bruno", "Carol", "Dylan")

# The columns in which a copy differs from its model. A member's id is the board's, plus the seat.
_OWN = {
    schema.tables: {
        **dict.fromkeys(("id", "series"), "copy"),
        **dict.fromkeys(("club_id", "shard_key"), "server"),
        "opener_id": "board + 1",
        "show_at": "NULL",
    },
    schema.displays: {"guild_id": "server", "channel_id": "channel", "busy_channel": "channel"},
    schema.players: {"user_id": "board + 1 + seat", "name": "name || suffix", "notice": "''"},
    schema.moves: {},
}


@dataclass
class Seats:
    """A table on the stand-in, and the model of which it is a copy."""

    id: str
    board: Message
    users: list[Any]
    hands: list[Message]
    model: TableSnapshot


async def fill(
    standin: StandIn,
    file: Path,
    tables: int,
    games: Sequence[str],
    *,
    pace: str = "free",
    played: Container[int] | None = None,
) -> list[Seats]:
    """So many tables of those games in turn, each with its own members and nothing owed.

    Returns those that are to be `played`, by default all. The others have no message.
    """
    workshop = file.with_name("models.db")
    models = await _models(workshop, games, pace)
    made, copies, posts = [], [], []
    for number, model in enumerate(islice(cycle(models), tables)):
        server = standin.servers[-1] if number % TABLES_A_SERVER else standin.server()
        channel, table_id, board_id = server.channel(), f"{number:012x}", standin.new_id()
        suffix = f" {number % 1000}"
        copies.append((table_id, model.table.id, server.id, channel.id, board_id, suffix))
        posts.append((table_id, "board", 0, channel.id, board_id))
        if played is None or number in played:
            names = enumerate(model.names, board_id + 1)
            users = [standin.user(name + suffix, key) for key, name in names]
            hands = [_post(user.dm, standin.new_id()) for user in users if model.game.hands]
            posts += ((table_id, "hand", h.channel.recipient.id, h.channel.id, h.id) for h in hands)
            made.append(Seats(table_id, _post(channel, board_id), users, hands, model))
    database = Database(f"sqlite:///{file}")
    await database.open()
    await database.close()
    _copy(workshop, file, copies, posts)
    return made


async def _models(file: Path, games: Sequence[str], pace: str) -> list[TableSnapshot]:
    database = Database(f"sqlite:///{file}")
    await database.open()
    store = services_on(database, time.time).tables
    with seeded_tables():
        models = [await _model(store, game, number, pace) for number, game in enumerate(games)]
    await database.close()
    return [model for model in models if model.playing]


async def _model(store: TableStore, game_id: str, number: int, pace: str) -> TableSnapshot:
    game = CATALOG[game_id]
    alone = game.family == "casino" or max(game.players) == 1
    count = 1 if alone else min(max(game.usual_players, 2), len(NAMES))
    people = [Person(100 * number + seat + 1, NAMES[seat], "en") for seat in range(count)]
    request = opening.Request(game, players=count, pace=pace, stake=0)
    place = Place(number + 1, number + 1)
    table = (await opening.open_table(store, place, people[0], request)).table
    for person in people[1:]:
        async with store.changing(table.id) as tx:
            await seating.join(tx, person, tx.terms.mark)
    return await store.read(table.id)


def _post(channel: Channel, key: int) -> Message:
    channel.messages[key] = Message(key, channel, attachments=[{"id": 0, "filename": "table.png"}])
    return channel.messages[key]


def _copy(workshop: Path, file: Path, copies: list[tuple], posts: list[tuple]) -> None:
    with closing(sqlite3.connect(file)) as db, db:
        db.execute("PRAGMA cache_size = -200000")
        db.execute("ATTACH ? AS models", [str(workshop)])
        db.execute("CREATE TEMP TABLE copies (copy, model, server, channel, board, suffix)")
        db.executemany("INSERT INTO copies VALUES (?, ?, ?, ?, ?, ?)", copies)
        for table, own in _OWN.items():
            key, names = "id" if table is schema.tables else "table_id", table.c.keys()
            values = ({key: "copy", **own}.get(name, f'rows."{name}"') for name in names)
            columns = ", ".join(f'"{name}"' for name in names)
            db.execute(
                f"INSERT INTO main.{table.name} ({columns}) SELECT {', '.join(values)} "
                f"FROM copies CROSS JOIN models.{table.name} AS rows ON rows.{key} = model"
            )
        db.executemany(
            "INSERT INTO posts (table_id, kind, reader, channel_id, message_id, digest, sent_at)"
            f" VALUES (?, ?, ?, ?, ?, '', {time.time()})",
            posts,
        )
