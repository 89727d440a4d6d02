"""`/find`, a lobby's card, its pings and its offer of robots, as members meet them."""

import json

import discord

from bot.club.finding import pings
from bot.core.calendar import DAY, HOUR, MINUTE
from tests.support.scenarios.guests import all_find, one_table_each
from tests.support.scenarios.moderation import let_in
from tests.support.world import control, labels, said


def having(world, verb, channel=None):
    return [message for message in world.public(channel) if control(message, verb)]


async def test_two_members_in_two_channels_meet(world):
    salon = world.guild.create_text_channel("salon")
    assert "Aucune table" in said(await world.alice.slash(world.channel, "find"))
    assert "je vous cherche" in said(await world.alice.slash(world.channel, "find", game="échecs"))
    assert "déjà une place" in said(await world.alice.slash(world.channel, "find", game="echecs"))
    assert "1 of 2: Alice" in said(await world.bob.slash(salon, "find"))
    found = await world.bob.slash(salon, "find", game="chess")
    assert f"has started in <#{world.channel.id}>" in said(found)
    assert (await world.snapshot()).rated
    assert set(await world.seated()) == {world.alice, world.bob}
    assert world.public(salon) == []
    assert "played alone" in said(await world.bob.slash(salon, "find", game="solitaire"))
    assert "takes a server" in (await world.bob.user.slash("find")).response.content


async def test_nothing_shows_of_a_channel_that_the_member_cannot_see(world):
    staff = world.guild.create_role("staff")
    rights = {
        world.guild.default_role: discord.PermissionOverwrite(view_channel=False),
        staff: discord.PermissionOverwrite(view_channel=True),
    }
    hidden = world.guild.create_text_channel("staff", overwrites=rights)
    world.env.backend.get_channel(hidden.id).overwrites += [
        type(world.env.backend.get_channel(hidden.id).overwrites[0])(world.bot.user.id, 1, 1024, 0)
    ]
    eve, fay = (world.member(name, roles=[staff]) for name in ("Eve", "Fay"))
    for member in (world.dan, fay):
        await pings.ask(world.storage, world.guild.id, member.id, "dames")
    await eve.slash(hidden, "play", game="dames")
    assert [user.id for user in having(world, "unping", hidden)[0].mentions] == [fay.id]
    await eve.slash(hidden, "tournament", game="echecs")
    await eve.slash(hidden, "duplicate", game="yams")
    assert "No table" in said(await world.bob.slash(world.channel, "find"))
    page = (await fay.slash(world.channel, "find")).response.message
    assert labels(page)[:3] == ["1 · Draughts", "2 · 🏆 Chess", "3 · Yams"]
    await world.press(fay, page, "enter")
    assert [
        each.name for each in (await world.services.tournaments.running(world.guild.id))[0].entrants
    ][-1] == "Fay"
    await world.bob.slash(world.channel, "find", game="dames")
    assert (await world.snapshot()).names == ("Bob",)
    assert [user.id for user in having(world, "unping")[0].mentions] == [world.dan.id]


async def test_play_points_to_a_fitting_table_and_a_stake_is_shown_before_it_binds(world):
    salon = world.guild.create_text_channel("salon")
    await world.alice.slash(world.channel, "play", game="dames", stake=50)
    offered = await world.bob.slash(salon, "find", game="dames")
    assert "already waiting" in said(offered)
    assert "50 jetons" in said(offered)
    pointed = await world.dan.slash(salon, "play", game="dames", pace="live", level=3)
    assert labels(pointed.response.message) == ["Join", "Open my own table"]
    await world.press(world.dan, pointed.response.message, "own_table")
    assert (await world.snapshot(salon)).table.setup.level == 3
    await world.press(world.bob, offered.response.message, "sit")
    assert (await world.snapshot()).started
    assert await world.balance(world.bob) == 950


async def test_a_lobby_in_a_thread_has_a_card_until_it_is_full(world):
    await world.alice.slash(world.channel, "play", game="yams", players=3, pace="daily")
    (card,) = having(world, "sit")
    assert "1 sur 3" in card.content.replace("\u00a0", " ")
    assert "You have a seat" in said(await world.press(world.bob, card, "sit"))
    (same,) = having(world, "sit")
    assert (same.id, "Bob" in same.content) == (card.id, True)
    await world.restart()
    assert "has started" in said(await world.press(world.dan, same, "sit"))
    assert having(world, "sit") == []


