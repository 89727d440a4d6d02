"""Threads, permissions and deleted messages, as Discord has them."""

import pytest

from bot.chat.delivery.publisher import BURIED


async def test_a_private_thread_must_have_the_bot_in_it(wire):
    thread = wire.server.channel("entre nous", wire.channel, private=True, joined=False)
    refused = wire.alice.slash(thread, "play", game="dames")
    assert "Mention me" in await refused.words()
    assert thread.board is None
    thread.joined = True
    await wire.open("dames", channel=thread, pace="daily")
    assert thread.pings(wire.alice) or thread.pings(wire.bob)


async def test_a_game_goes_on_in_a_thread_that_was_archived(wire):
    thread = wire.server.channel("dames", wire.channel)
    await wire.open("ecarte", channel=thread, pace="daily")
    thread.archived = True
    await wire.move(channel=thread)  # from the hand in their DMs
    assert not thread.archived
    assert await wire.board_is_current(thread)
    assert len([each for each in thread.seen_by() if each.attachments]) == 1


@pytest.mark.parametrize(
    ("right", "name"),
    [
        ("view_channel", "View Channel"),
        ("send_messages", "Send Messages"),
        ("attach_files", "Attach Files"),
    ],
)
async def test_a_missing_permission_is_named_before_any_table_opens(wire, right, name):
    channel = wire.server.channel(denied=(right,))
    assert name in await wire.alice.slash(channel, "play", game="dames").words()
    assert channel.board is None


async def test_a_tournament_s_match_gets_a_thread_with_both_players_called(wire):
    channel = wire.server.channel()
    users = [wire.alice, wire.bob, wire.discord.user("Chloé"), wire.discord.user("Dan")]

    async def settle(made):
        await wire.settle(made)
        await wire.bot.event_publisher.jobs.idle()
        await wire.settle()

    await settle(wire.alice.slash(channel, "tournament", game="dames"))
    for user in users:
        await settle(user.click(channel.board, channel.board.control("enter")))
    await settle(wire.alice.click(channel.board, channel.board.control("begin")))
    threads = [each for each in wire.server.channels if each.parent is channel]
    assert [len(thread.board.pinged) for thread in threads] == [2, 2]


async def test_a_board_deleted_after_a_restart_comes_back(wire):
    await wire.open("dames", pace="free")
    await wire.stop()
    await wire.start()
    await wire.wait(11)
    wire.discord.delete(wire.channel.board)
    await wire.discord.until(lambda: wire.channel.board)
    assert await wire.board_is_current()


async def test_a_board_buried_after_a_restart_is_brought_down(wire):
    await wire.open("ecarte", pace="free")
    await wire.wait(11)
    await wire.stop()
    await wire.start()
    old = wire.channel.board
    for _ in range(BURIED):
        wire.bot.publisher.saw_message(wire.channel.id, wire.discord.new_id())
    await wire.move()
    assert old.deleted
    assert await wire.board_is_current()


async def test_other_deleted_messages_cost_no_query(wire, monkeypatch):
    await wire.open("dames")
    with monkeypatch.context() as patch:
        patch.setattr(wire.storage, "reading", lambda **_: pytest.fail("the database was read"))
        for channel in (wire.channel, wire.new_channel()):
            await wire.bot.publisher.saw_deletion(channel.id, wire.discord.new_id().__eq__)


async def test_a_stake_is_refused_in_a_private_thread(wire):
    thread = wire.server.channel("entre nous", wire.channel, private=True)
    refused = wire.alice.slash(thread, "play", game="dames", stake=50)
    assert "Nothing is staked or rated in a private thread" in await refused.words()
    assert thread.board is None
