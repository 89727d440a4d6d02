"""Stakes, buy-ins and wallets. The `hall` fixture audits the ledger after each test."""

import asyncio
from dataclasses import replace

import pytest

from bot.core import limits
from bot.core.calendar import DAY
from bot.members import preferences
from bot.tables.actions import requests
from data.models.tables import Place, Status
from games.core import Refusal
from tests.support.hall import ALICE, BOB, CHLOE, GUILD, PEOPLE, refused


async def together(*jobs):
    """The keys of the refusals among jobs that all start at once."""
    results = await asyncio.gather(*jobs, return_exceptions=True)
    assert not [
        each for each in results if isinstance(each, Exception) and not isinstance(each, Refusal)
    ]
    return [each.key for each in results if isinstance(each, Refusal)]


@pytest.mark.parametrize(
    ("amount", "key"),
    [(-50, "tables.at_least_one"), (0, "tables.at_least_one"), (1001, "tables.gift_too_big")],
)
async def test_a_bad_gift_moves_nothing(hall, amount, key):
    async with refused(key):
        await hall.wallets.give(ALICE.id, BOB.id, amount)
    assert await hall.balances(ALICE, BOB) == [1000, 1000]


async def test_no_gift_or_grant_takes_a_wallet_past_its_limit(hall):
    async with refused("tables.wallet_full"):
        await hall.wallets.grant(BOB.id, 2**63)
    await hall.wallets.grant(BOB.id, limits.MOST_JETONS - 1000)
    async with refused("tables.wallet_full"):
        await hall.wallets.give(ALICE.id, BOB.id, 1)
    assert await hall.balances(ALICE, BOB) == [1000, limits.MOST_JETONS]


async def test_a_stake_cannot_be_given_away_and_a_gift_does_not_disturb_it(hall):
    table, _ = await hall.open("dames", ALICE, BOB, stake=800)
    async with refused("tables.gift_too_big"):
        await hall.wallets.give(ALICE.id, CHLOE.id, 500)
    await hall.wallets.give(CHLOE.id, ALICE.id, 1)
    await hall.play_on(table, 2)
    await hall.leave(table, ALICE)
    assert await hall.balances(ALICE, BOB, CHLOE) == [201, 1800, 999]


async def test_fifty_daily_claims_at_once_pay_once_a_day(hall):
    keys = await together(*(hall.wallets.claim_daily(ALICE.id) for _ in range(50)))
    assert keys == ["tables.daily_taken"] * 49
    assert await hall.balances(ALICE) == [1100]
    hall.now += DAY / 2
    assert await hall.wallets.claim_daily(ALICE.id) == (100, 1200)


async def test_two_tables_cannot_take_the_same_jetons(hall):
    tables = [await hall.lobby("dames", stake=800) for _ in range(2)]
    keys = await together(hall.join(tables[0], BOB), hall.join(tables[1], CHLOE))
    assert keys in (["tables.too_poor"], ["tables.just_spent"])
    assert await hall.balances(ALICE) == [200]
    assert sorted([(await hall.read(table)).playing for table in tables]) == [False, True]


async def test_one_wallet_at_two_casino_tables_cannot_overspend(hall):
    tables = [
        await hall.lobby("roulette", host, options="cave=800 mise_max=800") for host in (BOB, CHLOE)
    ]
    keys = await together(*(hall.play(table, ALICE, "rouge 800") for table in tables))
    assert len(keys) == 1
    assert await hall.balances(ALICE) == [200]


async def test_twenty_taps_on_one_decision_make_one_move(hall):
    table, (white, _) = await hall.open("dames", ALICE, BOB)
    match = (await hall.read(table)).match
    offer = next(offer for offer in match.prompt(None).offers() if offer.move)
    keys = await together(
        *(hall.tap(table, white, match.decision(None), offer.id) for _ in range(20))
    )
    assert keys == ["tables.outdated"] * 19
    assert len((await hall.read(table)).match.lines) == 1


async def test_two_taps_on_a_bet_are_two_bets_but_a_slip_is_confirmed_once(hall):
    table = await hall.lobby("roulette")
    decision = (await hall.read(table)).match.decision(None)
    assert await together(*(hall.tap(table, ALICE, decision, "@rouge") for _ in range(2))) == []
    keys = await together(*(hall.tap(table, ALICE, decision, "confirme") for _ in range(2)))
    assert keys == ["tables.outdated"]
    assert (await hall.read(table)).match.record()["moves"] == ["0 rouge 5"] * 2 + ["0 confirme"]


async def test_partners_share_the_pot_and_a_leaver_gets_none_of_it(hall):
    table, seated = await hall.open("whist", *PEOPLE, stake=100, preset="court")
    for person in (seated[0], seated[1]):
        await hall.leave(table, person)
    (winner,) = (await hall.play_on(table)).match.outcome.winners
    assert await hall.balances(*seated) == [1300 if seat == winner else 900 for seat in range(4)]
    table, seated = await hall.open("whist", *PEOPLE, stake=100, preset="court")
    before = await hall.balances(*seated)
    winners = (await hall.play_on(table)).match.outcome.winners
    paid = [after - was for was, after in zip(before, await hall.balances(*seated), strict=True)]
    assert paid == [200 if seat in winners else 0 for seat in range(4)]


async def test_a_draw_or_an_early_close_returns_the_stakes(hall):
    table, seated = await hall.open("dames", ALICE, BOB, stake=300)
    for person in seated:
        await hall.do(table, requests.offer_draw, person)
    table, _ = await hall.open("dames", ALICE, BOB, stake=300)
    assert await hall.balances(ALICE, BOB) == [700, 700]
    await hall.store.close_early(table)
    assert await hall.balances(ALICE, BOB) == [1000, 1000]


