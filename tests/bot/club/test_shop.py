"""Titles are paid for once, at the price seen, and move no jeton between members."""

import asyncio

import pytest

from bot.club.jetons.shop import Shop, read_name
from bot.core import limits
from data.club.ledger import Ledger
from data.models.days import Calendar
from tests.support.hall import ALICE, BOB, GUILD, refused
from tests.support.scenarios.moderation import EMMA, erase, moderator


@pytest.fixture
def shop(hall):
    return Shop(hall.services.rosters, GUILD)


async def worn(hall):
    return {key: title.id for key, title in (await hall.services.rosters.get(GUILD)).titles.items()}


@pytest.mark.parametrize(
    ("server", "cheapest", "dearest"),
    [
        ({}, 200, 36_500),
        ({"daily": 5000}, 10_000, 1_825_000),
        ({"daily": 0, "starting": 50}, 10, 1825),
        ({"daily": 0, "starting": 0}, 200, 36_500),
    ],
)
async def test_prices_run_from_two_days_jetons_to_a_years(hall, shop, server, cheapest, dearest):
    await hall.set_server(**server)
    first, *_, last = (await shop.window(ALICE.id)).titles
    assert (first.price, last.price) == (cheapest, dearest)


async def test_taps_at_once_pay_once_and_never_overdraw(hall, shop):
    await asyncio.gather(*(shop.buy(ALICE.id, "night_owl", 500) for _ in range(3)))
    assert await hall.balances(ALICE) == [500]
    both = shop.buy(BOB.id, "daredevil", 1000), shop.buy(BOB.id, "greenhorn", 200)
    outcomes = await asyncio.gather(*both, return_exceptions=True)
    assert [each.key for each in outcomes if each] == ["shop.too_dear"]
    assert await hall.balances(BOB) in ([0], [800])


async def test_one_title_is_worn_at_a_time_and_only_ones_own(hall, shop):
    await shop.buy(ALICE.id, "greenhorn", 200)
    await shop.buy(ALICE.id, "night_owl", 500)
    assert await worn(hall) == {ALICE.id: "night_owl"}
    await shop.wear(ALICE.id, "greenhorn")
    async with refused("shop.not_yours"):
        await shop.wear(ALICE.id, "legend")
    assert await worn(hall) == {ALICE.id: "greenhorn"}
    await shop.wear(ALICE.id, "")
    assert await worn(hall) == {}
    assert await hall.balances(ALICE) == [300]


async def test_a_buyer_pays_the_price_they_saw_and_gets_that_back_at_a_withdrawal(hall, shop):
    title = await shop.add(EMMA, "Roi du café", 100)
    await shop.buy(ALICE.id, title.id, 100)
    assert (await shop.add(EMMA, " roi  du CAFE", 900)).id == title.id
    async with refused("shop.new_price"):
        await shop.buy(BOB.id, title.id, 100)
    await shop.buy(BOB.id, title.id, 900)
    assert await hall.balances(ALICE, BOB) == [900, 100]
    assert await shop.withdraw(EMMA, title.id) == 2
    for late in (shop.withdraw(EMMA, title.id), shop.buy(BOB.id, title.id, 900)):
        async with refused("shop.withdrawn"):
            await late
    assert (await hall.balances(ALICE, BOB), await worn(hall)) == ([1000, 1000], {})
    record = await moderator(hall).record(None, 9, 0)
    assert [act.kind for act in record] == ["untitle", "title", "title"]


async def test_a_refund_makes_no_room_under_a_cap(hall, shop):
    title = await shop.add(EMMA, "Mécène", 400)
    await shop.buy(ALICE.id, title.id, 400)
    hall.now += 86_400
    await hall.wallets.give(ALICE.id, BOB.id, 50)
    await shop.withdraw(EMMA, title.id)
    async with hall.storage.reading() as db:
        book, today = Ledger(db, GUILD, hall.now), Calendar().day_at(hall.now)
        assert [await count(ALICE.id, today) for count in (book.lost_on, book.given_on)] == [0, 50]


async def test_a_title_shelters_no_jeton_from_a_reset_or_an_erasure(hall, shop):
    title = await shop.add(EMMA, "Mécène", 1000)
    for each in (ALICE, BOB):
        await shop.buy(each.id, title.id, 1000)
    await moderator(hall).reset_wallet(ALICE)
    assert await worn(hall) == {BOB.id: title.id}
    await erase(hall, BOB)
    assert await shop.withdraw(EMMA, title.id) == 0
    assert await hall.balances(ALICE, BOB) == [1000, 0]


async def test_a_servers_own_titles_are_bounded(shop):
    assert read_name(" Me\u0301ce\u0300ne\n\u202edu\u00a0 lundi\0") == "Mécène du lundi"
    for typed, why in (("x" * 25, "too_long"), ("\u200b", "no_words"), ("\u3164", "no_words")):
        async with refused(f"shop.{why}"):
            await shop.add(EMMA, typed, 1)
    for number in range(limits.TITLES_A_SERVER):
        await shop.add(EMMA, f"N{number}", 1)
    async with refused("shop.full"):
        await shop.add(EMMA, "Un de trop", 1)
    assert len((await shop.window(ALICE.id)).titles) == 25
