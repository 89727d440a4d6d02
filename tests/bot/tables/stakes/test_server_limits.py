"""A server's limits hold for every new bet or stake, from the moment that they are set."""

from dataclasses import replace

import pytest

from bot.club import servers
from bot.core.calendar import DAY
from bot.events import entry, planning
from bot.members import preferences
from bot.tables import rematches
from bot.tables.lobby import seating
from bot.tables.opening import Request
from data.models.tables import Place
from games import CATALOG
from tests.support.hall import ALICE, BOB, CHLOE, GUILD, refused

BARS = [
    ({"casino": False}, "tables.casino_closed"),
    ({"casino_channels": [77]}, "tables.casino_elsewhere"),
    ({"casino_role": 9}, "tables.casino_role"),
]
ROTATING = "banque=tournante"
YEAR = 365 * DAY


async def announce(hall, organiser=ALICE, **formula):
    request, place = Request(CATALOG["dames"]), Place(GUILD, 900)
    return await planning.announce(
        hall.storage, place, organiser, request, planning.Formula(**formula)
    )


async def enter(hall, tournament, person):
    await hall.services.tournaments.change(tournament.id, lambda tx: entry.enter(tx, person))


@pytest.mark.parametrize(("settings", "key"), BARS)
async def test_a_seated_member_places_no_bet_once_barred(hall, settings, key):
    table = await hall.lobby("roulette")
    await hall.set_server(**settings)
    async with refused(key):
        await hall.play(table, ALICE, "rouge 100")


async def test_a_bet_confirmed_before_the_closure_plays_out_and_is_the_last(hall):
    table = await hall.lobby("roulette")
    await hall.play(table, BOB, "18 1")
    await hall.play(table, ALICE, "17 60", "confirme")
    await hall.set_server(casino=False)
    async with refused("tables.casino_closed"):
        await hall.play(table, BOB, "18 1")
    await servers.change(hall.store, GUILD, lambda server: server)
    last = await hall.read(table)
    assert (last.playing, last.table.players[0].exit_reason) == (False, "closed")
    assert await hall.balances(ALICE) == [940]
    async with refused("tables.casino_closed"):
        await rematches.take_up(hall.store, last, ALICE)


async def test_a_new_role_cashes_out_only_those_without_it(hall):
    table = await hall.lobby("roulette")
    await hall.play(table, replace(BOB, roles=frozenset([9])), "rouge 5", "efface")
    await hall.set_server(casino_role=9)
    await servers.change(hall.store, GUILD, lambda server: server)
    snapshot = await hall.read(table)
    assert snapshot.match.waiting == (1,)
    assert [player.roles for player in snapshot.table.players] == [None, [9]]
    assert await hall.balances(ALICE) == [1000]


@pytest.mark.parametrize("days", [0, 1])
async def test_a_new_cap_bounds_the_bets_of_a_stack_that_is_already_there(hall, days):
    table = await hall.lobby("roulette", options="cave=1000 mise_max=1000", pace="free")
    hall.now += days * DAY
    await hall.set_server(loss_cap=30)
    async with refused("tables.loss_cap"):
        await hall.play(table, ALICE, "17 900")
    await hall.play(table, ALICE, "17 20", "confirme")
    async with refused("tables.loss_cap") as refusal:
        await hall.play(table, ALICE, "18 11")
    assert dict(refusal.value.text.facts)["room"] == 10
    assert not (await hall.play(table, ALICE, "18 10", "confirme")).playing
    assert await hall.balances(ALICE) == [970]
    async with refused("tables.loss_cap"):
        await hall.lobby("roulette")


async def test_two_tables_share_one_cap(hall):
    tables = [await hall.lobby("roulette") for _ in range(2)]
    await hall.set_server(loss_cap=130)
    await hall.play(tables[0], ALICE, "17 30")
    async with refused("tables.loss_cap"):
        await hall.play(tables[1], ALICE, "17 31")


