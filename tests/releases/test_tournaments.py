"""Tournaments that release 1 left running finish after the upgrade.

That release's own code played `1-tournaments/`: a knock-out of six with byes, a result, a game in
play and a check-in; a round robin of five with a draw, a leaver and a result not yet read; and a
sign-up.
"""

import json
from pathlib import Path

import pytest

from bot.tables.actions import requests
from bot.tables.lobby import seating
from bot.tables.snapshot import Person
from data.models.tables import Status
from tests.releases.kept import press, upgraded

FOLDER = Path(__file__).parent / "1-tournaments"
pytestmark = pytest.mark.usefixtures("database_url")  # so that it runs on PostgreSQL too


async def second_seat_resigns(wire, table_id):
    async with wire.store.changing(table_id) as tx:
        for player in [each for each in tx.table.players if each.invited]:
            await seating.join(tx, Person(player.user_id, player.name), tx.terms.mark)
    async with wire.store.changing(table_id) as tx:
        if tx.playing:
            requests.leave(tx, tx.humans[1])


async def test_each_keeps_its_results_and_is_played_to_its_prizes(tmp_path, request):
    kept = json.loads((FOLDER / "shown.json").read_text("utf-8"))
    async with upgraded(FOLDER, kept, tmp_path, request) as wire:
        events = wire.services.tournaments
        for channel in wire.server.channels:
            channel.threads = True
        knockout, round_robin, _ = left = await events.running(wire.server.id)
        assert [p.winner for p in knockout.pairings[:4]] == [0, 3, 1, None]
        assert sorted(filter(None, (p.verdict for p in round_robin.pairings)))[0] == "drawn"
        await wire.settle(press(wire.discord, kept["sign_up"]))
        for _ in range(8):
            await wire.wait(5)
            await wire.bot.event_publisher.jobs.idle()
            for each in await events.running(wire.server.id):
                for table_id in filter(None, (pairing.table for pairing in each.pairings)):
                    await second_seat_resigns(wire, table_id)
        over = [await events.read(each.id) for each in left]
        assert [each.status for each in over] == [Status.OVER] * 3
        assert [sum(e.prize for e in each.entrants) for each in over] == [651, 50, 60]
        assert [len(each.pairings) for each in over] == [7, 10, 3]
        for was, now in zip(left, over, strict=True):
            decided = [(n, p.ranks) for n, p in enumerate(was.pairings) if p.verdict]
            assert decided == [(n, now.pairings[n].ranks) for n, _ in decided]


async def test_one_that_had_ended_leaves_trophies_but_none_to_the_last(tmp_path, request):
    ended = """
        CREATE TEMP TABLE past AS SELECT * FROM tournaments WHERE format = 'round_robin';
        UPDATE past SET id = 'past', status = 'over', due_at = NULL, fee = 0, donation = 0;
        INSERT INTO tournaments SELECT * FROM past;
        INSERT INTO entrants SELECT 'past', number, user_id, name, entrants.language, 0,
            CASE name WHEN 'Dan' THEN 1 WHEN 'Alice' THEN 2 ELSE 3 END, 0
        FROM entrants JOIN tournaments ON id = tournament_id WHERE format = 'round_robin';
    """
    kept = json.loads((FOLDER / "shown.json").read_text("utf-8"))
    async with upgraded(FOLDER, kept, tmp_path, request, ended) as wire:
        won = [
            (name, each.place, each.among)
            for user_id, name, _ in kept["users"]
            for each in await wire.services.history.trophies(wire.server.id, user_id)
            if each.contest == "past"
        ]
        assert sorted(won) == [("Alice", 2, 5), ("Dan", 1, 5)]
