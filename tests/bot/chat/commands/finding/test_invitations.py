"""Friends who play from different places, and seats that change hands, as members meet them."""

import pytest

from tests.support.scenarios.guests import code_in, press
from tests.support.scenarios.moderation import let_in
from tests.support.wire import Wire


@pytest.fixture
async def wire(database_url):
    def second_server(wire):
        wire.abroad = wire.discord.server().channel()
        wire.emma = wire.discord.user("Emma", locale="fr", manager=True)

    async with Wire.running(database_url, second_server) as running:
        yield running


async def slash(wire, user, place, command, **options):
    await wire.settle(made := user.slash(place, command, **options))
    return made


async def test_piquet_between_two_servers_each_in_their_own_place_and_language(wire):
    await slash(wire, wire.alice, wire.channel, "play", game="piquet", stake=50)
    code = code_in(await press(wire, wire.alice, wire.channel, "invite"))
    made = await slash(wire, wire.emma, wire.abroad, "join", code=code)
    assert all(each.reader for each in made.shown), "or the channel could read the code"
    assert "My hand" in repr(wire.channel.board.components)
    assert "Ma main" in repr(wire.abroad.board.components)
    for _ in range(3):
        await wire.move()
    await slash(wire, wire.alice, wire.channel, "leave")
    await press(wire, wire.alice, wire.channel, "quit")
    assert "Emma" in wire.abroad.board.content.split("🏆")[1]
    await press(wire, wire.emma, wire.abroad, "rematch")
    assert wire.channel.board.pinged == {wire.alice.id}
    await press(wire, wire.alice, wire.channel, "join")
    assert (await wire.snapshot(wire.abroad)).playing
    await slash(wire, wire.alice, wire.channel, "leave")
    await press(wire, wire.alice, wire.channel, "quit")
    await press(wire, wire.alice, wire.channel, "rematch")
    for verb in ("stand", "rematch", "rematch"):  # she declines, thinks again, reads the terms
        await press(wire, wire.emma, wire.abroad, verb)
    assert (await wire.snapshot(wire.abroad)).playing
    assert await wire.balance(wire.alice) == 1000


async def test_two_friends_play_from_their_dms(wire):
    alice, bob = wire.alice, wire.bob
    code = code_in(await slash(wire, alice, alice.dm, "play", game="dames", opponents="friend"))
    await slash(wire, bob, bob.dm, "join", code=code)
    mover = await wire.mover(bob.dm)
    await wire.move(channel=mover.dm)
    assert [bool(each.dm.board.offered("tap", "pick")) for each in (alice, bob)] == [
        mover is not alice,
        mover is not bob,
    ]
    await slash(wire, alice, alice.dm, "play", game="dames")
    assert (await wire.snapshot(alice.dm)).has_robots


async def test_a_closed_lobby_offers_pings_only_where_there_is_a_server(wire):
    alice, bob = wire.alice, wire.bob
    asked = await slash(wire, alice, wire.channel, "play", game="whist", opponents="friend")
    await slash(wire, bob, bob.dm, "join", code=code_in(asked))
    there, in_dm = wire.channel.board, bob.dm.board
    await press(wire, alice, wire.channel, "stand")
    assert (bool(there.control("ping")), in_dm.controls) == (True, [])


async def test_a_guest_whose_channel_is_taken_gets_a_thread_and_can_leave_it(wire):
    await slash(wire, wire.emma, wire.abroad, "play", game="dames")
    code = code_in(
        await slash(wire, wire.alice, wire.channel, "play", game="whist", opponents="friend")
    )
    await let_in(wire.emma, wire.abroad, "nobody")
    made = await slash(wire, wire.emma, wire.abroad, "join", code=code)
    assert "extérieur" in await made.words()
    assert wire.abroad.server.channels == [wire.abroad]
    await let_in(wire.emma, wire.abroad, "guests")
    await slash(wire, wire.emma, wire.abroad, "join", code=code)
    _, thread = wire.abroad.server.channels
    assert thread.board.table == wire.channel.board.table
    assert "Emma · guest" in wire.channel.board.content
    await press(wire, wire.emma, thread, "stand")
    assert thread.board is None
    assert "Emma" not in wire.channel.board.content


async def test_a_code_shows_a_member_the_stake_before_it_binds_them(wire):
    await slash(wire, wire.alice, wire.channel, "play", game="dames", stake=50)
    code = code_in(await press(wire, wire.alice, wire.channel, "invite"))
    assert "50" in await (await slash(wire, wire.bob, wire.channel, "join", code=code)).words()
    assert await wire.balance(wire.bob) == 1000
    await press(wire, wire.bob, wire.channel, "take_up")
    assert await wire.balance(wire.bob) == 950


async def test_a_guest_s_admin_takes_the_table_off_their_server_and_no_further(wire):
    code = code_in(
        await slash(wire, wire.alice, wire.channel, "play", game="dames", opponents="friend")
    )
    await slash(wire, wire.emma, wire.abroad, "join", code=code)
    await slash(wire, wire.emma, wire.abroad, "admin end")
    await press(wire, wire.emma, wire.abroad, "end")
    assert (wire.abroad.board, (await wire.snapshot()).playing) == (None, True)


async def test_a_leaver_s_hand_goes_to_the_newcomer_and_no_longer_to_them(wire):
    alice, bob, here = wire.alice, wire.bob, wire.channel
    chloe, dan = wire.discord.user("Chloé"), wire.discord.user("Dan")
    await wire.open("mistigri", alice, bob, chloe, stake=0)
    await slash(wire, chloe, here, "leave")
    await press(wire, chloe, here, "quit")
    await press(wire, chloe, here, "offer_seat")
    await press(wire, dan, here, "seats")
    await press(wire, dan, here, "claim")
    assert "would no longer be rated" in here.board.content
    await press(wire, alice, here, "claim_yes")
    assert dan.dm.seen_by() == []
    await press(wire, bob, bob.dm, "claim_yes")
    assert "Dan joins the game" in dan.dm.board.content
    assert chloe.dm.seen_by() == []
    assert "not playing" in await (await press(wire, chloe, here, "hand")).words()
