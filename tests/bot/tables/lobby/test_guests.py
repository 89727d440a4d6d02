"""Codes, and players who sit at a table from elsewhere."""

import asyncio
import json
from dataclasses import replace

import pytest
from sqlalchemy import select

from bot.club import servers
from bot.club.moderation import Moderation
from bot.members import privacy
from bot.tables import lost_places, rematches
from bot.tables.lobby import codes, seating, settings, vacancy
from bot.tables.terms import NewTerms
from data import schema
from data.club import bans, departures
from data.members import blocks
from data.models.tables import NOWHERE, Place, Status
from games.core import Refusal
from tests.support.hall import ALICE, BOB, CHLOE, DAN, GUILD, refused
from tests.support.scenarios.guests import everything
from tests.support.scenarios.moderation import erase

OTHER = GUILD + 2**22
ABROAD, DM = Place(OTHER, 7001), Place(None, 7002)


async def invite(hall, table, host=ALICE):
    return (await hall.do(table, codes.give, host)).table.code


async def come(hall, code, person, place, seen=None, **more):
    table = await codes.look_up(hall.storage, person, code)
    return await hall.do(table, codes.take_up, person, code, place, seen, **more)


async def set_up(hall, guild_id, **chosen):
    await servers.change(hall.store, guild_id, lambda server: replace(server, **chosen))


@pytest.mark.parametrize(
    "pasted",
    [
        "7KQ2-M9XD-4T01",
        "7kq2m9xd4t01",
        " 7KQ2 M9XD 4T01\n",
        "`7KQ2-M9XD-4T01`.",
        "« 7KQ2–M9XD–4TOl »",
        "||**7KQ2-M9XD-4T01**||",
        "７ＫＱ２-M9XD-\u200b4T01",
        "/rejoindre code:7KQ2-M9XD-4T01",
        "/join code: 7kq2 m9xd 4t01",
        "Viens jouer ce soir : `/rejoindre code:7KQ2-M9XD-4T01` (je répète : 7kq2-m9xd-4t01)",
    ],
)
def test_a_code_is_read_as_people_paste_it(pasted):
    assert codes.read(pasted) == "7KQ2M9XD4T01"


@pytest.mark.parametrize(
    ("pasted", "key"),
    [
        ("", "not_a_code"),
        ("7KQ2-M9XD", "not_a_code"),
        ("7KQ2-M9XD-4T01X", "not_a_code"),
        ("7KQ2-M9XD-4TÉ1", "not_a_code"),
        ("7KQ2-M9XD-4T01 " * 1000, "not_a_code"),
        ("7KQ2-M9XD-4T01 ou 7KQ2-M9XD-4T02", "several_codes"),
    ],
    ids=range(6),
)
def test_what_is_not_one_code_is_refused(pasted, key):
    with pytest.raises(Refusal) as refusal:
        codes.read(pasted)
    assert refusal.value.key == f"guests.{key}"


async def test_a_code_is_the_host_s_to_give_and_withdraw_and_it_expires(hall):
    table = await hall.lobby("whist")
    await hall.join(table, BOB)
    async with refused("tables.opener_only"):
        await invite(hall, table, BOB)
    first = await invite(hall, table)
    assert await invite(hall, table) == first
    await come(hall, first, CHLOE, ABROAD)
    await hall.do(table, codes.withdraw, ALICE)
    async with refused("guests.dead_code"):
        await come(hall, first, DAN, DM)
    async with refused("guests.needs_code"):
        await hall.join(table, replace(DAN, channel_id=ABROAD.channel_id))
    second = await invite(hall, table)
    assert second != first
    await hall.do(table, settings.change, ALICE, "pace", "daily")
    await hall.wait(20 * 60)
    assert (await hall.read(table)).table.status is Status.LOBBY
    async with refused("guests.dead_code"):
        await come(hall, second, DAN, DM)


async def test_guessing_is_throttled_even_for_the_right_code(hall):
    code = await invite(hall, await hall.lobby("dames"))
    for _ in range(10):
        async with refused("guests.dead_code"):
            await come(hall, "0" * 12, BOB, DM)
    async with refused("guests.too_many_tries"):
        await come(hall, code, BOB, DM)
    hall.now += 60
    assert (await come(hall, code, BOB, DM)).playing


@pytest.mark.parametrize("place", [ABROAD, DM])
async def test_a_guest_s_game_moves_no_jeton_or_rating_and_counts_where_they_are(hall, place):
    table = await hall.lobby("ecarte", stake=50)
    await come(hall, await invite(hall, table), BOB, place)
    over = (await hall.leave(table, ALICE)).table
    assert [player.rating for player in over.players] == [None, None]
    assert await hall.balances(ALICE) == [1000]
    history = hall.services.history
    assert await history.career(GUILD, BOB.id, BOB.id, 5) == (None, [], [])
    assert (await history.career(place.guild_id or 0, BOB.id, BOB.id, 5))[1][0].wins == 1
    assert [each.table_id for each in await history.finished(place, BOB.id, "", 5, 0)] == [table]
    async with hall.storage.reading() as db:
        assert str(BOB.id) not in list(await db.scalars(select(schema.accounts.c.owner)))


