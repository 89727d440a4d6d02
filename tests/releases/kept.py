"""What `keep` wrote of a release, put back on the stand-in."""

import gzip
import sqlite3
from contextlib import asynccontextmanager, closing
from itertools import count
from unittest.mock import patch

from alembic import command
from alembic.migration import MigrationContext
from sqlalchemy import MetaData, create_engine

from bot.chat.pages.table import board as table_pages
from bot.demo.lookalike.model import EPHEMERAL, Server
from data.engine.database import Database, migrations
from tests.support.shortcuts import shortcuts
from tests.support.standin.screens import Channel, Message
from tests.support.wire import Wire

A_YEAR = 365 * 86_400


@asynccontextmanager
async def upgraded(folder, kept, tmp_path, request, script=""):
    """Today's bot, started a year later on that release's database, as `script` leaves it."""

    def as_it_was(wire):
        put_back(wire.discord, kept)
        wire.server, wire.now = wire.discord.servers[-1], kept["now"] + A_YEAR

    file = tmp_path / "mallette.db"
    file.write_bytes(gzip.decompress((folder / "mallette.db.gz").read_bytes()))
    with closing(sqlite3.connect(file)) as old:
        old.executescript(script)
    url = f"sqlite:///{file}"
    if request.config.getoption("--postgres"):
        await copy_as_it_was(file, url := request.getfixturevalue("empty_postgres_url"))
    with shortcuts(), undrawn():
        async with Wire.running(url, as_it_was) as running:
            yield running


def undrawn():
    return patch.object(table_pages, "paint", lambda *_: b"a picture")


def put_back(discord, kept):
    discord._serial = count((kept["last_id"] >> 22) - 2**36)
    server = Server(discord, kept["server"])
    discord.servers, discord.channels, discord.users = [server], {}, {}
    for user_id, name, dm_id in kept["users"]:
        user = discord.user(name, user_id)
        user.dm = discord.channels[dm_id] = Channel(discord, dm_id, None, recipient=user)
    for channel_id, message_id, reader, _ in kept["messages"]:
        if channel_id not in discord.channels:
            discord.channels[channel_id] = Channel(discord, channel_id, server, threads=False)
            server.channels.append(discord.channels[channel_id])
        channel, flags = discord.channels[channel_id], EPHEMERAL if reader else 0
        channel.messages[message_id] = Message(
            message_id, channel, discord.users.get(reader), flags
        )


def press(discord, tap):
    user = discord.users[tap["user"]]
    message = discord.channels[tap["channel"]].messages[tap["message"]]
    if tap.get("answers"):
        return user.submit(message, tap["custom_id"], *tap["answers"])
    return user.click(message, tap["custom_id"], tap.get("values"))


async def copy_as_it_was(file, postgres_url):
    """Give an empty PostgreSQL database the file's rows, under the schema of its own release."""

    def copy(new):
        with create_engine(f"sqlite:///{file}").connect() as old:
            command.upgrade(migrations(new), MigrationContext.configure(old).get_current_revision())
            source, target = MetaData(), MetaData()
            source.reflect(old)
            target.reflect(new)
            for table in target.sorted_tables:
                rows = old.execute(source.tables[table.name].select()).mappings().all()
                if rows and table.name != "alembic_version":
                    new.execute(table.insert(), [dict(row) for row in rows])
        for name in ("accounts", "transfers"):
            new.exec_driver_sql(f"SELECT setval('{name}_id_seq', max(id)) FROM {name}")

    database = Database(postgres_url)
    async with database.writing() as db:
        await db.run_sync(copy)
    await database.close()
