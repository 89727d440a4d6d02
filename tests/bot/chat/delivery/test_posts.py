"""What a delivery keeps of a table's messages, and what it tells of a failure."""

import pytest
from sqlalchemy import event
from structlog.contextvars import get_contextvars

from bot.chat.interactions.router import VERBS
from data.tables import posts


async def test_what_a_click_logs_names_its_server_and_channel(wire, monkeypatch):
    await wire.open("dames")
    named, tap = [], VERBS["tap"]

    async def watched(ctx, to):
        named.append(get_contextvars())
        await tap(ctx, to)

    monkeypatch.setitem(VERBS, "tap", watched)
    await wire.move()
    assert named[-1] == {"server": wire.server.id, "channel": wire.channel.id}


async def test_the_deletion_of_an_earlier_board_loses_no_note_of_the_current_one(wire):
    table_id = (await wire.open("dames")).table.id
    await wire.move()
    assert not await wire.services.posts.outdate(table_id, lambda message_id: False)
    await wire.services.posts.note_all()
    async with wire.storage.reading() as db:
        assert await posts.shown_version(db, table_id) == (await wire.snapshot()).table.version


async def test_a_board_shown_by_the_channel_is_not_said_to_be_missing_because_a_hand_is(wire):
    await wire.open("ecarte")
    mover, board = await wire.mover(), wire.channel.board
    (other,) = {wire.alice, wire.bob} - {mover}
    wire.faults.plant("POST", "/interactions/*", 400, times=1)
    hand = wire.faults.plant("PATCH", f"/channels/{mover.dm.id}/*", 503, times=None)
    wire.services.posts.left(board.table).clear()
    made = other.click(board, f"1:{board.table}::no:")
    await wire.settle(made)
    assert hand.hits
    assert [each.content for each in made.shown] == []


async def test_a_start_reads_the_boards_in_play_and_not_those_of_past_games(wire):
    if not wire.storage.database.is_sqlite:
        pytest.skip("the plan is SQLite's")
    await wire.open("dames")
    board, asked = wire.channel.board, []
    async with wire.storage.reading() as db:
        event.listen(db.connection, "before_cursor_execute", lambda *a: asked.append(a[2:4]))
        found = await posts.boards(db, wire.storage.shards, 10)
        query, values = asked[-1]
        plan = [
            row.detail for row in await db.exec_driver_sql(f"EXPLAIN QUERY PLAN {query}", values)
        ]
    assert found == [(wire.channel.id, board.table, board.id)]
    assert not [step for step in plan if step.startswith("SCAN")]
