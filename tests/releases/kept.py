"""What `keep` wrote of a release, put back on the stand-in."""

import gzip
import json
import sqlite3
from contextlib import asynccontextmanager, closing
from itertools import count
from pathlib import Path
from unittest.mock import patch

from bot.chat.pages.table import board as table_pages
from bot.demo.lookalike.model import EPHEMERAL, Server
from data.backups import copy_as_is
from data.engine.database import Database
from tests.support.shortcuts import shortcuts, unthreaded
from tests.support.standin.screens import Channel, Message
from tests.support.wire import Wire

A_YEAR = 365 * 86_400
RELEASES = sorted(file.parent for file in Path(__file__).parent.glob("*/posted.json"))


def read(folder, name="posted.json"):
    return json.loads((folder / name).read_text("utf-8"))


@asynccontextmanager
async def upgraded(folder, kept, tmp_path, request, script="", later=A_YEAR):
    """Today's bot, started `later` on that release's database, as `script` leaves it."""

    def as_it_was(wire):
        put_back(wire.discord, kept)
        wire.server, wire.now = wire.discord.servers[0], kept["now"] + later

    file = tmp_path / "mallette.db"
    file.write_bytes(gzip.decompress((folder / "mallette.db.gz").read_bytes()))
    with closing(sqlite3.connect(file)) as old:
        old.executescript(script)
    url = f"sqlite:///{file}"
    if request.config.getoption("--postgres"):
        await copy_as_it_was(file, url := request.getfixturevalue("empty_postgres_url"))
    with shortcuts(), unthreaded(), undrawn():
        async with Wire.running(url, as_it_was, salt="upgraded") as running:
            yield running


def undrawn():
    return patch.object(table_pages, "painted", lambda *_: b"a picture")


def put_back(discord, kept):
    """Release 1 did not note its channels: all come back as its one server's."""
    discord._serial = count((kept["last_id"] >> 22) - 2**36)
    discord.channels, discord.users, servers = {}, {}, {}
    for user_id, name, dm_id in kept["users"]:
        user = discord.user(name, user_id)
        user.dm = discord.channels[dm_id] = Channel(discord, dm_id, None, recipient=user)
    for key, user_ids in kept.get("groups", ()):
        friends = tuple(discord.users[each] for each in user_ids)
        discord.channels[key] = Channel(discord, key, None, "Amis", friends=friends)
    used = sorted({key for key, *_ in kept["messages"]} - discord.channels.keys())
    for key, server_id, parent in kept.get("channels") or [(n, kept["server"], 0) for n in used]:
        server = servers.setdefault(server_id, Server(discord, server_id))
        discord.channels[key] = Channel(discord, key, server, "jeux", discord.channels.get(parent))
        server.channels.append(discord.channels[key])
    discord.servers = list(servers.values())
    for channel_id, key, reader, custom_ids in kept["messages"]:
        channel, flags = discord.channels[channel_id], EPHEMERAL if reader else 0
        message = channel.messages[key] = Message(key, channel, discord.users.get(reader), flags)
        buttons = [{"type": 2, "style": 2, "label": "?", "custom_id": each} for each in custom_ids]
        message.components = [{"type": 1, "components": [each]} for each in buttons]
        message.installer = channel.friends[0] if channel.friends else None


async def copy_as_it_was(file, postgres_url):
    """Give an empty PostgreSQL database the file's rows, under the schema of its own release."""
    old, new = Database(f"sqlite:///{file}"), Database(postgres_url)
    await copy_as_is(old, new)
    await old.close()
    await new.close()
