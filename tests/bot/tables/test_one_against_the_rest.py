"""Nothing that one member does uses up another's limits, or the server's."""

from unittest.mock import AsyncMock

import pytest

from bot.core import limits
from bot.core.calendar import DAY
from bot.events import entry, planning
from bot.members import privacy
from bot.tables import opening
from bot.tables.lobby import seating
from bot.tables.opening import Request
from data.models.tables import Place
from games import CATALOG
from tests.support.hall import ALICE, BOB, CHLOE, DAN, GUILD, refused


async def challenge(hall, host=ALICE, guest=BOB):
    return await hall.lobby("dames", host, guests=(guest,), pace="free")


async def announce(hall, organiser, **more):
    request, place = Request(CATALOG["dames"], **more), Place(GUILD, 900)
    return await planning.announce(hall.storage, place, organiser, request, planning.Formula())


@pytest.mark.parametrize("ended_by", [None, ALICE, BOB], ids=["nobody", "host", "guest"])
async def test_three_challenges_go_unanswered_and_then_one_a_day(hall, ended_by):
    for _ in range(3):
        table = await challenge(hall)
        if ended_by:
            await hall.leave(table, ended_by)
    async with refused("tables.unanswered"):
        await challenge(hall)
    await challenge(hall, CHLOE, BOB)
    await challenge(hall, ALICE, CHLOE)
    hall.now += DAY
    await challenge(hall)
    async with refused("tables.unanswered"):
        await challenge(hall)


async def test_friends_who_accept_can_be_challenged_without_end(hall):
    for _ in range(8):
        table = await challenge(hall)
        await hall.join(table, BOB)
    assert (await hall.read(table)).playing


async def test_erasing_ones_data_buys_no_more_challenges(hall):
    for _ in range(3):
        await hall.leave(await challenge(hall), ALICE)
    await privacy.erase(
        hall.services.members, hall.store, hall.services.tournaments, ALICE.id, shown=AsyncMock()
    )
    async with refused("tables.unanswered"):
        await challenge(hall)


async def test_challenges_made_while_the_clock_was_ahead_are_forgotten(hall):
    hall.now += 365 * DAY
    for _ in range(3):
        await challenge(hall)
    hall.now -= 365 * DAY
    assert await challenge(hall)


async def test_only_seats_that_a_member_holds_count_as_their_tables(hall, monkeypatch):
    monkeypatch.setattr(limits, "TABLES_A_MEMBER", 1)
    invitation = await challenge(hall)
    left, _ = await hall.open("yams", BOB, CHLOE, DAN)
    await hall.leave(left, BOB)
    await hall.lobby("dames", BOB)
    async with refused("tables.too_many"):
        await hall.join(invitation, BOB)


async def test_a_removed_player_cannot_come_back_to_that_table(hall):
    table = await hall.lobby("roulette", players=3, options="banque=maison")
    await hall.join(table, BOB)
    async with hall.store.changing(table) as tx, seating.amending(tx, ALICE):
        await seating.remove(tx, str(BOB.id))
    async with refused("tables.removed"):
        await hall.join(table, BOB)
    for person in (CHLOE, DAN):
        await hall.join(table, person)
    async with refused("tables.removed"):
        await hall.play(table, BOB, "rouge 5")
    await hall.join(await hall.lobby("yams"), BOB)


async def test_a_manager_always_has_room_for_a_table(hall, monkeypatch):
    monkeypatch.setattr(limits, "TABLES_A_SERVER", 1)
    await hall.lobby("dames", BOB)
    async with refused("tables.server_full"):
        await hall.lobby("dames", CHLOE)
    request = Request(CATALOG["dames"], manager=True)
    assert await opening.open_table(hall.store, Place(GUILD, 99), ALICE, request)


async def test_one_organiser_cannot_fill_the_server_and_a_manager_has_room(hall, monkeypatch):
    monkeypatch.setattr(limits, "TOURNAMENTS_A_SERVER", 3)
    for _ in range(2):
        await announce(hall, BOB)
    async with refused("tournament.too_many"):
        await announce(hall, BOB)
    await announce(hall, CHLOE)
    async with refused("tournament.server_full"):
        await announce(hall, DAN)
    await entry.leave_all(hall.services.tournaments, BOB.id)  # as when he erases his data
    for _ in range(2):
        await announce(hall, DAN)
    assert await announce(hall, ALICE, manager=True)
