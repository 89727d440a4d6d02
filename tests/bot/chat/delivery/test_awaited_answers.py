"""A slow table that waits for an answer, not a move, must still reach whoever owes it."""

from bot.core.calendar import HOUR
from tests.support.scenarios.slow import pings, prefer, slow_game
from tests.support.world import control, labels, said


async def test_a_pause_asked_on_ones_own_turn_notifies_the_opponent(world):
    thread, (white, black) = await slow_game(world)
    before = len(pings(world))
    await white.slash(thread, "pause")
    assert pings(world)[before:] == [black.id]
    notice = world.notices(thread)[-1]
    assert "asks for a pause. The clocks run until" in notice.content
    assert labels(notice) == ["Answer", "See the table"]
    panel = (await world.press(black, notice, "hand")).response.message
    await world.press(black, panel, "pause")
    assert (await world.snapshot(thread)).table.clock.paused_at is not None
    assert world.notices(thread) == []


async def test_a_takeback_asked_after_the_reply_notifies_until_it_is_answered(world):
    thread, (white, black) = await slow_game(world, "dames")
    await white.slash(thread, "move", move="32-28")
    await black.slash(thread, "move", move="17-21")
    before = len(pings(world))
    more = (await world.press(white, world.board(thread), "more")).response.message
    await world.press(white, more, "undo")
    assert pings(world)[before:] == [black.id]
    assert "take back" in world.notices(thread)[-1].content
    await world.press(black, world.board(thread), "undo_no")
    assert [black.mention in notice.content for notice in world.notices(thread)] == [False]


async def test_asking_again_and_again_notifies_once(world):
    thread, (white, black) = await slow_game(world, "dames")
    before = len(pings(world))
    for _ in range(3):
        await white.slash(thread, "pause")
        await world.press(white, world.board(thread), "resume")
    assert pings(world)[before:] == [black.id]
    await world.play_on(thread, moves=1)
    (notice,) = world.notices(thread)
    assert "your turn" in notice.content


async def test_the_player_on_turn_and_a_live_table_get_no_second_notice(world):
    thread, (_, black) = await slow_game(world)
    await world.open("marelle", world.alice, world.chloe)
    before = len(pings(world))
    await black.slash(thread, "pause")
    await (await world.seated())[0].slash(world.channel, "pause")
    assert pings(world)[before:] == []


async def test_a_request_does_not_wake_a_member_on_holiday(world):
    thread, (white, black) = await slow_game(world)
    settings = (await black.slash(world.channel, "settings")).response.message
    await black.submit_modal(await world.press(black, settings, "holidays"), {"0": "3"})
    before = len(pings(world))
    await white.slash(thread, "pause")
    assert pings(world)[before:] == []
    assert world.notices(thread)[-1].content.startswith(black.mention)


async def test_my_games_counts_a_request_and_leads_to_it(world):
    thread, (white, black) = await slow_game(world)
    await white.slash(thread, "pause")
    listed = await black.slash(world.channel, "mygames")
    assert "1 of 1 is waiting" in said(listed)
    assert said(listed).endswith("a request to answer")
    panel = (await world.press(black, listed.response.message, "next")).response.message
    assert "Agree to pause" in labels(panel)


async def test_my_games_and_the_digest_count_an_invitation(world):
    await prefer(world, world.dan, "notify", "digest")
    await world.bob.slash(world.channel, "play", game="marelle", pace="slow", **{"with": world.dan})
    listed = await world.dan.slash(world.channel, "mygames")
    assert "1 of 1 is waiting" in said(listed)
    assert not control(listed.response.message, "next")
    assert "none is waiting" in said(await world.bob.slash(world.channel, "mygames"))
    await world.wait(8 * HOUR + 5)  # just past 9:00 in Paris
    (digest,) = world.dms(world.dan)
    assert digest.content.endswith("you are invited")
