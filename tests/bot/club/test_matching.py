"""Who is seated where by `/find`, and who is pinged."""

from dataclasses import replace

import pytest

from bot.club import servers
from bot.club.finding import pings, seekers
from bot.club.finding.seekers import Seeker
from bot.core.calendar import DAY, HOUR, MINUTE
from bot.tables import rematches
from bot.tables.lobby import codes, seating, settings, vacancy
from bot.tables.snapshot import Person
from data.club import bans
from data.members import blocks
from data.models.tables import Place, Status
from games import search
from tests.support.hall import ALICE, BOB, CHLOE, DAN, GUILD, refused
from tests.support.scenarios.moderation import moderator

EVERY_CHANNEL = range(1000)


def seeker(hall, person, channels=EVERY_CHANNEL, guild=GUILD):
    hall.channels += 1
    return Seeker(person, Place(guild, hall.channels), channels)


async def find(hall, person, game="dames", pace=None, **where):
    """The table at which they end up."""
    asking, request = (
        seeker(hall, person, **where),
        seekers.request_for(search.look_up(game), pace),
    )
    joined = await hall.services.matchmaker.seat(asking, request)
    return joined or await hall.services.matchmaker.seat_across_or_open(
        asking, asking.place, request
    )


async def listed(hall, person, **where):
    return [t.id for t in await hall.services.matchmaker.open_tables(seeker(hall, person, **where))]


async def pinged(hall, table_id, roles_of=lambda user_id: ()):
    async def look_up(user_id):
        return roles_of(user_id)

    return await pings.take_turns(hall.storage, GUILD, await hall.read(table_id), look_up)


async def write(hall, query, *arguments):
    async with hall.storage.writing() as db:
        await query(db, *arguments)


@pytest.mark.parametrize(("game", "size"), [("dames", 2), ("whist", 4), ("nain-jaune", 4)])
async def test_those_who_ask_fill_one_table_and_put_up_no_jetons(hall, game, size):
    found = [await find(hall, person, game) for person in (ALICE, BOB, CHLOE, DAN)[:size]]
    assert len({each.table.id for each in found}) == 1
    assert [each.started for each in found] == [False] * (size - 1) + [True]
    assert await hall.balances(ALICE, BOB) == [1000, 1000]
    assert await listed(hall, ALICE) == []


@pytest.mark.parametrize(
    ("game", "asked"),
    [
        ("dames", {"stake": 50}),
        ("dames", {"options": "rangs=3"}),
        ("dames", {"pace": "blitz"}),
        ("echecs", {"options": "position=8/8/8/4k3/8/8/4P3/4K3 w - - 0 1"}),
        ("nain-jaune", {}),  # its buy-in comes from the wallet
    ],
)
async def test_other_terms_are_listed_but_nobody_is_seated_on_them_unasked(hall, game, asked):
    table_id = await hall.lobby(game, **asked)
    assert await listed(hall, BOB) == [table_id]
    assert (await find(hall, BOB, game)).table.id != table_id


async def test_any_pace_will_do_unless_one_is_named_and_a_live_table_comes_first(hall):
    daily, live = await hall.lobby("yams", pace="daily"), await hall.lobby("yams", DAN)
    assert (await find(hall, BOB, "yams", "slow")).table.id not in (daily, live)
    assert (await find(hall, CHLOE, "yams")).table.id == live
    assert (await find(hall, CHLOE, "yams", "daily")).table.id == daily


@pytest.mark.parametrize(
    "asked", [{"private": True}, {"guests": (CHLOE,)}, {"place": Place(GUILD, 5, 2000)}]
)
async def test_a_table_that_is_hidden_or_meant_for_others_is_out_of_reach(hall, asked):
    table_id = await hall.lobby("whist", **asked)
    assert await listed(hall, BOB) == []
    async with refused("find.gone" if "guests" in asked else "tables.unknown"):
        mark = (await hall.read(table_id)).terms.mark
        await hall.services.matchmaker.sit(seeker(hall, BOB), table_id, mark)
    assert (await find(hall, BOB, "whist")).table.id != table_id


async def test_a_tap_holds_only_for_the_terms_that_were_listed(hall):
    table_id = await hall.lobby("dames")
    seen = (await hall.read(table_id)).terms.mark
    await hall.do(table_id, settings.change, ALICE, "stake", "500")
    async with refused("tables.new_terms"):
        await hall.services.matchmaker.sit(seeker(hall, BOB), table_id, seen)


@pytest.mark.parametrize("pair", [(ALICE, BOB), (BOB, ALICE)])
async def test_a_block_either_way_keeps_two_members_apart(hall, pair):
    await write(hall, blocks.add, pair[0].id, pair[1].id, "")
    await pings.ask(hall.storage, GUILD, BOB.id, "dames")
    first = await find(hall, ALICE)
    assert await listed(hall, BOB) == await pinged(hall, first.table.id) == []
    assert await hall.services.matchmaker.sought_games(seeker(hall, BOB)) == []
    async with refused("find.gone"):
        await hall.services.matchmaker.sit(seeker(hall, BOB), first.table.id, first.terms.mark)
    assert not (await find(hall, BOB)).started
    assert (await find(hall, CHLOE)).started


