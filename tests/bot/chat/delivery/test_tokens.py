"""Tables where the bot is not a member: a friend's DM, a group DM, a server that lacks it."""

import json

import pytest
from sqlalchemy import func, select

from bot.chat.pages.table import board as table_pages
from bot.members import privacy
from data import schema
from tests.support.wire import Wire

SILENCE = 16 * 60


@pytest.fixture
async def wire(database_url):
    def prepare(wire):
        wire.discord.let_users_install()
        wire.discord.now = lambda: wire.now
        wire.alice.installed = True  # Bob only clicks
        wire.eve = wire.discord.user("Eve")
        wire.home = wire.channel
        wire.channel = wire.discord.dm_between(wire.alice, wire.bob, wire.eve, name="Friends")

    async with Wire.running(database_url, prepare) as wire:
        yield wire
        assert not wire.discord.asked("*", f"/channels/{wire.channel.id}/*")
        assert wire.alice.dm.seen_by() == wire.bob.dm.seen_by() == []


async def press(wire, user, message, verb, values=None):
    await wire.settle(made := user.click(message, message.control(verb), values))
    return made


async def say(wire, user, command, channel=None, **options):
    await wire.settle(made := user.slash(channel or wire.channel, command, **options))
    return made.messages[-1]


def boards(wire):
    return [message for message in wire.channel.seen_by() if message.attachments]


async def test_dames_goes_on_after_a_silence_and_a_restart_with_no_clock(wire):
    snapshot = await wire.open("dames")
    assert (snapshot.table.club_id, snapshot.risk[:3]) == (None, (False, 0, False))
    for wait in (0, SILENCE, 5 * 86400, None):
        if wait is None:
            await wire.stop()
            await wire.start()
        await wire.wait(wait or 0)
        await wire.move()
        assert await wire.board_is_current()
        assert "⏱" not in wire.channel.board.content
    assert len([line for line in await wire.record() if "!" not in line]) == 4
    assert len(boards(wire)) == 1
    assert {request.status for request in wire.discord.requests} <= {200, 204}


async def test_a_robot_s_reply_reaches_the_board_through_the_click_that_it_answers(wire):
    await wire.open("dames", wire.alice, opponents="robots", level=1)
    for _ in range(2):
        await wire.wait(SILENCE)
        await wire.move()
        assert await wire.mover() is wire.alice
        assert await wire.board_is_current()
    assert len(boards(wire)) == 1


async def test_a_move_from_a_hand_edits_the_board_or_after_a_silence_posts_it_anew(wire):
    await wire.open("ecarte")
    await wire.wait(SILENCE)
    first = wire.channel.board
    for user in (wire.alice, wire.bob):
        await press(wire, user, first, "hand")
    await wire.move()
    assert boards(wire) == [first]
    assert await wire.board_is_current()

    await wire.wait(SILENCE)
    await wire.move()
    assert boards(wire) == [first, wire.channel.board]
    assert await wire.board_is_current()
    await press(wire, wire.eve, first, "refresh")
    assert boards(wire) == [wire.channel.board]
    assert first.controls[0]["url"].endswith(f"/{wire.channel.board.id}")


async def test_whatever_is_clicked_all_that_others_see_is_the_spectator_s_board(wire):
    public, wanted = [], set()
    await wire.open("piquet")
    wire.discord.on_show = lambda m: m.reader or public.append((m.content, m.alt))
    for step in range(6):
        snapshot, mover = await wire.snapshot(), await wire.mover()
        board = table_pages.board(snapshot)
        wanted.add((board.text, board.picture.alt))
        wire.advance(SILENCE * (step % 2))
        refused = await press(wire, wire.eve, wire.channel.board, "hand")
        assert not refused.messages[-1].attachments
        for command in ("hand", "table", "mygames"):
            await say(wire, wire.alice, command)
        hand = (await press(wire, mover, wire.channel.board, "hand")).messages[-1]
        assert hand.reader is mover
        assert hand.alt != board.picture.alt
        wire.advance(SILENCE * (step % 3 == 0))
        if step % 2:
            await wire.move()
        else:
            await say(wire, mover, "move", move=snapshot.match.legal(snapshot.seat_of(mover.id))[0])
        assert await wire.board_is_current()
    board = table_pages.board(await wire.snapshot())
    assert len(set(public)) > 2
    calls = {(f"<@{each.id}> 🔔 **Piquet**: your turn!", "") for each in (wire.alice, wire.bob)}
    assert set(public) <= wanted | calls | {(board.text, board.picture.alt)}


async def test_whoever_lingers_is_called_once_and_the_call_goes_with_their_move(wire):
    await wire.open("dames")
    await wire.move()
    late = await wire.mover()
    for _ in range(2):
        await wire.wait(30)
    (call,) = wire.channel.pings(late)
    await wire.move()
    assert call.deleted

    await wire.wait(30)
    await wire.wait(SILENCE)
    await wire.move()
    stuck, board = wire.channel.seen_by()  # its token has run out, so the board goes below it
    assert (stuck.mentioned, board.mentioned) == ({wire.alice.id, wire.bob.id} - {late.id}, set())
    assert await wire.board_is_current()


async def test_what_changed_with_no_token_at_hand_shows_at_anyone_s_tap(wire):
    snapshot = await wire.open("carres")
    board = wire.channel.board
    await wire.wait(SILENCE)
    await wire.store.close_early(snapshot.table.id)
    await wire.settle()
    assert not await wire.board_is_current()
    await press(wire, wire.eve, board, "more")
    assert board.control("rematch")