async def test_those_who_sat_down_for_a_stake_must_agree_to_play_without(hall):
    table = await hall.lobby("mistigri", players=3)
    await hall.join(table, BOB)
    assert (await hall.read(table)).risk.rated
    tx = await come(hall, await invite(hall, table), CHLOE, ABROAD)
    assert (tx.table.awaited, tx.risk.jetons, tx.risk.rated) == ([BOB.id], 0, False)
    for setting, value in (("rated", ""), ("counters", ""), ("stake", "5")):
        async with refused("guests.no_stake"):
            await hall.do(table, settings.change, ALICE, setting, value)
    tx = await hall.leave(table, CHLOE)
    assert (len(tx.table.displays), tx.risk.jetons, tx.risk.rated) == (1, 0, False)


async def test_a_member_in_another_channel_sees_the_stake_first_and_plays_for_it(hall):
    table, next_door = await hall.lobby("dames", stake=50), Place(GUILD, 7003)
    code = await invite(hall, table)
    with pytest.raises(NewTerms):
        await come(hall, code, BOB, next_door)
    tx = await come(hall, code, BOB, next_door, (await hall.read(table)).terms.mark)
    assert tx.rated
    assert await hall.balances(ALICE, BOB) == [950, 950]


async def test_nothing_is_at_risk_with_a_player_in_a_private_thread(hall):
    table = await hall.lobby("dames", stake=50)
    tx = await come(hall, await invite(hall, table), BOB, Place(GUILD, 7003, 1), private=True)
    assert (tx.rated, await hall.balances(ALICE)) == (False, [1000])


@pytest.mark.parametrize(
    ("server", "chosen", "key"),
    [
        (GUILD, {"guests": False}, "guests.not_there"),
        (OTHER, {"guests": False}, "guests.not_here"),
        (OTHER, {"channels": [5]}, "tables.elsewhere"),
        (OTHER, {"casino": False}, "tables.casino_closed"),
        (OTHER, {"casino_role": 5}, "tables.casino_role"),
        (GUILD, {"casino_role": 5}, "guests.not_admitted"),
        (GUILD, {"casino_channels": [5]}, "guests.not_admitted"),
    ],
)
async def test_both_servers_limits_hold(hall, server, chosen, key):
    table = await hall.lobby("roulette", waits=True)
    code = await invite(hall, table)
    await set_up(hall, server, **chosen)
    async with refused(key):
        await come(hall, code, BOB, ABROAD)
    assert len((await hall.read(table)).table.displays) == 1


async def test_a_guest_is_cashed_out_when_their_own_server_closes_its_casino(hall):
    table = await hall.lobby("roulette", players=2)
    await come(hall, await invite(hall, table), BOB, ABROAD)
    await set_up(hall, OTHER, casino=False)
    snapshot = await hall.read(table)
    assert snapshot.table.players[snapshot.seat_of(BOB.id)].exit_reason == "closed"


async def test_both_servers_bans_hold_and_the_host_s_block(hall):
    code = await invite(hall, await hall.lobby("dames"))
    async with hall.storage.writing() as db:
        await bans.add(db, GUILD, BOB.id, hall.now + 60)
        await bans.add(db, OTHER, CHLOE.id, hall.now + 60)
        await blocks.add(db, ALICE.id, DAN.id, DAN.name)
    for person, place, key in (
        (BOB, DM, "guests.not_admitted"),
        (BOB, ABROAD, "guests.not_admitted"),
        (CHLOE, ABROAD, "tables.banned"),
        (DAN, DM, "tables.no_seat"),
    ):
        async with refused(key):
            await come(hall, code, person, place)


async def test_a_banned_member_does_not_come_back_to_a_server_through_a_friend_s_board(hall):
    async with hall.storage.writing() as db:
        await bans.add(db, OTHER, CHLOE.id, hall.now + 60)
    hers = await invite(hall, await hall.lobby("whist", CHLOE, DM, waits=True), CHLOE)
    async with refused("guests.not_shown_here"):
        await come(hall, hers, BOB, ABROAD)
    table = await hall.lobby("whist")
    await come(hall, code := await invite(hall, table), BOB, ABROAD)
    async with refused("guests.not_admitted"):
        await come(hall, code, CHLOE, DM)
    async with refused("guests.not_admitted"):
        await hall.join(table, CHLOE)


async def test_a_guest_s_seat_at_a_rematch_of_free_text_is_not_for_a_stranger(hall):
    table = await hall.lobby("pendu", waits=True)
    await come(hall, await invite(hall, table), BOB, ABROAD)
    await hall.store.close_early(table)
    last = await hall.read(table)
    left = await hall.leave((await rematches.take_up(hall.store, last, ALICE)).table.id, BOB)
    seen, there = left.terms.mark, ABROAD.channel_id
    async with refused("guests.needs_code"):
        await rematches.take_up(hall.store, last, replace(DAN, channel_id=there), seen)
    assert (await rematches.take_up(hall.store, last, replace(BOB, channel_id=there), seen)).playing