async def test_a_win_is_paid_in_full_whatever_the_caps(hall):
    await hall.set_server(loss_cap=10, gift_cap=0)
    table = await hall.lobby("roulette")
    match = (await hall.read(table)).match.copy()
    match.play(0, "rouge 1")
    match.play(0, "confirme")
    await hall.play(table, ALICE, f"{match.state.history[0]} 10", "confirme")
    await hall.leave(table, ALICE)
    assert await hall.balances(ALICE) == [1350]
    await hall.set_server(loss_cap=100, gift_cap=100)
    table, _ = await hall.open("yams", BOB, CHLOE, stake=100)
    await hall.set_server(loss_cap=1, gift_cap=1)
    await hall.leave(table, BOB)
    assert await hall.balances(BOB, CHLOE) == [900, 1100]


@pytest.mark.parametrize(
    ("settings", "key"),
    [
        *BARS[:2],
        ({"casino_role": 9}, "tables.not_admitted"),
        ({"loss_cap": 30}, "tables.loss_cap"),
        ({"gift_cap": 30}, "tables.gift_cap_on_stakes"),
    ],
)
async def test_a_lobby_does_not_start_past_a_new_limit(hall, settings, key):
    table = await hall.lobby("boule", options=ROTATING)
    await hall.join(table, BOB)
    await hall.set_server(**settings)
    async with refused(key), hall.store.changing(table) as tx:
        await seating.begin(tx, replace(ALICE, roles=frozenset([9])), tx.terms.mark)
    assert await hall.balances(ALICE, BOB) == [1000, 1000]


async def test_a_member_who_has_just_got_the_role_shows_it_with_a_tap(hall):
    alice, bob = (replace(each, roles=frozenset([9])) for each in (ALICE, BOB))
    table = await hall.lobby("boule", alice, options=ROTATING)
    await hall.join(table, BOB)
    await hall.set_server(casino_role=9)
    await hall.join(table, bob)
    async with hall.store.changing(table) as tx:
        await seating.begin(tx, alice, tx.terms.mark)
    assert tx.playing


@pytest.mark.parametrize(
    "settings", [{"casino": False}, {"casino_role": 9}, {"loss_cap": 30}, None]
)
async def test_a_bank_that_goes_round_closes_on_a_new_limit(hall, settings):
    table, _ = await hall.open("boule", ALICE, BOB, CHLOE, options=ROTATING)
    if settings:
        await hall.set_server(**settings)
        await servers.change(hall.store, GUILD, lambda server: server)
    else:
        await preferences.exclude(hall.services.members, hall.store, BOB.id, 7)
    assert (await hall.read(table)).match.outcome.closed_early
    assert await hall.balances(ALICE, BOB, CHLOE) == [1000] * 3


async def test_a_bank_that_goes_round_plays_to_its_end_within_the_cap(hall):
    await hall.set_server(loss_cap=100)
    table, _ = await hall.open("boule", ALICE, BOB, CHLOE, options=ROTATING, preset="court")
    assert not (await hall.play_on(table)).match.outcome.closed_early


@pytest.mark.parametrize("key", ["tables.loss_cap", "tables.too_poor"])
async def test_an_opener_who_cannot_bet_is_told_and_the_others_play_for_jetons(hall, key):
    await hall.set_server(loss_cap=100 if key == "tables.loss_cap" else None)
    await hall.open("yams", ALICE, CHLOE, stake=100 if key == "tables.loss_cap" else 1000)
    place = Place(GUILD, 99)
    async with refused(key):
        await hall.lobby("boule", place=place)
    assert (await hall.read(await hall.lobby("boule", BOB, place))).for_jetons
    assert (await hall.read(await hall.lobby("boule", stake=0))).playing