async def test_a_token_that_discord_has_dropped_early_gives_way_to_a_new_board(wire):
    await wire.open("ecarte")
    first, mover = wire.channel.board, await wire.mover()
    await press(wire, mover, first, "hand")
    for made in wire.discord.interactions.values():
        made.dated -= SILENCE
    await wire.move()
    assert boards(wire) == [first, wire.channel.board]
    assert await wire.board_is_current()


async def test_a_token_that_has_had_its_follow_ups_gives_way_to_another(wire):
    await wire.open("dames")
    spent = await wire.move()
    spent.follow_ups = 5
    await wire.wait(30)
    assert [each.status for each in wire.discord.asked("POST", f"*/{spent.token}")] == [400]
    assert len(wire.channel.pings(await wire.mover())) == 1


async def test_leaving_from_a_private_page_ends_the_board_and_a_rematch_follows(wire):
    await wire.open("dames")
    await wire.move(), await wire.move()
    await wire.wait(SILENCE)
    await press(wire, wire.alice, await say(wire, wire.alice, "leave"), "quit")
    ended = wire.channel.board
    for user in (wire.bob, wire.alice):
        await press(wire, user, ended, "rematch")
    assert wire.channel.board.table != ended.table
    assert (await wire.snapshot()).playing
    assert await wire.board_is_current()


async def test_a_friend_with_no_commands_can_bring_the_board_down_and_reach_his_data(wire):
    await wire.open("dames")
    first = wire.channel.board
    more = (await press(wire, wire.bob, first, "more")).messages[-1]
    await press(wire, wire.bob, more, "table")
    assert (first.deleted, len(boards(wire))) == (True, 1)
    await press(wire, wire.bob, more, "settings")
    assert more.control("erase")


async def test_commands_there_reach_no_table_elsewhere_and_publish_no_list(wire):
    await say(wire, wire.alice, "play", wire.home, game="dames")
    assert "at no table in this conversation" in (await say(wire, wire.alice, "leave")).content
    assert (await say(wire, wire.alice, "mygames")).reader is wire.alice
    assert "no clock" in (await say(wire, wire.alice, "play", game="dames", pace="live")).content
    assert "just for fun" in (await say(wire, wire.alice, "play", game="dames", stake=5)).content
    assert wire.channel.seen_by() == []
    for user in (wire.alice, wire.eve):  # a table that nobody finishes blocks no other
        user.installed = True
        await say(wire, user, "play", game="dames")
    assert len(boards(wire)) == 2


async def test_a_server_without_the_bot_has_no_club_and_may_keep_apps_private(wire):
    wire.channel = wire.discord.server(has_bot=False).channel()
    wire.alice.external_apps = False
    assert "Use External Apps" in (await say(wire, wire.alice, "play", game="dames")).content
    assert "not one of its members" in (await say(wire, wire.bob, "play", game="dames")).content
    wire.alice.external_apps, wire.bob.external_apps = True, False
    assert (await wire.open("dames")).table.club_id is None
    board = wire.channel.board
    assert (await say(wire, wire.alice, "mygames")).reader is wire.alice
    wire.bob.installed = True
    assert (await say(wire, wire.bob, "table")).reader is wire.bob
    await wire.move(), await wire.move()
    assert boards(wire) == [board]
    assert await wire.board_is_current()


async def test_no_token_is_stored_and_the_game_goes_with_its_last_player(wire):
    await wire.open("dames")
    await wire.move(), await wire.move()
    async with wire.storage.reading() as db:
        rows = [list(await db.execute(select(each))) for each in schema.metadata.tables.values()]
    assert str(wire.channel.id) in repr(rows)
    assert "interaction-token" not in repr(rows)
    _, copy = await privacy.my_data(wire.storage, wire.bob.id, 10**7)
    assert str(wire.channel.id) in json.dumps(json.loads(copy))
    stores = wire.services.members, wire.store, wire.services.tournaments
    for user, left in ((wire.alice, 1), (wire.bob, 0)):
        await privacy.erase(*stores, user.id, wire.bot.publisher.jobs.settled)
        async with wire.storage.reading() as db:
            assert await db.scalar(select(func.count()).select_from(schema.tables)) == left


async def test_commands_follow_the_portal_s_switch_at_the_next_start(wire):
    def offered(channel):
        return {c["name"] for c in wire.discord.commands if wire.alice.is_offered(c, channel)}

    assert {"play", "hand", "Challenge"} <= offered(wire.channel)
    assert not {"jetons", "admin", "tournament", "ranking", "Profile"} & offered(wire.channel)
    assert {"jetons", "Challenge", "Profile"} <= offered(wire.home)
    assert not {"Challenge", "Profile"} & offered(wire.alice.dm)
    await wire.stop()
    wire.discord.application.clear()
    await wire.start()
    assert offered(wire.channel) == set()
    assert {"play", "Challenge"} <= offered(wire.home)


async def test_a_newcomer_takes_a_robot_s_seat_and_is_promised_no_dm(wire):
    await wire.open("ecarte", wire.alice, opponents="robots", level=1)
    more = await press(wire, wire.eve, wire.channel.board, "more")
    choice = (await press(wire, wire.eve, more.shown[-1], "seats")).shown[-1]
    assert "DM" not in choice.content
    await press(wire, wire.eve, choice, "claim")
    await press(wire, wire.alice, wire.channel.board, "claim_yes")
    assert set((await wire.snapshot()).names) == {"Alice", "Eve"}
    assert wire.eve.dm.seen_by() == []
