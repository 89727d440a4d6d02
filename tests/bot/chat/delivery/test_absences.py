"""Nobody is left waiting in silence: not a host turned down, nor a player who lost their seat."""

import pytest

from bot.core.calendar import DAY
from tests.support.playing import plain
from tests.support.scenarios.slow import pings, prefer, slow_game
from tests.support.world import control, labels, said


@pytest.mark.parametrize("typed", [False, True])
async def test_a_challenge_names_its_host_who_hears_of_a_refusal(world, typed):
    await world.bob.slash(world.channel, "play", game="dames", **{"with": world.dan})
    assert "a challenge from Bob" in plain(world.board().content)
    assert "(1 of 2)" in world.board().content
    assert "est pour Dan" in said(await world.press(world.chloe, world.board(), "join"))
    if typed:
        await world.dan.slash(world.channel, "leave")
    else:
        await world.press(world.dan, world.board(), "stand")
    (notice,) = world.notices()
    assert "Dan declines" in plain(notice.content)
    assert pings(world) == [world.dan.id, world.bob.id]
    await world.press(world.chloe, world.board(), "join")
    assert (await world.snapshot()).playing


async def test_a_leaver_has_no_dead_buttons_and_finds_the_way_back(world):
    world.skip_drawing()
    await world.open("sept-familles", world.bob, world.dan, world.chloe)
    await world.bob.slash(world.channel, "leave")
    await world.press(world.bob, world.latest(world.bob), "quit")
    assert world.notices() == []
    (hand,) = world.dms(world.bob)
    assert (labels(hand), hand.attachments) == (["Take my seat back", "Give up my seat"], [])
    assert "seat is there" in said(await world.bob.slash(world.channel, "mygames"))
    await world.press(world.bob, world.board(), "more")
    assert not control(world.latest(world.bob), "pause")
    await world.press(world.bob, hand, "back")
    assert world.dms(world.bob)[0].attachments
    assert "seat is there" not in said(await world.bob.slash(world.channel, "mygames"))


async def test_a_player_replaced_by_a_robot_is_told_once_even_with_a_digest(world):
    world.skip_drawing()
    here = world.channel_without("create_public_threads")
    await world.open("carres", world.bob, world.dan, world.chloe, channel=here, pace="daily")
    await world.play_on(here, moves=3)
    silent = (await world.seated(here))[0]
    await prefer(world, silent, "notify", "digest")
    await world.wait(2 * DAY)
    assert (await world.snapshot(here)).match.absent == {0}
    await world.play_on(here, moves=2)
    (notice,) = [message for message in world.dms(silent) if control(message, "back")]
    await world.press(silent, notice, "back")
    assert not (await world.snapshot(here)).match.absent
    assert not [message for message in world.dms(silent) if control(message, "back")]


async def test_a_game_that_ends_in_quiet_hours_wakes_nobody_and_leads_to_the_next(world):
    thread, (white, black) = await slow_game(world)
    settings = (await black.slash(world.channel, "settings")).response.message
    await black.submit_modal(await world.press(black, settings, "hours"), {"0": "UTC", "1": "23-7"})
    before = pings(world)
    await white.slash(thread, "leave")
    await world.press(white, world.latest(white, thread), "quit")
    (notice,) = world.notices(thread)
    assert notice.flags.silent
    assert pings(world) == before
    assert control(world.board(thread), "next")


async def test_a_pause_begins_when_the_only_one_who_had_not_asked_leaves(world):
    world.skip_drawing()
    await world.open("yams", world.bob, world.dan, world.chloe)
    for member in (world.bob, world.dan):
        await member.slash(world.channel, "pause")
    assert (await world.snapshot()).table.clock.paused_at is None
    await world.chloe.slash(world.channel, "leave")
    await world.press(world.chloe, world.latest(world.chloe), "quit")
    assert (await world.snapshot()).table.clock.paused_at is not None