@pytest.mark.parametrize(("wallet", "waiting"), [(0, (0,)), (1, (0, 1))])
async def test_a_broke_member_is_waited_for_only_if_they_can_rebuy(hall, wallet, waiting):
    await hall.wallets.give(BOB.id, CHLOE.id, 900 - wallet)
    table = await hall.lobby("roulette")
    await hall.play(table, BOB, "17 100", "confirme")
    assert (await hall.play(table, ALICE, "confirme")).match.waiting == waiting
    assert await hall.balances(BOB) == [wallet]


async def test_a_standing_bet_is_thrown_for_without_waiting_on_a_capped_member(hall):
    table = await hall.lobby("craps")
    tx = await hall.read(table)
    while not tx.match.state.point:
        tx = await hall.play(table, ALICE, "pass 10", "confirme")
    await hall.set_server(loss_cap=0)
    await servers.change(hall.store, GUILD, lambda server: server)
    assert not (await hall.read(table)).match.state.point


async def test_what_is_put_up_against_members_counts_as_given(hall):
    await hall.set_server(gift_cap=250)
    async with refused("tables.gift_cap_on_stakes"):
        await hall.lobby("yams", stake=251)
    table, _ = await hall.open("yams", ALICE, BOB, stake=100)
    last = await hall.leave(table, ALICE)
    await hall.open("boule", ALICE, CHLOE, options=f"{ROTATING} cave=50")
    await enter(hall, await announce(hall, fee=20, donation=30), ALICE)
    await hall.lobby("roulette")
    async with refused("tables.gift_cap_on_stakes"):
        await rematches.take_up(hall.store, last, ALICE)
    async with refused("tables.gift_cap"):
        await hall.wallets.give(ALICE.id, BOB.id, 51)
    await hall.wallets.give(ALICE.id, BOB.id, 50)
    async with refused("tables.gift_cap_on_stakes"):
        await enter(hall, await announce(hall, BOB, fee=1), ALICE)


async def test_what_comes_back_unplayed_uses_up_no_cap(hall):
    await hall.set_server(gift_cap=100, loss_cap=100)
    table, _ = await hall.open("dames", ALICE, BOB, stake=100)
    await hall.leave(table, BOB)
    tournament = await announce(hall, BOB, fee=100)
    await enter(hall, tournament, ALICE)
    await hall.services.tournaments.cancel(tournament.id)
    assert await hall.wallets.give(ALICE.id, BOB.id, 100) == 900


async def test_yesterdays_refund_makes_no_room_for_more_gifts(hall):
    tournament = await announce(hall, donation=500)
    hall.now += DAY
    await hall.set_server(gift_cap=100)
    await hall.wallets.give(ALICE.id, BOB.id, 100)
    await hall.services.tournaments.cancel(tournament.id)
    async with refused("tables.gift_cap"):
        await hall.wallets.give(ALICE.id, BOB.id, 1)


async def test_a_clock_that_was_a_year_ahead_blocks_neither_daily_jetons_nor_caps(hall):
    await hall.set_server(gift_cap=100, loss_cap=100)
    hall.now += YEAR
    await hall.wallets.claim_daily(ALICE.id)
    table, _ = await hall.open("yams", ALICE, BOB, stake=100)
    await hall.leave(table, ALICE)
    hall.now -= YEAR
    assert await hall.wallets.claim_daily(ALICE.id) == (100, 1100)
    async with refused("tables.daily_taken"):
        await hall.wallets.claim_daily(ALICE.id)
    await hall.open("yams", ALICE, BOB, stake=100)
    async with refused("tables.loss_cap"):
        await hall.lobby("yams", BOB, stake=1)


@pytest.mark.parametrize("jump", [DAY, -DAY, YEAR])
async def test_a_stack_counts_once_towards_the_cap_after_the_clock_is_put_right(hall, jump):
    await hall.set_server(loss_cap=120)
    table = await hall.lobby("roulette")
    hall.now += jump
    await hall.play(table, ALICE, "rouge 1")
    hall.now -= jump
    await hall.play(table, ALICE, "noir 1")
    async with refused("tables.loss_cap"):
        await hall.lobby("yams", stake=21)
    await hall.lobby("yams", stake=20)