async def test_a_banned_member_is_neither_matched_nor_pinged(hall):
    await find(hall, ALICE)
    await write(hall, bans.add, GUILD, ALICE.id, hall.now + DAY)
    second = await find(hall, BOB)
    assert not second.started
    assert await pinged(hall, second.table.id) == []


async def test_the_casino_is_not_shown_to_one_who_closed_it_to_themselves(hall):
    await pings.ask(hall.storage, GUILD, BOB.id, "roulette")
    await hall.services.members.change(BOB.id, lambda m: replace(m, excluded_until=hall.now + DAY))
    table_id = await hall.lobby("roulette")
    assert (await listed(hall, BOB), await listed(hall, CHLOE)) == ([], [table_id])
    assert await pinged(hall, table_id) == []


async def test_a_wait_outlives_its_lobby_as_a_ping_and_never_as_a_seat(hall):
    first = await find(hall, ALICE)
    await hall.wait(19 * MINUTE)
    assert (await hall.read(first.table.id)).table.status is Status.LOBBY
    await hall.wait(5 * HOUR)
    assert await hall.services.matchmaker.sought_games(seeker(hall, BOB)) == ["dames"]
    second = await find(hall, BOB)
    assert (second.names, await pinged(hall, second.table.id)) == (("Bob",), [ALICE.id])
    assert (await find(hall, ALICE)).started
    await hall.wait(5 * HOUR)
    assert await pinged(hall, await hall.lobby("dames", CHLOE)) == []


@pytest.mark.parametrize("answers", [True, False])
async def test_a_live_clock_waits_for_one_who_may_have_gone(hall, answers):
    table_id = (await find(hall, ALICE, "piquet")).table.id
    await hall.wait(6 * MINUTE)
    assert (await find(hall, BOB, "piquet")).table.awaited == [ALICE.id]
    await hall.wait(MINUTE)
    if answers:
        await hall.join(table_id, ALICE)
    else:
        await hall.wait(MINUTE)
        assert (await hall.read(table_id)).table.opener_id == BOB.id
        await find(hall, CHLOE, "piquet")
        assert await pinged(hall, await hall.lobby("piquet", DAN)) == [ALICE.id]
    started = await hall.read(table_id)
    assert (len(started.present), ALICE.id in started.humans.values()) == (2, answers)


async def test_a_slow_game_starts_with_no_roll_call(hall):
    await find(hall, ALICE, pace="daily")
    await hall.wait(DAY)
    assert (await find(hall, BOB)).started


async def test_a_wait_ends_after_a_day_or_on_standing_up_but_a_standing_wish_stays(hall):
    await pings.ask(hall.storage, GUILD, CHLOE.id, "dames")
    for person in (BOB, CHLOE):
        await hall.do((await find(hall, person)).table.id, seating.leave, person.id)
    await find(hall, ALICE)
    assert set(await pinged(hall, await hall.lobby("dames", DAN))) == {ALICE.id, CHLOE.id}
    await hall.wait(DAY + HOUR)
    assert await pinged(hall, await hall.lobby("dames", DAN)) == [CHLOE.id]


async def test_pings_are_rationed_by_member_and_by_table_and_wait_for_the_morning(hall):
    crowd = [Person(number, "") for number in range(1, 14)]
    for person in crowd:
        for game in ("dames", "yams"):
            await pings.ask(hall.storage, GUILD, person.id, game)
    await hall.services.members.change(1, lambda m: replace(m, quiet_from=12, quiet_hours=3))
    first, second = [await pinged(hall, await hall.lobby(game)) for game in ("dames", "yams")]
    assert (len(first), sorted(first + second)) == (10, list(range(2, 14)))
    await hall.wait(3 * HOUR)
    assert await pinged(hall, await hall.lobby("yams")) == [1]
    await hall.wait(HOUR)
    assert len(await pinged(hall, await hall.lobby("yams"))) == 10


async def test_one_who_cannot_see_the_table_keeps_their_ration_and_takes_nobody_s_turn(hall):
    for number in range(1, 42):
        await pings.ask(hall.storage, GUILD, number, "dames")
    asked = []

    def only_the_last_one_asked(user_id):
        asked.append(user_id)
        return () if len(asked) == 41 else None

    assert await pinged(hall, await hall.lobby("dames"), only_the_last_one_asked) == []
    assert len(asked) == pings.MOST_ASKED
    assert await pinged(hall, await hall.lobby("dames"), only_the_last_one_asked) == [asked[40]]
    assert len(set(asked[:41])) == 41
    assert len(await pinged(hall, await hall.lobby("dames"))) == 10


async def test_a_casino_kept_to_a_role_pings_nobody_else(hall):
    for person in (BOB, CHLOE):
        await pings.ask(hall.storage, GUILD, person.id, "roulette")
    await hall.set_server(casino_role=5)
    table_id = await hall.lobby("roulette", replace(ALICE, roles=frozenset([5])))
    assert await pinged(hall, table_id, {BOB.id: [4], CHLOE.id: [5]}.get) == [CHLOE.id]


