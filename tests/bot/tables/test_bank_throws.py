"""Who throws at a bank that goes round: the banker at a live table, and else the table."""

import pytest

from bot.tables.actions import moves
from bot.tables.paces import HURRIED
from tests.support.hall import ALICE, BOB, CHLOE


async def bets_in(hall, **request):
    table, (banker, *pontes) = await hall.open(
        "boule", ALICE, BOB, CHLOE, options="banque=tournante", **request
    )
    for ponte in pontes:
        await hall.play(table, ponte, "rouge 5", "valider")
    return table, banker


async def spins(hall, table):
    return len((await hall.read(table)).match.state.history)


@pytest.mark.parametrize(("pace", "spun"), [("live", 0), ("daily", 1)])
async def test_only_a_live_table_waits_for_its_banker(hall, pace, spun):
    table, _ = await bets_in(hall, pace=pace)
    assert await spins(hall, table) == spun


async def test_throw_for_me_spins_now_and_from_then_on(hall):
    table, banker = await bets_in(hall, pace="live")
    await hall.do(table, moves.set_order, banker, "throw", stands=True)
    for ponte in {ALICE, BOB, CHLOE} - {banker}:
        await hall.play(table, ponte, "valider")
    assert await spins(hall, table) == 2


async def test_a_banker_who_leaves_holds_up_nobody(hall):
    table, banker = await bets_in(hall, pace="live")
    await hall.leave(table, banker)
    assert await spins(hall, table) == 1


async def test_a_late_banker_keeps_their_seat_and_their_time_bank(hall):
    table, _ = await bets_in(hall, pace="live")
    await hall.wait(HURRIED + 1)
    snapshot = await hall.read(table)
    assert (await spins(hall, table), snapshot.present) == (1, [0, 1, 2])
    assert snapshot.table.players[0].clock.bank == snapshot.pace.bank


async def test_a_slow_table_throws_once_its_last_ponte_is_turned_away(hall):
    table, (shooter, other) = await hall.open(
        "craps", ALICE, BOB, options="banque=maison", pace="daily"
    )
    await hall.play(table, shooter, "5", "valider")
    await hall.set_server(casino_role=7)
    await hall.do(table, moves.think_again, other)  # any change applies the limits
    assert (await hall.read(table)).match.state.last