@pytest.mark.parametrize(
    ("game", "options"),
    [("rami", ""), ("mistigri", ""), ("nain-jaune", ""), ("boule", "banque=tournante")],
)
async def test_a_game_with_its_own_jetons_settles_them_through_the_ledger(hall, game, options):
    table, seated = await hall.open(game, *PEOPLE[:3], preset="court", options=options)
    buy_in = (await hall.read(table)).match.buy_in
    assert await hall.balances(*seated) == [1000 - buy_in] * 3
    net = (await hall.play_on(table, level=2)).match.outcome.jetons
    assert any(net)
    assert await hall.balances(*seated) == [1000 + gain for gain in net]


@pytest.mark.parametrize("how", [{"robots": True}, {"stake": 0}, {"place": Place(None, 5)}])
async def test_a_table_pour_du_beurre_touches_no_wallet(hall, how):
    table = await hall.lobby("mistigri", players=3, preset="court", level=1, **how)
    for person in () if (await hall.read(table)).playing else (BOB, CHLOE):
        await hall.join(table, person)
    assert any((await hall.play_on(table, level=2)).match.outcome.jetons)
    assert await hall.balances(ALICE, BOB) == [1000, 1000]


async def test_a_bet_seats_a_newcomer_but_a_refused_one_does_not(hall):
    table = await hall.lobby("roulette")
    for move in ("rouge -5", "rouge 2.5", "rouge 101", "confirme"):
        with pytest.raises(Refusal):
            await hall.play(table, BOB, move)
    assert (await hall.read(table)).names == ("Alice",)
    assert await hall.balances(BOB) == [1000]
    assert (await hall.play(table, BOB, "rouge 10")).names == ("Alice", "Bob")
    assert await hall.balances(BOB) == [900]


@pytest.mark.parametrize("way_out", ["leave", "close", "idle"])
async def test_leaving_after_a_bad_throw_saves_nothing(hall, way_out):
    table = await hall.lobby("roulette")
    tx = await hall.play(table, ALICE, "17 60", "confirme")
    assert tx.game.scores(tx.match.state) == (-60,)
    if way_out == "leave":
        await hall.leave(table, ALICE)
    elif way_out == "close":
        await hall.store.close_early(table)
    else:
        for _ in range(3):
            await hall.wait(120)
    assert (await hall.read(table)).table.status is Status.OVER
    assert await hall.balances(ALICE) == [940]


async def test_a_rebuy_takes_what_the_wallet_has_and_the_penniless_are_cashed_out(hall):
    await hall.wallets.give(ALICE.id, BOB.id, 870)
    table = await hall.lobby("roulette")
    await hall.play(table, ALICE, "17 100", "confirme", "recave")
    assert await hall.balances(ALICE) == [0]
    assert not (await hall.play(table, ALICE, "18 30", "confirme")).playing


async def test_a_cap_on_losses_bounds_what_reaches_the_tables_in_a_day(hall):
    await hall.set_server(loss_cap=150)
    table = await hall.lobby("roulette")
    await hall.play(table, ALICE, "17 100", "confirme", "recave")
    assert await hall.balances(ALICE) == [850]
    async with refused("tables.loss_cap"):
        await hall.lobby("dames", stake=1)
    hall.now += DAY
    assert await hall.lobby("dames", stake=150)


async def test_a_cap_on_gifts_counts_only_what_was_given(hall):
    await hall.set_server(gift_cap=100, starting=500, daily=7)
    await hall.wallets.give(ALICE.id, BOB.id, 60)
    await hall.wallets.give(BOB.id, ALICE.id, 100)
    async with refused("tables.gift_cap"):
        await hall.wallets.give(ALICE.id, CHLOE.id, 41)
    assert await hall.wallets.claim_daily(ALICE.id) == (7, 547)


@pytest.mark.parametrize(
    ("settings", "key"),
    [
        ({"casino": False}, "tables.casino_closed"),
        ({"casino_channels": [77]}, "tables.casino_elsewhere"),
        ({"casino_role": 9}, "tables.casino_role"),
    ],
)
async def test_the_server_can_limit_the_casino_even_at_an_open_table(hall, settings, key):
    table = await hall.lobby("roulette")
    await hall.set_server(**settings)
    async with refused(key):
        await hall.lobby("roulette", BOB)
    async with refused(key):
        await hall.play(table, BOB, "rouge 5")
    assert await hall.lobby("yams", BOB)
    if settings.get("casino", True):
        assert await hall.lobby("roulette", replace(BOB, roles=frozenset([9])), Place(GUILD, 77))


async def test_self_exclusion_cashes_out_and_cannot_be_cut_short(hall):
    await hall.lobby("roulette")
    await preferences.exclude(hall.services.members, hall.store, ALICE.id, 7)
    await preferences.exclude(hall.services.members, hall.store, ALICE.id, 1)
    assert await hall.balances(ALICE) == [1000]
    hall.now += 7 * DAY - 1
    async with refused("tables.excluded"):
        await hall.lobby("roulette", stake=0)
    hall.now += 1
    assert await hall.lobby("roulette")


async def test_history_tells_each_transfer_latest_first(hall):
    await hall.wallets.give(ALICE.id, BOB.id, 5)
    await hall.lobby("roulette")
    assert [line[1:] for line in await hall.wallets.history(ALICE.id, 10)] == [
        (-100, "table", "roulette", None),
        (-5, "gift", None, str(BOB.id)),
        (1000, "start", None, None),
    ]
