"""Nobody is made to risk jetons on terms that they did not accept."""

import pytest

from tests.support.world import said


async def change(world, opener, setting, value):
    await world.press(opener, world.board(), "setup")
    await world.choose(opener, world.latest(opener), "set", setting, value)


async def invited(world):
    session = await world.session()
    return [player.name for player in session.table.players if player.invited]


@pytest.mark.parametrize(("setting", "value"), [("pace", "live"), ("preset", "court")])
@pytest.mark.parametrize("stake", [50, 0])
async def test_new_terms_need_a_new_yes(world, setting, value, stake):
    await world.alice.slash(world.channel, "play", game="zanzi", pace="relaxed", stake=stake)
    await world.press(world.bob, world.board(), "join", "")
    await change(world, world.alice, setting, value)
    assert await invited(world) == ["Bob"]


async def test_a_rematch_on_other_terms_is_not_accepted_from_the_old_board(world):
    await world.open("zanzi", world.alice, world.bob, preset="court", stake=50)
    await world.play_on()
    last = world.board()
    await world.press(world.alice, last, "rematch")
    await change(world, world.alice, "pace", "relaxed")
    assert "terms" in said(await world.press(world.bob, last, "rematch"))
    assert await invited(world) == ["Bob"]
    await world.press(world.bob, world.board(), "join", "")
    assert (await world.session()).started


async def test_a_flat_stake_never_hides_a_buy_in(world):
    await world.alice.slash(
        world.channel, "play", game="passe-anglaise", options="banque=aucune cave=900", stake=10
    )
    await world.press(world.bob, world.board(), "join", "")
    await change(world, world.alice, "option", "banque")
    await world.choose(world.alice, world.latest(world.alice), "value", "banque", "tournante")
    session = await world.session()
    assert (session.table.stake, session.risk.jetons, await invited(world)) == (0, 900, ["Bob"])


async def test_sitting_down_and_rebuying_at_once_cannot_pass_the_loss_cap(world):
    await world.alice.slash(world.channel, "admin jetons", losses="300")
    await world.alice.slash(world.channel, "play", game="roulette", options="cave=1000")
    await world.press(world.bob, world.board(), "tap", "@rouge")
    refused = await world.press(world.dan, world.board(), "tap", "recave")
    assert (await world.balance(world.bob), await world.balance(world.dan)) == (700, 1000)
    assert "Place a bet first" in said(refused)


async def test_excluding_oneself_also_leaves_casino_lobbies(world):
    await world.alice.slash(world.channel, "play", game="sept", preset="livret")
    await world.press(world.bob, world.board(), "join", "")
    await world.bob.slash(world.channel, "jetons exclude", days=7)
    await world.press(world.bob, world.latest(world.bob), "exclude")
    assert (await world.session()).names == ("Alice",)
