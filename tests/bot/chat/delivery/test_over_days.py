"""Slow games: notices, digests, settings, threads, and boards that go astray."""

import pytest

from bot.core.calendar import DAY, HOUR
from data.models.tables import Status
from tests.support.playing import plain
from tests.support.scenarios.slow import pings, prefer, slow_game
from tests.support.world import control, controls, labels, said


async def test_a_turn_brings_exactly_one_mention_which_leads_to_the_decision(world):
    thread, (white, black) = await slow_game(world)
    before = len(pings(world))
    for mover, other in ((white, black), (black, white), (white, black)):
        await world.wait(5 * HOUR)
        (notice,) = world.notices(thread)
        panel = (await world.press(mover, notice, "hand")).response.message
        await world.press(mover, panel, "tap")
        (notice,) = world.notices(thread)
        assert notice.content.startswith(other.mention)
        assert (await world.snapshot(thread)).match.record()["moves"][-1][2:] in notice.content
    assert pings(world)[before:] == [black.id, white.id, black.id]
    assert len([message for message in world.public(thread) if message.attachments]) == 1


async def test_a_turn_of_several_steps_mentions_its_player_once(world):
    await world.alice.slash(world.channel, "admin rules", game="yams", options="simultane=non")
    thread, (first, second) = await slow_game(world, "yams")
    before = len(pings(world))
    await first.slash(thread, "move", move=(await world.snapshot(thread)).match.legal(0)[-1])
    assert (await world.snapshot(thread)).match.waiting == (0,)
    assert pings(world)[before:] == []
    await first.slash(thread, "move", move="plus")
    assert pings(world)[before:] == [second.id]


async def test_at_a_slow_yams_a_whole_grid_is_filled_with_one_call_each(world):
    thread, (first, second) = await slow_game(world, "yams")
    _challenge, *calls = before = pings(world)
    assert sorted(calls) == sorted([first.id, second.id])
    while 1 in (match := (await world.snapshot(thread)).match).waiting:
        await second.slash(thread, "move", move=match.legal(1)[0])
    assert match.waiting == (0,)
    assert pings(world) == before


async def test_a_member_may_prefer_a_dm_and_falls_back_to_the_channel(world):
    for member in (world.bob, world.dan):
        await prefer(world, member, "notify", "dm")
    thread, (white, black) = await slow_game(world)
    assert world.notices(thread) == []
    (notice,) = world.dms(white)
    world.close_dms(black)
    await world.press(white, (await world.press(white, notice, "hand")).response.message, "tap")
    assert world.dms(white) == []
    assert world.notices(thread)[0].content.startswith(black.mention)


async def test_a_digest_replaces_the_mentions(world):
    for member in (world.bob, world.dan):
        await prefer(world, member, "notify", "digest")
    thread, (white, black) = await slow_game(world, pace="slow")
    assert world.notices(thread) == world.dms(white) == []
    await world.wait(8 * HOUR + 5)  # just past 9:00 in Paris
    await world.wait(HOUR)
    (digest,) = world.dms(white)
    assert str(thread.id) in digest.content
    assert world.dms(black) == []
    await world.wait(DAY)
    (next_digest,) = world.dms(white)
    assert next_digest.id != digest.id


async def test_my_games_puts_mine_first_and_next_game_leads_on(world):
    games = [await slow_game(world) for _ in range(3)]
    for thread, (white, _) in games:
        if white is not world.bob:
            await world.play_on(thread, moves=1)
    await world.play_on(games[0][0], moves=1)
    listed = (await world.bob.slash(world.channel, "mygames")).response.message
    rows = listed.content.splitlines()
    assert "2 of 3" in rows[0]
    assert [row.startswith("🔔") for row in rows[1:]] == [True, True, False]
    assert str(games[0][0].id) in rows[3]
    assert "<t:" in rows[1]
    await world.press(world.bob, listed, "next")
    for _ in range(2):
        await world.press(world.bob, world.latest(world.bob), "tap")
        last = await world.press(world.bob, world.latest(world.bob), "next")
    assert "No game is waiting" in said(last)


