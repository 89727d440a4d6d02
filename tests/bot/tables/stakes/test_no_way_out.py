"""Nobody wins by another's sleep, and nobody gets back what they have lost."""

import asyncio
from dataclasses import replace

import pytest

from bot.club import servers
from bot.core.calendar import DAY, MINUTE
from bot.members import privacy
from bot.tables import lost_places, rematches
from bot.tables.actions import pauses
from bot.tables.lobby import seating, settings
from data.models.tables import Status
from games import CATALOG
from tests.support.hall import ALICE, BOB, CHLOE, DAN, GUILD, refused


@pytest.mark.parametrize("how", ["setting", "robot", "accomplice"])
async def test_nobody_keeps_a_lobby_open_on_another_s_yes(hall, how):
    table = await hall.lobby("yams", stake=500)
    await hall.join(table, BOB)
    await hall.wait(19 * MINUTE)
    if how == "setting":
        await hall.do(table, settings.change, ALICE, "level", "")
    elif how == "robot":
        await hall.do(table, seating.add_robot, ALICE)
    else:
        await hall.join(table, CHLOE)
    await hall.wait(MINUTE + 1)
    assert (await hall.read(table)).table.status is Status.CANCELLED


async def test_new_terms_give_a_lobby_its_whole_time_again(hall):
    table = await hall.lobby("yams")
    await hall.join(table, BOB)
    await hall.wait(19 * MINUTE)
    await hall.do(table, settings.change, ALICE, "stake", "5")
    await hall.wait(19 * MINUTE)
    assert (await hall.read(table)).table.status is Status.LOBBY


async def test_nothing_is_at_risk_in_a_private_thread_nor_in_its_rematch(hall):
    async with refused("tables.no_stake_in_private"):
        await hall.lobby("dames", stake=50, private=True)
    assert not (await hall.read(await hall.lobby("roulette", private=True))).for_jetons
    table, _ = await hall.open("yams", ALICE, BOB, private=True)
    await hall.leave(table, BOB)
    await hall.restart()
    last = await hall.read(table)
    again = await rematches.take_up(hall.store, last, ALICE)
    assert (last.rated, again.rated) == (False, False)
    async with refused("tables.no_stake_in_private"):
        await hall.do(again.table.id, settings.change, ALICE, "stake", "50")


def damage(monkeypatch, game):
    monkeypatch.setattr(CATALOG[game], "start", lambda *_: 1 / 0)


@pytest.mark.plants_errors
@pytest.mark.parametrize("how", ["admin", "pause", "lost channel", "damaged"])
async def test_leavers_get_nothing_back_from_a_table_closed_early(hall, monkeypatch, how):
    table, (a, b, c) = await hall.open("yams", ALICE, BOB, CHLOE, stake=300)
    if how == "pause":
        await hall.do(table, pauses.ask_pause, a)
    await hall.leave(table, b)
    await hall.leave(table, c)
    if how == "damaged":
        damage(monkeypatch, "yams")
        await hall.restart()
    if how == "pause":
        await hall.wait(30 * DAY + 10)
    elif how == "lost channel":
        await lost_places.lose_place(hall.store, GUILD, hall.channels)
    else:
        await hall.store.close_early(table)
    assert await hall.balances(a, b, c) == [1600, 700, 700]


async def test_those_who_stayed_share_a_leaver_s_stake(hall):
    table, seated = await hall.open("yams", ALICE, BOB, CHLOE, DAN, stake=100)
    await hall.leave(table, seated[1])
    await hall.store.close_early(table)
    assert await hall.balances(*seated) == [1034, 900, 1033, 1033]


@pytest.mark.plants_errors
async def test_a_damaged_table_neither_blocks_an_erasure_nor_refunds_it(hall, monkeypatch):
    table, _ = await hall.open("yams", ALICE, BOB, stake=100)
    damage(monkeypatch, "yams")
    await hall.restart()
    stores = hall.services.members, hall.store, hall.services.tournaments
    await privacy.erase(*stores, ALICE.id, lambda _: asyncio.sleep(0))
    assert {player.name for player in (await hall.store.stored(table)).players} == {"", "Bob"}
    assert await hall.balances(BOB) == [1100]


@pytest.mark.parametrize("limit", [{"loss_cap": 30}, {"casino": False}])
@pytest.mark.parametrize("bank", ["maison", "tournante"])
async def test_a_slip_that_is_not_confirmed_is_cleared_by_a_new_limit(hall, limit, bank):
    options = f"cave=1000 mise_max=1000 banque={bank}"
    table, seated = await hall.open("roulette", ALICE, BOB, options=options)
    ponte = seated[(await hall.read(table)).match.waiting[0]]
    await hall.play(table, ponte, "17 900" if bank == "maison" else "rouge 100")
    await servers.change(hall.store, GUILD, lambda server: replace(server, **limit))
    assert any(player.exit_reason for player in (await hall.read(table)).table.players)
    await hall.wait(125)
    await hall.store.close_early(table)
    assert await hall.balances(*seated) == [1000, 1000]


async def test_robots_and_a_guest_must_all_have_seats(hall):
    async with refused("tables.no_seat_for_robots"):
        await hall.lobby("dames", robots=True, guests=(BOB,))
    assert (await hall.read(await hall.lobby("yams", robots=True, guests=(BOB,)))).has_robots
