"""What leaving is said to cost, what it then costs, and the last standings."""

import json

from tests.support.world import said


async def leave(world, member):
    asked = await member.slash(world.channel, "leave")
    warning = said(asked)
    await world.press(member, world.latest(member), "quit")
    return warning


async def test_whoever_gives_up_a_rami_for_two_is_told_that_the_pool_is_lost(world):
    world.skip_drawing()
    await world.open("rami", world.bob, world.dan, preset="court")
    assert "no share of any pot" in await leave(world, world.bob)
    assert [await world.balance(member) for member in (world.bob, world.dan)] == [999, 1001]


async def test_a_leaver_takes_no_jeton_from_a_game_that_goes_on(world):
    world.skip_drawing()
    await world.open("mistigri", world.bob, world.dan, world.alice, preset="court")
    assert "Your jetons stay in play" in await leave(world, world.bob)
    assert (await world.snapshot()).playing
    assert await world.balance(world.bob) == 1000 - 6
    await leave(world, world.alice)
    assert "you win it" in await leave(world, world.dan)
    snapshot = await world.snapshot()
    assert snapshot.match.outcome.winners == (snapshot.seat_of(world.dan.id),)


async def test_the_beaten_team_is_second(world):
    world.skip_drawing()
    await world.alice.slash(
        world.channel, "play", game="whist", opponents="robots", preset="court", level=1
    )
    await world.play_on(by_dm=False)
    assert [world.board().content.count(medal) for medal in "🥇🥈🥉"] == [1, 1, 0]
    assert "🤖\N{NO-BREAK SPACE}Lahire" in world.board().content
    assert "<#" not in world.latest(world.alice).content


async def test_a_solved_puzzle_is_applauded_and_its_form_has_a_title(world):
    world.skip_drawing()
    await world.bob.slash(world.channel, "play", game="taquin", preset="court")
    await world.press(world.bob, world.board(), "tap", "serie")
    assert '"title": "Tiles to push, in order"' in json.dumps(world.sent())
    await world.play_on(level=3)
    assert "Well done!" in world.board().content
