"""Release 1's daily puzzles, as duplicates: their attempts, rankings and streaks carry over."""

import gzip
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.core.calendar import DAY
from bot.events.duplicates import daily
from bot.tables.snapshot import Person
from data.models.tables import Place
from tests.releases.buttons import Fingers
from tests.releases.kept import copy_as_it_was, read, upgraded
from tests.support.hall import BOB, Hall
from tests.support.scenarios.duplicates import challenge, play_out

pytestmark = pytest.mark.usefixtures("database_url")  # so that they run on PostgreSQL too

KEPT = Path(__file__).parent / "1" / "mallette.db.gz"


def add_solved(db, table_id, days_ago, late):
    """The release kept one attempt, under way. This is its like, solved on an earlier day."""
    key, ago = f"solved{days_ago}", days_ago * DAY
    copies = {
        "tables": f"id = '{key}', status = 'over', due_at = NULL, show_at = NULL,"
        f" opened_at = opened_at - {ago}, sealed_until = sealed_until - {ago}",
        "players": f"table_id = '{key}', running = 0",
        "attempts": f"table_id = '{key}', day = day - {days_ago}",
    }
    for name, changes in copies.items():
        its = f"{'id' if name == 'tables' else 'table_id'} = '{table_id}'"
        db.executescript(
            f"CREATE TEMP TABLE copy AS SELECT * FROM {name} WHERE {its};"
            f"UPDATE copy SET {changes}; INSERT INTO {name} SELECT * FROM copy; DROP TABLE copy;"
        )
    db.executescript(
        "INSERT INTO results SELECT id, 0, guild_id, opener_id, game, id, 1, 24, 1, 0, 0,"
        f" opened_at + {DAY if late else 90} FROM tables WHERE id = '{key}'"
    )


async def test_the_attempt_under_way_is_solved_from_its_posted_buttons(tmp_path, request):
    kept = read(KEPT.parent)
    async with upgraded(KEPT.parent, kept, tmp_path, request, later=600) as wire:
        fingers, day, club = Fingers(wire, kept), int(wire.now // DAY), wire.server.id
        (attempt,) = (await daily.of_day(wire.storage, club, day))["solitaire"].attempts
        solved = await fingers.play_out(attempt.table_id, level=3)
        assert [(each.verb, each.table) for each in fingers.old] == [("tap", attempt.table_id)]
        (line,) = (await daily.of_day(wire.storage, club, day))["solitaire"].seen_by(
            attempt.user_id
        )
        assert (line.name, line.scores) == ("Alice", [solved.outcome.scores[0]])
        assert await daily.streak(wire.storage, club, attempt.user_id, day) == 1


async def test_an_attempt_under_way_goes_on_and_earlier_ones_make_a_streak(tmp_path, request):
    file = tmp_path / "kept.db"
    file.write_bytes(gzip.decompress(KEPT.read_bytes()))
    with closing(sqlite3.connect(file)) as db:
        ((table_id, guild_id, day, game, user_id),) = db.execute("SELECT * FROM attempts")
        for days_ago in (1, 2, 3):
            add_solved(db, table_id, days_ago, late=days_ago == 3)
    url = f"sqlite:///{file}"
    if request.config.getoption("--postgres"):
        await copy_as_it_was(file, url := request.getfixturevalue("empty_postgres_url"))
    hall, here = Hall(url), Place(guild_id, 1)
    try:
        await hall.storage.database.open()
        hall.now = (day + 0.9) * DAY
        (line,) = (await daily.of_day(hall.storage, guild_id, day - 1))[game].seen_by(None)
        assert (line.name, line.scores, line.seconds) == ("Alice", [24], 90)
        assert await daily.streak(hall.storage, guild_id, user_id, day) == 2
        hers = await challenge(hall, Person(user_id, "Alice"), game, here)
        assert hers.table.id == table_id
        assert (await challenge(hall, BOB, game, here)).match.state == hers.match.state
        await play_out(hall.services, table_id, 3)
        assert await daily.streak(hall.storage, guild_id, user_id, day) == 3
    finally:
        await hall.close()
