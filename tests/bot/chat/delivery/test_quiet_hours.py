"""Nothing wakes a member in their quiet hours or on holiday, but live play that they chose."""

from dataclasses import replace

import pytest

from bot.core.calendar import DAY, HOUR
from bot.members import preferences
from bot.tables.paces import LIVE_CALL
from tests.support.scenarios.club import resign
from tests.support.scenarios.slow import pings, prefer, slow_game
from tests.support.scenarios.tournaments import announce, bracket, open_matches


async def sleep(world, member, since=23):
    """It is midnight UTC."""
    asleep = {"zone": "UTC", "quiet_from": since, "quiet_hours": 8}
    await world.services.members.change(member.id, lambda old: replace(old, **asleep))


async def go_away(world, member):
    await preferences.take_holidays(world.services.members, world.store, member.id, 3)


def marked(world, message):
    """Who gets a badge, and whether in silence. simcord's `mentions` ignore what was allowed."""
    sent = [body for body in world.written("POST") if body["content"] == message.content][-1]
    return [int(each) for each in sent["allowed_mentions"].get("users", ())], message.flags.silent


@pytest.mark.parametrize("rest", [sleep, go_away])
@pytest.mark.parametrize("pace", ["live", "daily"])
async def test_a_challenge_waits_in_silence(world, rest, pace):
    world.skip_drawing()
    await rest(world, world.dan)
    await world.bob.slash(world.channel, "play", game="dames", pace=pace, **{"with": world.dan})
    lobby = world.board(world.channel.threads[0] if pace == "daily" else None)
    assert marked(world, lobby) == ([world.dan.id], True)


async def test_a_challenge_pings_once_the_night_is_over(world):
    world.skip_drawing()
    await sleep(world, world.dan)
    await world.wait(7 * HOUR)
    await world.bob.slash(world.channel, "play", game="dames", **{"with": world.dan})
    assert marked(world, world.board()) == ([world.dan.id], False)


async def test_a_declined_challenge_does_not_wake_its_host(world):
    world.skip_drawing()
    await world.bob.slash(world.channel, "play", game="dames", **{"with": world.dan})
    await sleep(world, world.bob)
    await world.press(world.dan, world.board(), "stand")
    (told,) = [m for m in world.public() if m.content.startswith(world.bob.mention)]
    assert marked(world, told) == ([world.bob.id], True)


async def test_a_rematch_waits_in_silence(world):
    thread, (white, black) = await slow_game(world)
    await sleep(world, black)
    await resign(world, white, thread)
    await world.press(white, world.board(thread), "rematch")
    assert marked(world, world.board(thread)) == ([black.id], True)


async def first_match(world, pace):
    world.skip_drawing()
    await announce(world, [world.alice, world.bob, world.chloe, world.dan], pace=pace)
    await sleep(world, world.dan)
    await world.press(world.alice, bracket(world), "begin")
    return next(each for each in await open_matches(world) if world.dan in each[1])


async def test_a_slow_match_pings_one_player_and_leaves_word_for_the_other(world):
    thread, seated = await first_match(world, "daily")
    (awake,) = (each for each in seated if each is not world.dan)
    check_in, word = world.public(thread)
    assert marked(world, check_in) == ([awake.id], False)
    assert marked(world, word) == ([world.dan.id], True)
    await world.press(awake, check_in, "join")
    assert len(world.public(thread)) == 2
    assert world.dan.id not in pings(world)


async def test_a_check_in_waits_for_a_player_who_is_asleep(world):
    thread, _ = await first_match(world, "relaxed")
    await world.wait(13 * HOUR - 60)  # seven of sleep, and six to come
    assert await world.running(thread)
    await preferences.take_holidays(world.services.members, world.store, world.dan.id, 3)
    await world.wait(120)
    assert not await world.running(thread), "holidays add a check-in's time at most"


async def test_a_live_match_pings_both_since_its_minutes_run(world):
    _, seated = await first_match(world, "live")
    assert {each.id for each in seated} <= set(pings(world))


async def test_a_live_game_calls_whoever_sat_down_to_it(world):
    world.skip_drawing()
    await world.open("dames", world.bob, world.dan)
    white, _ = await world.seated()
    await sleep(world, white)
    await world.wait(LIVE_CALL + 5)
    assert pings(world) == [white.id]


async def test_a_reminder_set_before_the_quiet_hours_were_comes_in_silence(world):
    thread, (white, _) = await slow_game(world)
    await sleep(world, white, since=19)
    (before,) = world.notices(thread)
    await world.wait(DAY - 4 * HOUR + 5)
    (reminder,) = world.notices(thread)
    assert reminder.id != before.id
    assert marked(world, reminder) == ([white.id], True)


async def test_no_digest_comes_on_holiday(world):
    for member in (world.bob, world.dan):
        await prefer(world, member, "notify", "digest")
    _, (white, _) = await slow_game(world, pace="slow")
    await go_away(world, white)
    await world.wait(DAY)
    assert world.dms(white) == []
    await world.wait(2 * DAY + 10 * HOUR)
    assert len(world.dms(white)) == 1