async def test_after_a_wait_the_opener_is_offered_robots_or_a_slower_pace(world):
    await world.bob.slash(world.channel, "find", game="whist")
    await world.wait(MINUTE)
    assert having(world, "fill") == []
    await world.wait(MINUTE + 5)
    (offer,) = having(world, "fill")
    assert [user.id for user in offer.mentions] == [world.bob.id]
    assert labels(offer) == ["🤖\xa0Add 3 robots", "A move a day"]
    await world.press(world.bob, offer, "daily_pace")
    await world.wait(DAY)
    await world.dan.slash(world.channel, "find", game="whist")
    (offer,) = having(world, "fill")
    assert labels(offer)[0] == "🤖\xa0Add 2 robots"
    await world.press(world.bob, offer, "fill")
    assert (await world.snapshot()).match.players == 4
    assert having(world, "fill") == []


async def test_one_who_has_waited_long_is_asked_before_a_live_game_starts(world):
    salon = world.guild.create_text_channel("salon")
    await world.dan.slash(world.channel, "find", game="dames")
    await world.wait(10 * MINUTE)
    assert "still there" in said(await world.bob.slash(salon, "find", game="dames"))
    (call,) = world.notices()
    assert ([user.id for user in call.mentions], labels(call)[0]) == ([world.dan.id], "I am here")
    await world.press(world.dan, call, "join")
    assert ((await world.snapshot()).playing, world.notices()) == (True, [])


async def test_a_ping_leads_to_the_table_and_is_undone_in_one_tap(world):
    page = (await world.bob.slash(world.channel, "find")).response.message
    await world.press(world.bob, page, "pings")
    await world.choose(world.bob, world.latest(world.bob), "ping", None, "dames")
    assert "for: Draughts" in world.latest(world.bob).content
    for opener in (world.alice, world.chloe):
        await opener.slash(world.channel, "play", game="dames")
        await world.wait(HOUR)
    (ping,) = having(world, "unping")
    assert [user.id for user in ping.mentions] == [world.bob.id]
    await world.dan.slash(world.channel, "play", game="dames")
    await world.press(world.bob, ping, "seek")
    assert set(await world.seated()) == {world.bob, world.dan}
    assert "for no game" in said(await world.press(world.bob, ping, "unping"))


async def test_a_wish_is_in_the_members_copy_and_goes_with_their_data(world):
    await world.bob.slash(world.channel, "find", game="dames")
    await world.wait(HOUR)
    page = (await world.bob.slash(world.channel, "settings")).response.message
    await world.press(world.bob, page, "my_data")
    copy = json.loads(world.picture(world.latest(world.bob)))
    assert [wish["game"] for wish in copy["pings_asked_for"]] == ["dames"]
    page = (await world.bob.slash(world.channel, "settings")).response.message
    await world.press(world.bob, page, "erase")
    await world.press(world.bob, world.latest(world.bob), "erase_now")
    await world.dan.slash(world.channel, "play", game="dames")
    assert having(world, "unping") == []


async def test_twenty_members_who_ask_at_once_make_ten_tables(wire):
    channels = [wire.server.channel(), wire.server.channel()]
    crowd = [wire.discord.user(f"Member {number}") for number in range(20)]
    await wire.settle(*all_find(crowd, channels * 10, "marelle"))
    tables = await one_table_each(wire.store, crowd)
    assert [each.playing for each in tables] == [True] * 10
    assert sum(bool(each.parent) for each in wire.server.channels) <= 9


async def test_across_servers_each_plays_at_home_and_learns_only_a_name(wire):
    theirs = wire.discord.server(name="Le cercle")
    far, emma = theirs.channel(), wire.discord.user("Emma", manager=True)
    wire.alice.manager = True
    for user, channel in ((wire.alice, wire.channel), (emma, far)):
        await let_in(user, channel, "anyone")
    await wire.settle(emma.slash(far, "play", game="yams"))  # so that her channel is taken
    await wire.settle(wire.bob.slash(wire.channel, "find", game="dames"))
    assert "open to other servers, and then unrated" in wire.channel.board.content
    await wire.settle(emma.slash(far, "find", game="dames"))
    (thread,) = (each for each in theirs.channels if each.parent)
    assert thread.board.table == wire.channel.board.table
    assert (await wire.snapshot()).playing
    await wire.wait(25)
    for channels, secrets in (
        ([wire.channel], (emma.id, theirs.id, far.id, thread.id, "cercle")),
        (theirs.channels, (wire.bob.id, wire.server.id, wire.channel.id)),
    ):
        shown = json.dumps([m.json() for each in channels for m in each.messages.values()])
        assert "Bob" in shown
        assert not [secret for secret in secrets if str(secret) in shown]