@pytest.mark.parametrize(
    ("game", "asked", "size"),
    [("whist", {}, 4), ("dames", {"stake": 9}, 2), ("yams", {"players": 5}, 5)],
)
async def test_robots_fill_the_usual_seats_for_the_opener_alone(hall, game, asked, size):
    table_id = await hall.lobby(game, **asked)
    async with refused("tables.opener_only"):
        await hall.do(table_id, vacancy.fill_with_robots, BOB)
    filled = await hall.do(table_id, vacancy.fill_with_robots, ALICE)
    assert (filled.match.players, await hall.balances(ALICE)) == (size, [1000])


# Across servers

OTHER = GUILD + 1


async def allow(hall, *guild_ids, across=True):
    for guild_id in guild_ids:
        await servers.change(hall.store, guild_id, lambda server: replace(server, across=across))


@pytest.mark.parametrize("willing", [(), (GUILD,), (OTHER,), (GUILD, OTHER)])
async def test_two_servers_meet_only_if_both_allow_it_and_then_for_nothing(hall, willing):
    await allow(hall, *willing)
    await find(hall, ALICE)
    assert await listed(hall, BOB, guild=OTHER) == []
    found = await find(hall, BOB, guild=OTHER)
    assert (found.started, found.rated) == (len(willing) == 2, len(willing) < 2)


async def test_a_table_of_four_from_two_servers_starts_with_nobody_asked_again(hall):
    await allow(hall, GUILD, OTHER)
    for person, guild in ((ALICE, GUILD), (BOB, GUILD), (CHLOE, OTHER), (DAN, OTHER)):
        found = await find(hall, person, "whist", guild=guild)
    assert (found.started, found.rated, len(found.humans)) == (True, False, 4)


@pytest.mark.parametrize("bar", ["words", "play", "stake", "switch", "block", "ban", "their ban"])
async def test_what_keeps_a_stranger_from_a_table(hall, bar):
    await allow(hall, GUILD, OTHER)
    game = "pendu" if bar == "words" else "dames"
    table_id = await hall.lobby(game) if bar == "play" else (await find(hall, ALICE, game)).table.id
    match bar:
        case "stake":
            await hall.do(table_id, settings.change, ALICE, "stake", "5")
        case "switch":
            await allow(hall, GUILD, across=False)
        case "block":
            await write(hall, blocks.add, ALICE.id, BOB.id, "")
        case "ban":
            await write(hall, bans.add, GUILD, BOB.id, hall.now + DAY)
        case "their ban":
            await write(hall, bans.add, OTHER, ALICE.id, hall.now + DAY)
    assert (await find(hall, BOB, game, guild=OTHER)).names == ("Bob",)


async def test_a_member_sits_at_the_board_that_a_match_across_put_in_their_channel(hall):
    await allow(hall, GUILD, OTHER)
    await find(hall, ALICE, "whist")
    table = (await find(hall, BOB, "whist", guild=OTHER)).table
    there = table.place_of(BOB.id).channel_id
    await hall.join(table.id, replace(CHLOE, channel_id=there))
    await allow(hall, OTHER, across=False)
    async with refused("guests.not_across"):
        await hall.join(table.id, replace(DAN, channel_id=there))
    assert (await hall.read(table.id)).names == ("Alice", "Bob", "Chloé")


@pytest.mark.parametrize(
    ("bar", "key"),
    [
        ("switch", "guests.not_across"),
        ("block", "guests.no_host"),
        ("ban of the host", "guests.no_host"),
        ("ban of the stranger", "guests.not_admitted"),
    ],
)
async def test_what_keeps_a_stranger_s_rematch_off_a_server(hall, bar, key):
    await allow(hall, GUILD, OTHER)
    await find(hall, ALICE, "ecarte")
    last = await hall.leave((await find(hall, BOB, "ecarte", guild=OTHER)).table.id, BOB)
    match bar:
        case "switch":
            await allow(hall, GUILD, across=False)
        case "block":
            await write(hall, blocks.add, ALICE.id, BOB.id, "")
        case "ban of the host":
            await write(hall, bans.add, OTHER, ALICE.id, hall.now + DAY)
        case "ban of the stranger":
            await write(hall, bans.add, GUILD, BOB.id, hall.now + DAY)
    async with refused(key):
        await rematches.take_up(hall.store, last, BOB)


async def test_a_friend_s_rematch_does_not_need_their_server_to_match_across(hall):
    await allow(hall, GUILD)
    table_id = (await find(hall, ALICE, "ecarte")).table.id
    code = (await hall.do(table_id, codes.give, ALICE)).table.code
    await hall.do(table_id, codes.take_up, BOB, code, Place(OTHER, 7001), None)
    again = await rematches.take_up(hall.store, await hall.leave(table_id, ALICE), ALICE)
    assert again.table.awaited == [BOB.id]


async def test_a_ban_frees_the_seat_of_one_who_is_awaited_at_a_roll_call(hall):
    table_id = (await find(hall, ALICE)).table.id
    await hall.wait(6 * MINUTE)
    await find(hall, BOB)
    await moderator(hall).ban(ALICE, DAY)
    assert (await hall.read(table_id)).names == ("Bob",)
