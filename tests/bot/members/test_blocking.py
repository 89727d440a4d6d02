"""Blocks, and taking challenges from nobody."""

import json
from dataclasses import replace
from unittest.mock import patch

import pytest
from sqlalchemy import select

from bot.core import limits
from bot.core.calendar import HOUR
from bot.events.duplicates import opening as duplicates
from bot.members import blocking, privacy
from bot.members.agenda import duplicates_due
from bot.tables import rematches
from bot.tables.actions import nudges, pauses
from bot.tables.clocks.notices import ASKED
from data import schema
from data.members import aliases, blocks
from data.models.tables import NoticeKind, Place, Status
from data.tables import tables
from games import CATALOG
from tests.support.hall import ALICE, BOB, CHLOE, GUILD, refused
from tests.support.scenarios.moderation import erase


async def test_neither_a_block_nor_the_switch_lets_a_challenge_through_and_both_read_alike(hall):
    await blocking.block(hall.store, ALICE.id, BOB)
    await hall.services.members.change(CHLOE.id, lambda old: replace(old, challenges=False))
    for guest in (ALICE, CHLOE):
        async with refused("tables.takes_no_challenges"):
            await hall.lobby("dames", BOB, guests=(guest,))
        async with refused("tables.takes_no_challenges"):
            await duplicates.announce(hall.storage, Place(GUILD, 9), BOB, CATALOG["yams"], guest, 1)
    async with refused("blocks.yours"):
        await hall.lobby("dames", ALICE, guests=(BOB,))
    await hall.open("dames", BOB, CHLOE)  # she may still sit down of her own accord

    ((number, name),) = await blocking.listed(hall.store, ALICE.id)
    await blocking.unblock(hall.store, BOB.id, number)
    assert (name, len(await blocking.listed(hall.store, ALICE.id))) == ("Bob", 1)
    await blocking.unblock(hall.store, ALICE.id, number)
    assert (await hall.read(await hall.lobby("dames", BOB, guests=(ALICE,)))).table.awaited


async def test_a_block_ends_his_challenge_and_keeps_him_from_her_lobby_alone(hall):
    challenge = await hall.lobby("dames", BOB, guests=(ALICE,))
    hers, chloes = await hall.lobby("whist"), await hall.lobby("whist", CHLOE)
    for table, person in ((hers, BOB), (chloes, ALICE)):
        await hall.join(table, person)
    await duplicates.announce(hall.storage, Place(GUILD, 9), BOB, CATALOG["yams"], ALICE, 1)
    await blocking.block(hall.store, ALICE.id, BOB)
    assert [len(await duplicates_due(hall.storage, p.id, None)) for p in (ALICE, BOB)] == [0, 1]
    assert [(await hall.read(each)).names for each in (challenge, hers)] == [("Bob",), ("Alice",)]
    async with refused("tables.no_seat"):
        await hall.join(hers, BOB)
    await hall.join(chloes, BOB)


@pytest.mark.plants_errors
async def test_a_block_that_is_cut_short_does_not_hold_while_he_still_sits_with_her(hall):
    await hall.join(await hall.lobby("whist"), BOB)
    with patch.object(tables, "save", side_effect=OSError("the disk is full")):
        async with refused("tables.storage"):
            await blocking.block(hall.store, ALICE.id, BOB)
    assert await blocking.listed(hall.store, ALICE.id) == []


async def test_his_nudge_seems_sent_and_his_rematch_does_not_call_her(hall):
    table, (her, him) = await hall.open("dames", ALICE, BOB, pace="daily")
    await blocking.block(hall.store, her.id, him)
    assert (await hall.store.change(table, lambda tx: nudges.nudge(tx, him)))[1] == [her.name]
    async with refused("tables.already_nudged"):
        await hall.do(table, nudges.nudge, him)
    await hall.wait(2 * HOUR)
    assert (await hall.read(table)).table.players[0].notice.kind is NoticeKind.TURN

    await hall.leave(table, her)
    again = await rematches.take_up(hall.store, await hall.read(table), him)
    assert (again.names, again.table.status) == ((him.name,), Status.LOBBY)
    assert not again.table.awaited


@pytest.mark.parametrize("blocked", [False, True])
async def test_his_request_at_a_slow_table_calls_her_unless_she_has_blocked_him(hall, blocked):
    table, (him, her) = await hall.open("dames", ALICE, BOB, pace="daily")
    if blocked:
        await blocking.block(hall.store, her.id, him)
    mine, hers = (await hall.do(table, pauses.ask_pause, him)).table.players
    assert mine.wants_pause
    assert hers.notice == (None if blocked else ASKED)


async def test_erasing_his_data_neither_lifts_her_block_nor_shows_it_to_him(hall):
    await blocking.block(hall.store, ALICE.id, BOB)
    await blocking.block(hall.store, BOB.id, CHLOE)
    copy = json.loads((await privacy.my_data(hall.storage, BOB.id, 10**6))[1])
    assert copy["members_blocked"] == [{"name": "Chloé"}]
    assert "Alice" not in str(copy)

    await erase(hall, BOB)
    async with hall.storage.reading() as db:
        (kept,) = await db.execute(select(schema.blocks))
    assert (kept.user_id, kept.name, str(BOB.id) in kept.blocked) == (ALICE.id, "", False)
    async with refused("tables.takes_no_challenges"):
        await hall.lobby("dames", BOB, guests=(ALICE,))
    async with hall.storage.writing() as db:
        await aliases.recognise(db, BOB.id)
        pairs = ((BOB, ALICE), (ALICE, BOB), (BOB, CHLOE))
        found = [await db.scalar(select(blocks.between(a.id, b.id))) for a, b in pairs]
    assert found == [True, True, False]


async def test_blocks_are_counted_once_and_limited(hall, monkeypatch):
    monkeypatch.setattr(limits, "BLOCKS_A_MEMBER", 1)
    for _ in range(2):
        await blocking.block(hall.store, ALICE.id, BOB)
    for other, key in ((CHLOE, "too_many"), (ALICE, "self")):
        async with refused(f"blocks.{key}"):
            await blocking.block(hall.store, ALICE.id, other)
    assert [each.name for each in await blocking.listed(hall.store, ALICE.id)] == ["Bob"]
