"""One message from which a member plays every waiting game, and nudges the others."""

from dataclasses import replace

import pytest

from bot.chat.messages.custom_id import CustomId
from bot.chat.pages.table.board import panel
from bot.core.calendar import DAY, HOUR
from data.models.settings import Member
from data.models.tables import Player
from games import CATALOG, Match
from tests.support.hall import at_a_table
from tests.support.scenarios.slow import pings, prefer, slow_game
from tests.support.world import control, labels, said


async def bobs_turn(world, game):
    thread, _ = await slow_game(world, game)
    while (await world.snapshot(thread)).seat_of(world.bob.id) not in (
        await world.snapshot(thread)
    ).match.waiting:
        await world.play_on(thread, moves=1, typed=True)
    return thread


async def change(world, member, **settings):
    await world.services.members.change(member.id, lambda old: replace(old, **settings))


async def test_every_waiting_game_is_played_in_the_one_message_of_the_digest(world):
    await prefer(world, world.bob, "notify", "digest")
    await prefer(world, world.bob, "hands_by_dm")
    threads = [await bobs_turn(world, game) for game in ("dames", "ecarte", "cinq-croix")]
    await world.wait(8 * HOUR + 5)
    await world.restart()
    (digest,) = world.dms(world.bob)
    assert "3 of 3" in digest.content

    def inbox():
        (only,) = world.bob.user.dm_channel.history(viewer=world.bob.user)
        assert only.id == digest.id
        return only

    for thread in threads:
        await world.press(world.bob, inbox(), "next")
        assert f"<#{thread.id}>" in inbox().content
        seat = (snapshot := await world.snapshot(thread)).seat_of(world.bob.id)
        assert world.picture(inbox()) == f"view of {seat}".encode()
        while seat in snapshot.match.waiting:
            await world.tap_move(world.bob, snapshot.match.robot_move(seat, 1), inbox)
            snapshot = await world.snapshot(thread)
    await world.press(world.bob, inbox(), "next")
    assert "No game is waiting" in inbox().content
    assert not inbox().attachments


async def test_a_game_can_be_left_for_later_or_opened_from_the_list(world):
    threads = [await bobs_turn(world, "dames") for _ in range(3)]
    await world.bob.user.slash("mygames")
    seen = []
    for _ in range(4):
        await world.press(world.bob, world.dms(world.bob)[-1], "next")
        seen += [t.id for t in threads if f"<#{t.id}>" in world.dms(world.bob)[-1].content]
    assert (len(set(seen)), seen[3]) == (3, seen[0])
    await world.press(world.bob, world.dms(world.bob)[-1], "mygames")
    wanted = await world.running(threads[1])
    await world.choose(world.bob, world.dms(world.bob)[-1], "hand", "", wanted)
    (inbox,) = world.dms(world.bob)
    assert wanted in control(inbox, "tap")


async def test_the_list_on_a_server_leads_to_the_dm_where_one_inbox_replaces_the_last(world):
    await bobs_turn(world, "dames")
    await world.bob.user.slash("mygames")
    (first,) = world.dms(world.bob)
    listed = (await world.bob.slash(world.channel, "mygames")).response.message
    assert "in our DM" in said(await world.press(world.bob, listed, "inbox"))
    (second,) = world.dms(world.bob)
    assert second.id != first.id
    world.close_dms(world.dan)
    listed = (await world.dan.slash(world.channel, "mygames")).response.message
    assert "cannot send you a DM" in said(await world.press(world.dan, listed, "inbox"))