async def test_the_end_of_a_slow_game_is_announced_to_the_other_player(world):
    thread, (white, black) = await slow_game(world)
    await white.slash(thread, "leave")
    await world.press(white, world.latest(white, thread), "quit")
    (notice,) = world.notices(thread)
    assert notice.content.startswith(black.mention)
    assert "over" in notice.content


async def test_a_careful_player_sees_the_move_before_it_is_made(world):
    await world.open("dames", world.bob, world.dan)
    white, _ = await world.seated()
    await prefer(world, white, "confirm_moves")
    board = world.board()
    preview = (await world.press(white, board, "tap")).response.message
    assert labels(preview) == ["Confirm", "Cancel"]
    assert world.picture(preview) != world.picture(board)
    await world.press(white, preview, "no")
    assert (await world.snapshot()).match.lines == []
    await world.press(white, world.latest(white), "tap")
    await world.press(white, world.latest(white), "yes")
    assert len((await world.snapshot()).match.lines) == 1


async def test_text_mode_language_and_dms_are_the_members_own(world):
    await prefer(world, world.bob, "text_mode")
    await prefer(world, world.bob, "language", "fr")
    assert "Mes réglages" in world.latest(world.bob).content
    await prefer(world, world.dan, "hands_by_dm")
    await world.open("sept-familles", world.dan, world.bob)
    (hand,) = world.dms(world.bob)
    assert (hand.attachments, "Famille" in hand.content) == ([], True)
    assert world.dms(world.dan) == []
    assert "My hand" in world.board().content


async def test_hours_and_holidays_are_set_in_forms(world):
    panel = (await world.bob.slash(world.channel, "settings")).response.message
    form = await world.press(world.bob, panel, "hours")
    assert "the most is 10" in said(await world.bob.submit_modal(form, {"0": "Tokyo", "1": "18-9"}))
    await world.bob.submit_modal(
        await world.press(world.bob, panel, "hours"), {"0": "Tokyo", "1": "22-6"}
    )
    await world.bob.submit_modal(await world.press(world.bob, panel, "holidays"), {"0": "12"})
    shown = said(await world.bob.slash(world.channel, "settings"))
    assert all(part in shown for part in ("22:00 to 6:00", "Asia/Tokyo", "18 days left"))


async def test_a_preselected_card_shows_to_its_player_alone(world):
    world.skip_drawing()
    await world.open("whist", world.bob, world.dan, world.alice, world.chloe)
    snapshot = await world.play_on(moves=1)
    last = (await world.seated())[(snapshot.match.waiting[0] + 2) % 4]
    before = len(world.sent())
    await world.press(last, world.dms(last)[-1], "pre")
    assert len(world.sent()) == before + 1
    assert "**" in world.dms(last)[-1].content.splitlines()[-1]
    await world.press(last, world.dms(last)[-1], "pre")  # a tap on the chosen card drops it
    assert not any(player.premove for player in (await world.snapshot()).table.players)


async def test_pause_and_draw_by_command_and_by_button(world):
    await world.open("dames", world.bob, world.dan)
    await world.bob.slash(world.channel, "pause")
    await world.press(world.dan, world.board(), "pause")
    await world.wait(DAY)
    assert "Paused" in world.board().content
    assert " to play" in world.board().content
    await world.bob.slash(world.channel, "pause")
    await world.dan.slash(world.channel, "draw")
    await world.press(world.bob, world.board(), "draw_yes")
    assert "It is a draw" in world.board().content


@pytest.mark.parametrize("fate", ["deleted", "buried", "old", "archived"])
async def test_the_board_is_posted_anew_when_it_cannot_be_edited_or_seen(world, fate):
    channel = world.channel_without("create_public_threads")
    await world.open("dames", world.bob, world.dan, channel=channel, pace="free")
    (white, _), board = await world.seated(channel), world.board(channel)
    panel = (await white.slash(channel, "hand")).response.message
    if fate == "deleted":
        world.env.backend.delete_message(channel.id, board.id)
        await world.env.settle()
        assert world.board(channel).id != board.id
    elif fate == "buried":
        for _ in range(6):
            await world.chloe.send(channel, "bla")
    elif fate == "old":
        await world.wait(HOUR)
        panel = (await white.slash(channel, "hand")).response.message
    else:
        world.env.inject_error("PATCH", f"/channels/*/messages/{board.id}", status=400, code=50083)
    await world.press(white, panel, "tap")
    (current,) = [message for message in world.public(channel) if message.attachments]
    assert current.id != board.id
    assert (await world.snapshot(channel)).match.decision(None) in control(current, "tap")


