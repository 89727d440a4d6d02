"""A member's data is read and written a batch at a time."""

import json
from io import BytesIO
from zipfile import ZipFile

from bot.tables.export import my_data
from data import dossier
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
    _, whole = await my_data(hall.house, ALICE.id, ROOM)

    async def write(text):
        pieces.append(text)

    monkeypatch.setattr(dossier, "BATCH", 2)
    async with hall.house.reading() as db:
        await dossier.write_dossier(db, ALICE.id, hall.now, write)
    assert "".join(pieces).encode() == whole
    assert max(piece.count("\n") for piece in pieces) == 2
    kept = json.loads(whole)
    assert [(each["table_id"], each["my_moves"]) for each in kept["tables"]] == [*made.items()]
    assert len(kept["results"]) == 7
    (purse,) = kept["wallets"]
    assert [sum(each["amount"] for each in purse["transfers"])] == await hall.balances(ALICE)


async def test_a_stranger_gets_a_file_with_nothing_in_it(hall):
    kept = json.loads((await my_data(hall.house, 7, ROOM))[1])
    assert kept.pop("user_id") == "7"
    assert kept.pop("since_an_erasure_kept_from") == {"casino_until": None, "puzzles_until": None}
    assert list(kept.values()) == [[]] * 11


async def test_the_file_is_zipped_then_refused_exactly_when_it_would_not_fit(hall):
    await play_games(hall, 2)
    _, text = await my_data(hall.house, ALICE.id, ROOM)
    assert await my_data(hall.house, ALICE.id, len(text)) == ("mallette.json", text)
    name, packed = await my_data(hall.house, ALICE.id, len(text) - 1)
    assert (name, ZipFile(BytesIO(packed)).read("mallette.json")) == ("mallette.zip", text)
    assert await my_data(hall.house, ALICE.id, len(packed)) == (name, packed)
    for room in (len(packed) - 1, 10):
        async with refused("privacy.too_big"):
            await my_data(hall.house, ALICE.id, room)
