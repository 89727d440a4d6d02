"""What members are told when a table does not go as they thought."""

import pytest

from bot.core.calendar import DAY, MINUTE
from data.club.audit import audit
from tests.support.scenarios.club import resign
from tests.support.scenarios.tournaments import announce, bracket, check_in, field, open_matches
from tests.support.world import labels, said


@pytest.mark.parametrize("filled", [False, True])
async def test_a_tournament_that_starts_days_later_takes_no_sleeper_s_fee(world, filled):
    world.skip_drawing()
    alice, *sleepers = field(world, 4)
    await announce(world, sleepers, fee=300, players=4 if filled else 8)
    await world.wait(5 * DAY)
    await world.press(alice, bracket(world), "enter")
    if not filled:
        await world.press(alice, bracket(world), "begin")
    for thread, seated in await open_matches(world):
        if alice in seated:
            await check_in(world, thread, alice)
    await world.wait(20 * MINUTE + 10)
    await world.wait(5)
    assert "🏆" in bracket(world).content
    assert [await world.balance(each) for each in (alice, *sleepers)] == [1000] * 4
    async with world.storage.reading() as db:
        assert (await audit(db)).faults == []


async def test_whoever_has_checked_in_loses_their_fee_by_a_forfeit(world):
    world.skip_drawing()
    await announce(world, field(world, 4), fee=100, players=4)
    (thread, (winner, quitter)), (_, absent) = await open_matches(world)
    await check_in(world, thread, winner, quitter)
    await world.press(quitter, bracket(world), "withdraw")
    await world.press(quitter, world.latest(quitter), "withdraw")
    await world.wait(20 * MINUTE + 10)
    await world.wait(5)
    held = [await world.balance(each) for each in (winner, quitter, *absent)]
    assert held == [1100, 900, 1000, 1000]


async def test_one_member_cannot_use_up_a_channel_s_threads(world):
    world.skip_drawing()
    for _ in range(12):
        answer = await world.alice.slash(world.channel, "play", game="dames")
    assert "vous venez d’y ouvrir beaucoup de fils" in said(answer).replace("'", "’")
    await world.bob.slash(world.channel, "play", game="marelle")
    assert len(world.channel.threads) == 11
    await world.wait(MINUTE)
    await world.alice.slash(world.channel, "play", game="dames")
    assert len(world.channel.threads) == 12


async def test_a_closed_casino_invites_nobody_to_bet(world):
    world.skip_drawing()
    await world.bob.slash(world.channel, "play", game="roulette")
    await world.bob.slash(world.channel, "move", move="rouge 10")
    assert "Open table" in world.board().content
    await world.alice.slash(world.channel, "admin casino", access="closed")
    assert "Open table" not in world.board().content
    assert await world.balance(world.bob) == 1000


@pytest.mark.parametrize("how", ["a quitté la table", "n'a pas joué à temps"])
async def test_a_called_off_board_says_who_and_that_the_stakes_are_back(world, how):
    world.skip_drawing()
    snapshot = await world.open("dames", world.alice, world.bob, stake=50)
    if "temps" in how:
        await world.wait(185)
    else:
        first = (await world.seated())[0]
        await first.slash(world.channel, "leave")
        await world.press(first, world.latest(first), "quit")
    text = world.board().content
    assert f"{snapshot.names[0]} {how}" in text.replace("’", "'")
    assert "récupéré sa mise" in text
    assert "jetons" not in text


async def test_an_amended_lobby_says_so_and_asks_to_accept(world):
    world.skip_drawing()
    await world.alice.slash(world.channel, "play", game="yams")
    await world.press(world.bob, world.board(), "join", "")
    await world.press(world.alice, world.board(), "setup")
    await world.press(world.alice, world.latest(world.alice), "set", "rated")
    assert "Les conditions ont changé" in world.board().content
    assert labels(world.board())[0] == "Accepter"
    await world.press(world.bob, world.board(), "join", "")
    assert "Les conditions ont changé" not in world.board().content


async def test_equals_share_the_podium_and_no_win_earns_no_medal(world):
    for winner in (world.alice, world.alice, world.bob):
        await world.open("yams", winner, world.dan)
        await resign(world, world.dan)
    text = said(await world.chloe.slash(world.channel, "ranking"))
    assert (text.count("🥇"), text.count("🥉")) == (2, 0)
    assert "sans compter 1 contre un même adversaire" in text