async def test_a_move_is_kept_while_the_bot_may_not_post(world):
    await world.open("dames", world.bob, world.dan, stake=100)
    white, _ = await world.seated()
    panel = (await white.slash(world.channel, "hand")).response.message
    world.env.inject_error(
        "*", f"/channels/{world.channel.id}/*", status=403, code=50013, times=None
    )
    await world.press(white, panel, "tap")
    refusals = len(world.sent())
    await world.wait(10)
    assert len(world.sent()) == refusals
    world.env.backend.faults.clear()
    await world.chloe.slash(world.channel, "table")
    assert (await world.snapshot()).match.record()["moves"][0][2:] in world.board().content
    asked = await world.alice.slash(world.channel, "admin end")
    await world.press(world.alice, asked.response.message, "end")
    assert [await world.balance(member) for member in (world.bob, world.dan)] == [1000, 1000]


@pytest.mark.parametrize("gone", ["thread", "channel", "server"])
async def test_a_table_whose_place_is_gone_closes_and_returns_its_stakes(world, gone):
    await world.bob.slash(world.channel, "play", game="dames", pace="slow", stake=100)
    thread = world.channel.threads[-1]
    await world.press(world.dan, world.board(thread), "join", "")
    table_id = await world.running(thread)
    if gone == "server":
        world.env.backend.emit("GUILD_DELETE", {"id": str(world.guild.id)})
    else:
        world.env.backend.delete_channel((thread if gone == "thread" else world.channel).id)
    await world.env.settle()
    assert (await world.store.read(table_id)).table.status is Status.OVER
    assert await world.balance(world.bob) == 1000


async def test_a_second_table_gets_a_thread_or_a_link_to_the_first(world):
    await world.bob.slash(world.channel, "play", game="dames")
    answer = said(await world.dan.slash(world.channel, "play", game="yams", opponents="robots"))
    (thread,) = world.channel.threads
    assert f"<#{thread.id}>" in answer
    assert (await world.snapshot(thread)).playing
    narrow = world.channel_without("create_public_threads")
    await world.bob.slash(narrow, "play", game="dames")
    result = await world.chloe.slash(narrow, "play", game="yams")
    assert "déjà sa table" in said(result)
    assert controls(result.response.message)[0].url.endswith(str(world.board(narrow).id))


async def test_no_table_opens_where_the_bot_cannot_show_it(world):
    blind = world.channel_without("attach_files")
    assert "Joindre des fichiers" in plain(
        said(await world.chloe.slash(blind, "play", game="dames"))
    )
    assert await world.running(blind) is None


async def test_a_board_deleted_after_a_restart_is_posted_anew(world):
    thread, _ = await slow_game(world)
    await world.wait(HOUR)
    await world.restart()
    board = world.board(thread)
    world.env.backend.delete_message(thread.id, board.id)
    await world.env.settle()
    assert world.board(thread).content == board.content


async def test_a_declined_request_is_told_until_the_next_move_or_request(world):
    world.skip_drawing()
    await world.open("marelle", world.bob, world.dan)
    white, black = await world.seated()
    names = (await world.play_on(moves=1)).names
    more = (await world.press(white, world.board(), "more")).response.message
    await world.press(white, more, "undo")
    assert "To answer, tap More" in world.board().content  # the moves fill all five rows
    more = (await world.press(black, world.board(), "more")).response.message
    await world.press(black, more, "undo_no")
    assert f"{names[1]} declines the takeback" in world.board().content
    await black.slash(world.channel, "pause")
    assert "declines" not in world.board().content
    more = (await world.press(white, world.board(), "more")).response.message
    await world.press(white, more, "resume")
    assert f"{names[0]} would rather play on" in world.board().content
    await world.play_on(moves=1)
    await white.slash(world.channel, "pause")
    more = (await world.press(white, world.board(), "more")).response.message
    await world.press(white, more, "resume")  # withdrawn, not declined
    assert "rather" not in world.board().content
