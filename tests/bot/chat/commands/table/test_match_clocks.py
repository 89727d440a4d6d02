"""A tournament's match cannot hold up its round."""

from bot.core.calendar import DAY, HOUR, MINUTE
from bot.members import preferences
from tests.support.scenarios.tournaments import announce, check_in, field, open_matches
from tests.support.world import said


async def first_match(world, **options):
    world.skip_drawing()
    await announce(world, field(world, 4), players=4, **options)
    thread, seated = (await open_matches(world))[0]
    await check_in(world, thread, *seated)
    return thread, seated


async def test_pauses_last_a_check_ins_time_in_all_and_then_the_clock_runs(world):
    thread, seated = await first_match(world)
    for member in seated:
        await member.slash(thread, "pause")
    await world.wait(15 * MINUTE)
    for member in (seated[0], *seated):
        await member.slash(thread, "pause")
    assert f"<t:{int(world.storage.clock()) + 5 * MINUTE}:R>" in world.board(thread).content
    await world.wait(5 * MINUTE)
    assert (await world.snapshot(thread)).table.clock.paused_at is None
    assert "pause" in said(await seated[0].slash(thread, "pause"))
    assert not any(p.wants_pause for p in (await world.snapshot(thread)).table.players)
    await world.wait(3 * MINUTE)
    assert (await world.snapshot(thread)).match.outcome.winners == (1,)


async def test_a_match_with_no_clock_waits_six_days_for_a_move_and_gives_notice(world):
    thread, _ = await first_match(world, pace="free")
    await world.wait(3 * DAY)
    assert f"<t:{int(world.storage.clock()) + 3 * DAY}:R>" in world.notices(thread)[-1].content
    await world.wait(3 * DAY)
    assert (await world.snapshot(thread)).match.outcome.winners == (1,)


async def test_holidays_hold_up_a_match_for_a_check_ins_time_at_most(world):
    thread, seated = await first_match(world, pace="relaxed")
    await preferences.take_holidays(world.services.members, world.store, seated[0].id, 30)
    await world.wait(7 * HOUR)
    assert (await world.snapshot(thread)).playing
    await world.wait(15 * MINUTE)
    assert (await world.snapshot(thread)).match.outcome.winners == (1,)


async def test_a_paused_match_shows_its_new_end_after_downtime(world):
    thread, seated = await first_match(world, pace="relaxed")
    for member in seated:
        await member.slash(thread, "pause")
    ends = world.storage.clock() + 6 * HOUR
    await world.restart(down_for=HOUR)
    await world.wait(10)
    assert f"<t:{int(ends + HOUR)}:R>" in world.board(thread).content


async def test_a_blitz_tap_that_comes_after_the_flag_loses(world):
    world.skip_drawing()
    await world.open("dames", world.bob, world.dan, pace="blitz")
    await world.play_on(moves=2)
    await world.wait(5)
    assert "**5:03**" in world.board().content
    white, _ = await world.seated()
    world.shift += 300
    world.services.timekeeper.vouch(world.storage.clock())
    assert "Too late" in said(await world.press(white, world.board(), "tap"))
    assert "ran out of time" in world.board().content
