"""A member's data is read and written a batch at a time."""

import json
from io import BytesIO
from unittest.mock import AsyncMock
from zipfile import ZipFile

from sqlalchemy import event, update

from bot.members.privacy import my_data
from data import schema
from data.club import takings
from data.models.club import Periods
from data.privacy import export
from tests.support.hall import ALICE, BOB, refused

ROOM = 10**6


async def play_games(hall, count):
    """Alice's moves, by table."""
    made = {}
    for number in range(count):
        table, seated = await hall.open("echecs", ALICE, BOB, stake=1)
        made[table] = []
        for person in seated * (1 + number % 3):
            match = (await hall.read(table)).match
            await hall.play(table, person, move := match.legal(match.waiting[0])[0])
            made[table] += [move] * (person == ALICE)
        await hall.leave(table, BOB)
        hall.now += 1
    return made


async def test_the_file_is_the_same_in_small_batches_and_none_holds_more(hall, monkeypatch):
    made, pieces = await play_games(hall, 7), []
    _, whole = await my_data(hall.storage, ALICE.id, ROOM)

    async def write(text):
        pieces.append(text)

    monkeypatch.setattr(export, "BATCH", 2)
    async with hall.storage.reading() as db:
        await export.write_export(db, ALICE.id, hall.now, write)
    assert "".join(pieces).encode() == whole
    assert max(piece.count("\n") for piece in pieces) == 2
    kept = json.loads(whole)
    assert [(each["table_id"], each["my_moves"]) for each in kept["tables"]] == [*made.items()]
    assert len(kept["results"]) == 7
    (purse,) = kept["wallets"]
    assert [sum(each["amount"] for each in purse["transfers"])] == await hall.balances(ALICE)


async def test_a_stranger_gets_a_file_with_nothing_in_it(hall):
    kept = json.loads((await my_data(hall.storage, 7, ROOM))[1])
    assert kept.pop("user_id") == "7"
    assert kept.pop("since_an_erasure_kept_from") == {
        "casino_until": None,
        "duplicates_until": None,
    }
    assert len(kept) > 16
    assert [name for name, rows in kept.items() if rows != []] == []


async def test_every_table_with_a_member_s_rows_is_read(hall):
    await play_games(hall, 1)
    asked = []
    async with hall.storage.reading() as db:
        event.listen(db.connection, "before_cursor_execute", lambda *a: asked.append(a[2]))
        await export.write_export(db, ALICE.id, hall.now, AsyncMock())
    columns = [column for table in schema.metadata.sorted_tables for column in table.c]
    owners = [str(column) for column in columns if column.name in ("user_id", "reader")]
    assert len(owners) > 5
    assert [each for each in owners if not any(f"{each} = " in query for query in asked)] == []


async def test_rivals_go_by_name_and_discord_s_ids_as_text(hall):
    async def exported():
        text = (await my_data(hall.storage, ALICE.id, ROOM))[1].decode()
        assert str(BOB.id) not in text
        assert "a1b2" not in text
        return json.loads(text)

    await play_games(hall, 1)
    assert {each["rival"] for each in (await exported())["won_from_rivals"]} == {"Bob"}
    async with hall.storage.writing() as db:
        await takings.hide(db, BOB.id, "a1b2", Periods(0, 0, 0))
        await db.execute(update(schema.players).values(roles=[2**60 + 1]))
    kept = await exported()
    assert {each["rival"] for each in kept["won_from_rivals"]} == {None}
    assert kept["tables"][0]["roles"] == [str(2**60 + 1)]


async def test_the_file_is_zipped_then_refused_exactly_when_it_would_not_fit(hall):
    await play_games(hall, 2)
    _, text = await my_data(hall.storage, ALICE.id, ROOM)
    assert await my_data(hall.storage, ALICE.id, len(text)) == ("mallette.json", text)
    name, packed = await my_data(hall.storage, ALICE.id, len(text) - 1)
    assert (name, ZipFile(BytesIO(packed)).read("mallette.json")) == ("mallette.zip", text)
    assert await my_data(hall.storage, ALICE.id, len(packed)) == (name, packed)
    for room in (len(packed) - 1, 10):
        async with refused("privacy.too_big"):
            await my_data(hall.storage, ALICE.id, room)