async def test_a_nudge_comes_once_a_turn_and_waits_for_the_end_of_quiet_hours(world):
    thread, (white, black) = await slow_game(world, "dames", pace="slow")
    table_id, before = await world.running(thread), len(pings(world))
    await change(world, white, zone="UTC", quiet_from=0, quiet_hours=7)  # it is midnight
    await world.wait(2 * HOUR)
    listed = (await black.slash(world.channel, "mygames")).response.message
    answer = await world.choose(black, listed, "nudge_listed", "", table_id)
    assert "one reminder" in said(answer)
    assert not control(answer.response.message, "nudge_listed")
    await world.wait(4 * HOUR)
    assert pings(world)[before:] == []
    await world.wait(2 * HOUR + 10)
    (notice,) = world.notices(thread)
    assert "nudge" in notice.content
    more = (await world.press(white, world.board(thread), "more")).response.message
    assert not control(more, "nudge")  # nobody nudges themselves
    await world.wait(DAY)
    assert pings(world)[before:] == [white.id]

    await world.play_on(thread, moves=1)
    more = (await world.press(white, world.board(thread), "more")).response.message
    await world.press(white, more, "nudge")
    assert "already been nudged" in said(await world.press(white, more, "nudge"))
    assert pings(world)[before:] == [white.id, black.id]  # not on the heels of the turn's call
    await world.wait(HOUR + 10)
    assert pings(world)[before:] == [white.id, black.id, black.id]


async def test_a_holiday_shows_to_those_whose_game_it_holds_up_and_bars_a_nudge(world):
    thread, (white, black) = await slow_game(world, "dames")
    now = world.storage.clock()
    await change(world, white, away_from=now, away_until=now + 5 * DAY)
    listed = (await black.slash(world.channel, "mygames")).response.message
    assert not control(listed, "nudge_listed")
    await slow_game(world, "dames")
    listed = (await black.slash(world.channel, "mygames")).response.message
    assert listed.content.count(f"is on holiday until <t:{int(now + 5 * DAY)}:d>") == 1
    assert listed.content.count("🏖️") == 3  # and a mark on each of the two games
    more = (await world.press(black, world.board(thread), "more")).response.message
    assert "cannot be nudged" in said(await world.press(black, more, "nudge"))
    await world.chloe.slash(world.channel, "play", game="dames", pace="daily", **{"with": white})
    assert "vacances" not in said(await world.chloe.slash(world.channel, "mygames"))


async def test_a_game_is_called_off_from_the_inbox(world):
    thread, (white, black) = await slow_game(world, "dames")
    for member, move in ((white, "32-28"), (black, "17-21")):
        await member.slash(thread, "move", move=move)
    more = (await world.press(white, world.board(thread), "more")).response.message
    assert control(more, "next")
    proposed = await world.press(white, more, "propose_cancel")
    assert "Withdraw my yes" in labels(proposed.response.message)
    assert "offers to call the game off" in world.board(thread).content
    await black.user.slash("mygames")
    assert "a request to answer" in world.dms(black)[-1].content
    await world.press(black, world.dms(black)[-1], "next")
    await world.press(black, world.dms(black)[-1], "agree")
    assert "counts for nothing" in world.board(thread).content
    assert labels(world.dms(black)[-1])[-2:] == ["⏭️ Next game", "📥 My tables"]


@pytest.mark.parametrize("ending", ["", "cancel"])
@pytest.mark.parametrize("game", CATALOG)
def test_every_game_fits_the_inbox_with_all_its_moves_and_the_way_on(game, ending):
    match = Match(game, seed="inbox")
    snapshot = at_a_table(match, [Player(seat + 1, "A", "fr") for seat in range(match.players)])
    snapshot.table.ending = ending
    for seat, user_id in snapshot.humans.items():
        rows = panel(snapshot, Member(user_id), "fr", ephemeral=True, inbox=True).rows
        shown = [each for row in rows for each in row]
        ids = [each.to for each in shown]
        assert len(set(ids)) == len(ids)
        assert len(rows) <= 5
        assert all(0 < len(row) <= 5 for row in rows)
        assert CustomId("more", "t") in ids
        assert CustomId("next", "t") in ids or game == "roulette"  # which has it under More
        offered = {to.argument for to in ids if to.verb == "tap"}
        offered |= {item.value for each in shown for item in getattr(each, "items", ())}
        prompt = match.prompt(seat, ())
        assert not prompt or {offer.id for offer in prompt.offers()} <= offered
