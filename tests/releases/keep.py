"""Keeps what a release stores and posts: `python -m tests.releases.keep <release>`.

The bot plays a little of every game against the stand-in. Its database and its posted buttons are
then copied, and play goes on by one tap a table, to note what each of those buttons does.
"""

import asyncio
import gzip
import json
import sqlite3
import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from games import CATALOG, Match
from tests.releases.kept import press, undrawn
from tests.support.taps import taps_for
from tests.support.wire import Wire

MOVES = 6
NAMES = ("Alice", "Bob", "Chloé", "Dan", "Émile", "Fanny")


async def _open(wire, game):
    alone = game.family == "casino" or max(game.players) == 1
    count = 1 if alone else min(n for n in game.players if n > 1)
    users = [wire.discord.user(name, locale="fr") for name in NAMES[:count]]
    channel, bought_in = wire.new_channel(), Match(game.id, count).buy_in
    terms = {"players": 1} if alone else {} if bought_in else {"stake": 10}
    await wire.open(game.id, *users, channel=channel, pace="daily", **terms)
    for _ in range(MOVES):
        match = (await wire.snapshot(channel)).match
        move, after = match.robot_move(match.waiting[0], 1), match.copy()
        after.play(match.waiting[0], move)
        after.play_forced()
        if after.outcome:
            break
        await wire.settle((await wire.mover(channel)).slash(channel, "move", move=move))
    return channel


async def _last_tap(wire, channel):
    """Goes through a move's taps but the last, which is described."""
    snapshot, user = await wire.snapshot(channel), await wire.mover(channel)
    match, seat = snapshot.match, snapshot.match.waiting[0]
    if match.in_private and not snapshot.game.hands:
        await wire.settle(user.click(channel.board, channel.board.control("hand")))
    taps, answers = taps_for(match, seat, match.robot_move(seat, 1), snapshot.draft(user.id))
    for control in taps[:-1]:
        await wire.settle(press(wire.discord, _tap(channel, user, control)))
    return _tap(channel, user, taps[-1]) | {"answers": answers}


def _tap(channel, user, control):
    for message in reversed([*channel.seen_by(user), *user.dm.seen_by()]):
        found = {"user": user.id, "channel": message.channel.id, "message": message.id}
        if custom_id := message.control("tap", control):
            return found | {"custom_id": custom_id}
        for menu in message.offered("pick"):
            if any(option["value"] == control for option in menu["options"]):
                return found | {"custom_id": menu["custom_id"], "values": [control]}
    raise LookupError(f"{control} is not on show")


async def _club(wire):
    """A finished game, a lobby, a tournament that is signing up, a puzzle, a gift."""
    alice, bob = wire.alice, wire.bob
    finished = await wire.open("dames", stake=25)
    await wire.move()
    leaving = bob.slash(wire.channel, "leave")
    await wire.settle(leaving)
    await wire.settle(bob.click(leaving.shown[0], leaving.shown[0].control("quit")))
    lobby = wire.new_channel()
    await wire.settle(alice.slash(lobby, "play", game="whist", pace="slow"))
    await wire.settle(alice.slash(wire.new_channel(), "tournament", game="echecs"))
    await wire.settle(alice.slash(wire.channel, "jetons give", member=bob, amount="7"))
    for command in ("settings", "games", "ranking", "profile", "mygames", "replay", "puzzle"):
        await wire.settle(made := alice.slash(wire.channel, command))
    await wire.settle(alice.click(made.shown[0], made.shown[0].control("attempt")))
    return {
        "finished": {"table": finished.table.id, "winner": alice.id},
        "lobby": {"channel": lobby.id, "message": lobby.board.id},
        "wallets": [(user.id, await wire.balance(user)) for user in (alice, bob)],
    }


def _on_show(discord):
    return {
        "server": discord.servers[0].id,
        "last_id": discord.new_id(),
        "users": [(user.id, user.name, user.dm.id) for user in discord.users.values()],
        "messages": [
            (channel.id, m.id, m.reader and m.reader.id, [c["custom_id"] for c in _ours(m)])
            for channel in discord.channels.values()
            for m in channel.messages.values()
            if not m.deleted
        ],
    }


def _ours(message):
    return [control for control in message.controls if "custom_id" in control]


async def keep(folder, tx):
    file = tx / "mallette.db"
    with undrawn():
        async with Wire.running(f"sqlite:///{file}") as wire:
            channels = [await _open(wire, game) for game in CATALOG.values()]
            taps = [await _last_tap(wire, channel) for channel in channels]
            kept = await _club(wire)
            await wire.wait(1)
            kept |= {"now": wire.now, **_on_show(wire.discord), "tables": []}
            with closing(sqlite3.connect(file)) as database:
                database.execute("VACUUM INTO ?", (str(tx / "copy"),))
            for channel, tap in zip(channels, taps, strict=True):
                snapshot = await wire.snapshot(channel)
                await wire.settle(press(wire.discord, tap))
                lines = (await wire.record(channel))[len(snapshot.match.lines) :]
                assert lines, snapshot.game.id
                table = {"game": snapshot.game.id, "id": snapshot.table.id}
                kept["tables"].append(table | {"tap": tap, "lines": lines})
    folder.mkdir(exist_ok=True)
    (folder / "mallette.db.gz").write_bytes(gzip.compress((tx / "copy").read_bytes(), mtime=0))
    (folder / "posted.json").write_text(_by_line(kept), "utf-8")


def _by_line(kept):
    def spelt(value):
        if isinstance(value, list):
            return "[\n" + ",\n".join(json.dumps(v, ensure_ascii=False) for v in value) + "\n]"
        return json.dumps(value)

    return "{\n" + ",\n".join(f'"{key}": {spelt(value)}' for key, value in kept.items()) + "\n}\n"


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        asyncio.run(keep(Path(__file__).parent / sys.argv[1], Path(scratch)))
