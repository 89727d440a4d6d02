"""A stake that is added once the cards are dealt meets the same limits as any bet."""

import pytest

from bot.club import servers
from bot.members import preferences
from games.casino.blackjack import coup
from tests.support.games.blackjack import Shoe
from tests.support.hall import ALICE, BOB, GUILD, refused

EXTRAS = [("♠56 5♥", "double"), ("8♠ 8♥ 5♥", "separe"), ("♠AR A♥", "assure")]


@pytest.fixture
def shoe(monkeypatch):
    draw = coup._card
    return lambda cards: monkeypatch.setattr(coup, "_card", lambda at, _: draw(at, Shoe(cards)))


@pytest.mark.parametrize(("cards", "move"), EXTRAS)
@pytest.mark.parametrize(
    ("limit", "key"), [({"loss_cap": 24}, "loss_cap"), ({"casino": False}, "casino_closed")]
)
async def test_it_is_refused_past_a_limit(hall, shoe, cards, move, limit, key):
    shoe(cards)
    table = await hall.lobby("blackjack")
    await hall.play(table, ALICE, "20 ok")
    await hall.set_server(**limit)
    async with refused(f"tables.{key}"):
        await hall.play(table, ALICE, move)
    assert len((await hall.read(table)).match.state.seen) == 3


async def test_a_stake_that_fills_the_cap_is_still_played_by_its_owner(hall, shoe):
    shoe("♠23 7♥ ♣R5 R♥")
    table = await hall.lobby("blackjack")
    await hall.set_server(loss_cap=20)
    async with refused("tables.loss_cap"):
        await hall.play(table, ALICE, "50 ok")
    await hall.play(table, ALICE, "20 ok", "carte", "carte", "reste", "encaisse")
    assert await hall.balances(ALICE) == [1020]


async def test_a_double_within_the_cap_is_dealt_and_paid_at_once(hall, shoe):
    shoe("♠56 7♥ 9♣ R♥")
    await hall.set_server(loss_cap=40)
    table = await hall.lobby("blackjack")
    await hall.play(table, ALICE, "20 ok", "double", "encaisse")
    assert await hall.balances(ALICE) == [1040]


@pytest.mark.parametrize("excluded", [True, False])
async def test_one_who_is_barred_in_mid_hand_stands_and_is_paid(hall, shoe, excluded):
    shoe("♠R9 9♥ 9♦ 7♥ R♥")
    table = await hall.lobby("blackjack")
    await hall.play(table, BOB, "20 ok")
    await hall.play(table, ALICE, "20 ok")
    if excluded:
        await preferences.exclude(hall.services.members, hall.store, BOB.id, 7)
        async with refused("core.already_answered"):
            await hall.play(table, BOB, "separe")
        await hall.play(table, ALICE, "reste", "encaisse")
    else:
        await hall.set_server(casino=False)
        await servers.change(hall.store, GUILD, lambda server: server)
    assert await hall.balances(ALICE, BOB) == [1020, 1020]