async def test_a_lobby_in_a_dm_waits_and_closes_behind_its_host(hall):
    table = await hall.lobby("whist", place=Place(None, 7000), waits=True)
    tx = await come(hall, await invite(hall, table), BOB, DM)
    assert [(d.place, d.reader) for d in tx.table.displays[1:]] == [(DM, BOB.id)]
    assert (await hall.leave(table, ALICE)).table.status is Status.CANCELLED


async def test_a_rematch_is_shown_in_each_place_and_names_no_other_server_s_table(hall):
    table = await hall.lobby("ecarte")
    await come(hall, await invite(hall, table), BOB, ABROAD)
    last, bob = await hall.leave(table, ALICE), replace(BOB, channel_id=ABROAD.channel_id)
    blocker = await hall.lobby("dames", CHLOE, last.table.displays[0].place)
    async with refused("guests.busy_elsewhere"):
        await rematches.take_up(hall.store, last, bob)
    await hall.leave(blocker, CHLOE)
    await rematches.take_up(hall.store, last, bob)
    again = await rematches.take_up(hall.store, last, ALICE)
    assert (again.playing, again.rated, again.table.displays) == (True, False, last.table.displays)
    assert again.table.place_of(BOB.id) == ABROAD


async def test_a_leaver_s_seat_at_the_rematch_is_anyone_s(hall):
    table, _ = await hall.open("mistigri", ALICE, BOB, CHLOE, stake=0)
    await hall.leave(table, CHLOE)
    await hall.store.close_early(table)
    last = await hall.read(table)
    again = await rematches.take_up(hall.store, last, ALICE)
    assert sorted(again.names) == ["Alice", "Bob"]
    await rematches.take_up(hall.store, last, replace(DAN, channel_id=1))
    assert sorted((await rematches.take_up(hall.store, last, BOB)).names) == ["Alice", "Bob", "Dan"]
    assert (await hall.read(again.table.id)).playing


async def test_the_host_s_menu_frees_a_guest_s_seat_without_their_id(hall):
    table = await hall.lobby("whist")
    tx = await come(hall, await invite(hall, table), BOB, ABROAD)
    handle = seating.handle(tx.table, tx.table.players[1])
    assert str(BOB.id) not in handle
    assert (await hall.do(table, settings.change, ALICE, "remove", handle)).names == ("Alice",)


async def test_a_server_that_the_bot_has_left_is_forgotten_at_others_tables(hall):
    table = await hall.lobby("ecarte")
    await come(hall, await invite(hall, table), BOB, ABROAD)
    await lost_places.lose_place(hall.store, OTHER)
    assert (await hall.read(table)).table.place_of(BOB.id) == NOWHERE
    await hall.leave(table, BOB)
    table = await hall.lobby("ecarte")
    await come(hall, await invite(hall, table), BOB, ABROAD)
    await hall.leave(table, BOB)
    async with hall.storage.writing() as db:
        await departures.purge(db, OTHER, 100)
    assert str(OTHER) not in await everything(hall)
    assert (await hall.read(table)).outcome.winners


async def test_a_guest_s_copy_has_nothing_of_the_host_and_erasure_leaves_the_host_the_game(hall):
    table, dm = await hall.lobby("ecarte"), Place(None, 2**60)
    await come(hall, code := await invite(hall, table), BOB, dm)
    copy = (await privacy.my_data(hall.storage, BOB.id, 10**6))[1].decode()
    assert json.loads(copy)["tables"][0]["channel_id"] == str(dm.channel_id)
    assert [each for each in (str(GUILD), str(ALICE.id), code) if each in copy] == []
    await erase(hall, BOB)
    stored = await everything(hall)
    assert [each for each in (str(BOB.id), "Bob", str(dm.channel_id)) if each in stored] == []
    assert (await hall.read(table)).outcome.winners


async def test_no_stranger_is_sent_to_the_seat_kept_for_a_friend(hall):
    table = await hall.lobby("dames", waits=True)
    assert vacancy.vacancy_of(await hall.read(table)) is None
    assert vacancy.vacancy_of(await hall.do(table, codes.withdraw, ALICE))


async def test_a_guest_s_moderators_have_a_say_over_their_own_members_only(hall):
    table = await hall.lobby("whist")
    await come(hall, await invite(hall, table), BOB, ABROAD)
    acting = Moderation(hall.store, hall.services.rosters, OTHER, DAN)
    await acting.ban(ALICE, 60)
    assert (await hall.read(table)).names == ("Alice", "Bob")
    await acting.ban(BOB, 60)
    assert (await hall.read(table)).names == ("Alice",)


async def test_two_friends_who_take_the_last_seat_at_once_get_one_seat(hall):
    code = await invite(hall, table := await hall.lobby("dames"))
    tries = come(hall, code, BOB, ABROAD), come(hall, code, CHLOE, DM)
    ended = await asyncio.gather(*tries, return_exceptions=True)
    assert [each.key for each in ended if isinstance(each, Refusal)] == ["tables.already_started"]
    assert len((await hall.read(table)).table.displays) == 2
