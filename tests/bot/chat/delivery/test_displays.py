"""One table, shown in two servers and a DM."""

from types import SimpleNamespace

import pytest

from bot.chat.pages.table import board as pages
from bot.tables import displays
from bot.tables.lobby import seating
from bot.tables.snapshot import Person
from data.models.settings import Member
from data.models.tables import Place
from tests.support.hall import refused
from tests.support.wire import Wire


def place(channel):
    return Place(channel.server and channel.server.id, channel.id)


@pytest.fixture
async def shown(database_url):
    """Alice opened écarté at home, and has it in her DM too. Bob sat down in another server."""

    def two_servers(wire):
        wire.abroad = wire.discord.server().channel()

    async with Wire.running(database_url, two_servers) as wire:
        await wire.settle(
            wire.alice.slash(wire.channel, "play", game="ecarte", pace="daily", stake=50)
        )
        table = wire.channel.board.table
        async with wire.store.changing(table) as tx:
            await seating.join_from(tx, Person(wire.bob.id, "Bob", "en"), place(wire.abroad), None)
            await displays.add(tx, place(wire.alice.dm), reader=wire.alice.id)
        await wire.settle()
        yield wire


async def delete(wire, channel):
    await wire.bot.on_guild_channel_delete(SimpleNamespace(id=channel.id, guild=channel.server))
    await wire.settle()


def looks(message):
    return message.content, message.alt


async def check_audiences(wire, *channels):
    snapshot = await wire.snapshot(channels[0])
    board, own = pages.board(snapshot), pages.panel(snapshot, Member(wire.alice.id), "en")
    assert board.picture.alt != own.picture.alt
    assert [looks(each.board) for each in channels] == [(board.text, board.picture.alt)] * len(
        channels
    )
    hands = [each for each in wire.alice.dm.seen_by() if each.attachments]
    assert looks(hands[-1]) == (own.text, own.picture.alt)


async def test_each_display_shows_what_its_audience_may_see(shown):
    for _ in range(4):
        await check_audiences(shown, shown.channel, shown.abroad)
        await shown.move()
    assert shown.channel.pings(shown.alice)
    assert shown.channel.pings(shown.bob) == []
    assert shown.abroad.pings(shown.bob)
    assert shown.abroad.pings(shown.alice) == []
    assert await shown.balance(shown.bob) == 1000, "a guest from outside plays for fun"


@pytest.mark.parametrize("lost", ["channel", "abroad"])
async def test_the_table_goes_on_when_one_of_them_is_deleted(shown, lost):
    gone, kept = (shown.channel, shown.abroad)[:: 1 if lost == "channel" else -1]
    await delete(shown, gone)
    since = len(shown.discord.requests)
    for _ in range(4):
        await shown.move(channel=kept)
        await check_audiences(shown, kept)
    there = shown.discord.asked(path=f"/channels/{gone.id}/*", since=since)
    assert {each.method for each in there} <= {"DELETE"}, "the notice that was standing there"
    stays, stranded = (shown.bob, shown.alice)[:: 1 if lost == "channel" else -1]
    assert kept.pings(stays)
    assert kept.pings(stranded) == [], "which would give their id to another server"


async def test_a_display_for_all_in_a_dm_shows_no_hand(shown):
    """As it would in a group DM, which has no server either."""
    group = shown.discord.user("Chloé").dm
    async with shown.store.changing(shown.channel.board.table) as tx:
        await displays.add(tx, place(group))
    await shown.settle()
    await check_audiences(shown, shown.channel, group)


async def test_a_place_holds_one_board(shown):
    async with refused("tables.busy"), shown.store.changing(shown.channel.board.table) as tx:
        await displays.add(tx, place(shown.abroad))
