"""A tournament's match cannot hold up its round."""

from bot.core.calendar import DAY, MINUTE
from tests.support.tournaments import announce, check_in, field, open_matches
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
