"""Tournaments that release 1 left running finish after the upgrade.

That release's own code played `1-tournaments/`: a knock-out of six with byes, a result, a game in
play and a check-in; a round robin of five with a draw, a leaver and a result not yet read; and a
sign-up.
"""

from pathlib import Path

import pytest

from data.models.tables import Status
from tests.releases.buttons import Fingers
from tests.releases.kept import read, upgraded

FOLDER = Path(__file__).parent / "1-tournaments"
pytestmark = pytest.mark.usefixtures("database_url")  # so that it runs on PostgreSQL too


@pytest.mark.long
async def test_each_keeps_its_results_and_is_played_to_its_prizes(tmp_path, request):
    kept = read(FOLDER, "shown.json")
    async with upgraded(FOLDER, kept, tmp_path, request) as wire:
        events, fingers = wire.services.tournaments, Fingers(wire, kept)
        knockout, round_robin, _ = left = await events.running(wire.server.id)
        assert [p.winner for p in knockout.pairings[:4]] == [0, 3, 1, None]
        assert sorted(filter(None, (p.verdict for p in round_robin.pairings)))[0] == "drawn"
        in_play, checking_in = (each.table for each in knockout.pairings if each.table)
        await fingers.press(kept["sign_up"])
        for user_id in (await wire.store.stored(checking_in)).awaited:
            await fingers.press(fingers.posted(user_id, "join", checking_in))
        assert (await wire.store.read(checking_in)).playing
        await fingers.move(in_play)
        assert {each.verb for each in fingers.old} == {"enter", "join", "tap"}
        await fingers.finish_events(wire.server.id)
        assert len((await wire.store.read(in_play)).match.lines) > 40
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
    kept = read(FOLDER, "shown.json")
    async with upgraded(FOLDER, kept, tmp_path, request, ended) as wire:
        won = [
            (name, each.place, each.among)
            for user_id, name, _ in kept["users"]
            for each in await wire.services.history.trophies(wire.server.id, user_id)
            if each.contest == "past"
        ]
        assert sorted(won) == [("Alice", 2, 5), ("Dan", 1, 5)]
