"""Keeps what a release stores and posts: `python -m tests.releases.keep <release>`.

The bot plays a little of everything against the stand-in. Its database and its posted buttons are
then copied, and play goes on by one tap at each game, to note what that button does.
"""

import asyncio
import gzip
import json
import sqlite3
import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from data.models.events import Format
from data.models.tables import TableKind
from data.schema import metadata
from tests.releases import scenes
from tests.releases.buttons import Fingers
from tests.releases.kept import undrawn
from tests.support.shortcuts import shortcuts, unthreaded
from tests.support.wire import Wire


async def keep(folder, scratch):
    file, copy = scratch / "mallette.db", scratch / "copy.db"
    with shortcuts(), unthreaded(), undrawn():
        async with Wire.running(f"sqlite:///{file}", _let_users_install) as wire:
            fingers = Fingers(wire)
            kept = {"features": await scenes.Features(fingers).stage()}
            tables = await scenes.every_game(fingers)
            kept |= await scenes.club(fingers)
            await fingers.tick(1)
            kept |= {"now": wire.now, **_on_show(wire.discord), "tables": tables}
            with closing(sqlite3.connect(file)) as database:
                _check_whole(database)
                database.execute("VACUUM INTO ?", (str(copy),))
            for table in tables:
                before = (await wire.store.read(table["id"])).match.record()["moves"]
                await fingers.press(table["tap"])
                after = (await wire.store.read(table["id"])).match.record()["moves"]
                table["lines"] = after[len(before) :]
                assert table["lines"], table["game"]
    folder.mkdir()
    (folder / "mallette.db.gz").write_bytes(gzip.compress(copy.read_bytes(), mtime=0))
    (folder / "posted.json").write_text(_by_line(kept), "utf-8")


def _let_users_install(wire):
    wire.discord.let_users_install()


def _check_whole(database):
    """What a new feature stores needs a scene."""

    def values(query):
        return {value for (value,) in database.execute(query)}

    missing = {name for name in metadata.tables if not values(f"SELECT 1 FROM {name}")}
    missing |= {*TableKind} - values("SELECT kind FROM tables WHERE status = 'playing'")
    missing |= {*Format} - values("SELECT format FROM tournaments WHERE status = 'playing'")
    assert not missing, f"no scene leaves any of {sorted(missing)}"


def _on_show(discord):
    channels = discord.channels.values()
    return {
        "server": discord.servers[0].id,
        "last_id": discord.new_id(),
        "users": [(user.id, user.name, user.dm.id) for user in discord.users.values()],
        "channels": [(c.id, c.server.id, c.parent and c.parent.id) for c in channels if c.server],
        "groups": [(c.id, [each.id for each in c.friends]) for c in channels if c.friends],
        "messages": [
            (channel.id, m.id, m.reader and m.reader.id, _custom_ids(m))
            for channel in channels
            for m in channel.messages.values()
            if not m.deleted and (_custom_ids(m) or not m.reader)
        ],
    }


def _custom_ids(message):
    return [control["custom_id"] for control in message.controls if "custom_id" in control]


def _by_line(kept):
    def spelt(value):
        if isinstance(value, list):
            return "[\n" + ",\n".join(json.dumps(v, ensure_ascii=False) for v in value) + "\n]"
        return json.dumps(value)

    return "{\n" + ",\n".join(f'"{key}": {spelt(value)}' for key, value in kept.items()) + "\n}\n"


if __name__ == "__main__":
    if (release := Path(__file__).parent / sys.argv[1]).exists():
        sys.exit(f"{release} is kept already, and a release is never rewritten.")
    with TemporaryDirectory() as temporary:
        asyncio.run(keep(release, Path(temporary)))
