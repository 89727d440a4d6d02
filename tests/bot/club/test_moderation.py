"""Bans, resets, lobbies that another manages, and the record. The hall audits the ledger."""

import json
import math
from dataclasses import replace
from functools import partial
from unittest.mock import patch

import pytest

from bot.club.retention import RECORD_KEPT
from bot.core.calendar import DAY, HOUR
from bot.events import banning, entry, matches, planning
from bot.members import preferences, privacy
from bot.tables import rematches
from bot.tables.actions import nudges
from bot.tables.lobby import seating, settings
from bot.tables.opening import Request
from data.events import tournaments
from data.models.club import EVERY_GAME, Measure
from data.models.moderation import FOR_GOOD
from data.models.tables import Place, Status
from data.tables import tables
from games import CATALOG
from tests.support.hall import ALICE, BOB, CHLOE, DAN, GUILD, refused
from tests.support.scenarios.moderation import EMMA, erase, moderator


async def beat(hall, winner, loser, game="dames", **request):
    table, _ = await hall.open(game, winner, loser, **request)
    await hall.play_on(table, 2)
    await hall.leave(table, loser)
    return await hall.read(table)


async def ranked(hall, game, measure, weekly=False):
    period = (await hall.services.history.periods(GUILD)).week if weekly else 0
    found = await hall.services.history.ranking(GUILD, game, period, measure, 0, 10)
    return {each.name: each.value for each in found.top}


async def recorded(hall):
    return [(act.kind, act.member) for act in await moderator(hall).record(None, 50, 0)][::-1]


async def tournament(hall, *people, players=4):
    asked, formula = Request(CATALOG["dames"], players=players), planning.Formula(fee=100)
    key = (await planning.announce(hall.storage, Place(GUILD, 99), ALICE, asked, formula)).id
    for person in people:
        await hall.services.tournaments.change(key, partial(entry.enter, person=person))
    return key


async def test_a_ban_holds_on_its_own_server_until_its_end(hall):
    last = await beat(hall, ALICE, BOB)
    lobby = await hall.lobby("whist")
    await moderator(hall).ban(BOB, HOUR)
    for attempt in (
        partial(hall.lobby, "dames", BOB),
        partial(hall.join, lobby, BOB),
        partial(rematches.take_up, hall.store, last, BOB),
    ):
        async with refused("tables.banned"):
            await attempt()
    async with refused("tables.takes_no_challenges"):
        await hall.lobby("dames", guests=(BOB,))
    assert (await rematches.take_up(hall.store, last, ALICE)).names == ("Alice",)
    for place in (Place(GUILD + 1, 500), Place(None, 501)):
        await hall.lobby("dames", BOB, place)
    hall.now += HOUR
    await hall.lobby("dames", BOB)
    async with refused("moderation.not_banned"):
        await moderator(hall).unban(BOB)


async def test_a_ban_frees_lobbies_pays_the_casino_out_and_lets_a_stake_be_played_for(hall):
    duel, _ = await hall.open("dames", ALICE, BOB, stake=100, pace="daily")
    await hall.play_on(duel, 2)
    lobby, casino = await hall.lobby("whist", BOB), await hall.lobby("roulette", BOB)
    await hall.join(lobby, CHLOE)
    await hall.play(casino, BOB, "rouge 10")
    signing_up = await tournament(hall, BOB)
    await moderator(hall).ban(BOB, math.inf)
    assert await banning.strike_off(hall.services.tournaments, GUILD, BOB.id) == 0

    assert (await hall.read(lobby)).table.opener_id == CHLOE.id
    assert not (await hall.read(casino)).playing
    assert (await hall.services.tournaments.read(signing_up)).entrants == []
    assert await hall.balances(BOB) == [900]
    async with refused("tables.banned_for_good"):
        await hall.do(duel, nudges.nudge, BOB)
    await hall.play_on(duel, 2)
    await hall.leave(duel, ALICE)
    assert await hall.balances(ALICE, BOB) == [900, 1100]


@pytest.mark.plants_errors
@pytest.mark.parametrize("written", [(tables, "save"), (tournaments, "save")])
async def test_a_ban_that_is_cut_short_leaves_no_banned_member_with_a_place(hall, written):
    lobby, signing_up = await hall.lobby("whist"), await tournament(hall, BOB)
    await hall.join(lobby, BOB)
    ban = partial(banning.ban, moderator(hall), hall.services.tournaments, BOB, DAY)
    with patch.object(*written, side_effect=OSError("the disk is full")):
        async with refused("tables.storage"):
            await ban()
    assert (await moderator(hall).bans(5, 0), await recorded(hall)) == ([], [])

    assert await ban() == (hall.now + DAY, 0)
    assert (await hall.read(lobby)).names == ("Alice",)
    assert (await hall.services.tournaments.read(signing_up)).entrants == []
    assert await hall.balances(BOB) == [1000]


async def test_one_who_is_put_out_of_a_tournament_resigns_no_game_and_gets_their_fee_back(hall):
    events, acting = hall.services.tournaments, moderator(hall)
    key = await tournament(hall, ALICE, BOB, CHLOE, DAN)

    async def start_matches():
        for number in matches.to_open(await events.change(key)):
            hall.channels += 1
            await matches.open_table(hall.store, await events.read(key), number, hall.channels)
        tables = [each.table for each in (await events.read(key)).pairings if each.table]
        for table in tables:
            for player in (await hall.read(table)).table.players:
                await hall.join(table, replace(ALICE, id=player.user_id, name=player.name))
            await hall.play_on(table, 2)
        return tables

    async def end(tables):
        for snapshot in [await hall.read(table) for table in tables]:
            if snapshot.playing:
                await hall.leave(snapshot.table.id, replace(ALICE, id=snapshot.humans[0]))

    first = await start_matches()
    await acting.ban(BOB, DAY)
    assert await banning.strike_off(events, GUILD, BOB.id) == 1
    await banning.disqualify(events, GUILD, BOB, EMMA)
    await matches.clear_tables(hall.store, await events.read(key))
    (his,) = await acting.tables_of(BOB.id)
    await acting.close(his, BOB)
    await end(first)
    await end(await start_matches())
    assert (await events.change(key)).status is Status.OVER
    assert await hall.balances(BOB) == [1000]
    assert sum(await hall.balances(ALICE, CHLOE, DAN)) == 3000
    assert "Bob" not in await ranked(hall, "dames", Measure.RATING)
    assert await recorded(hall) == [("ban", "Bob"), ("disqualify", "Bob"), ("close", "Bob")]


async def test_a_ban_outlasts_an_erasure_without_the_member_s_id_and_can_still_be_lifted(hall):
    acting = moderator(hall)
    await acting.ban(BOB, math.inf, "insultes")
    copy = json.loads((await privacy.my_data(hall.storage, BOB.id, 10**6))[1])
    assert [each["reason"] for each in copy["moderated"]] == ["insultes"]
    assert len(copy["bans"]) == 1
    assert "Emma" not in str(copy)

    for person in (BOB, EMMA):
        await erase(hall, person)
    await hall.restart()
    acting = moderator(hall)
    (act,) = await acting.record(None, 5, 0)
    assert {act.member_id, act.member, act.reason, act.moderator_id, act.moderator} == {None, ""}
    assert await acting.bans(5, 0) == [(None, "", FOR_GOOD)]
    assert (await hall.services.rosters.get(GUILD)).banned_until(BOB.id, hall.now) == FOR_GOOD
    async with refused("tables.banned_for_good"):
        await hall.lobby("dames", BOB)
    await acting.unban(BOB)
    assert (await hall.services.rosters.get(GUILD)).banned_until(BOB.id, hall.now) is None
    await hall.lobby("dames", BOB)


async def test_the_record_keeps_a_year_and_a_ban_for_good_outlives_it(hall):
    await moderator(hall).ban(BOB, math.inf)
    await moderator(hall).ban(CHLOE, DAY)
    hall.now += RECORD_KEPT + 1
    await hall.services.retention.tick(bool)
    assert await recorded(hall) == []
    assert list((await hall.services.rosters.get(GUILD)).bans) == [str(BOB.id)]


async def test_a_rating_starts_anew_and_the_rival_s_stands(hall):
    for game in ("dames", "marelle"):
        await beat(hall, BOB, ALICE, game)
    await moderator(hall).reset_ratings(BOB, "dames")
    assert await ranked(hall, "dames", Measure.RATING) == {"Alice": 1450}
    assert await ranked(hall, "dames", Measure.POINTS, weekly=True) == {"Alice": -50}
    assert (await ranked(hall, "marelle", Measure.RATING))["Bob"] == 1550
    await beat(hall, BOB, CHLOE)
    assert (await ranked(hall, "dames", Measure.RATING))["Bob"] == 1550

    await moderator(hall).reset_ratings(BOB, None)
    assert "Bob" not in await ranked(hall, EVERY_GAME, Measure.WINS)
    async with refused("moderation.no_rating"):
        await moderator(hall).reset_ratings(BOB, "marelle")
    assert await recorded(hall) == [("rating", "Bob"), ("ratings", "Bob")]


async def test_a_reset_wallet_waits_for_its_stakes_and_renews_no_limit(hall):
    await hall.set_server(loss_cap=300)
    await hall.wallets.claim_daily(BOB.id)
    await preferences.exclude(hall.services.members, hall.store, BOB.id, 1)
    table, _ = await hall.open("dames", ALICE, BOB, stake=300)
    await tournament(hall, CHLOE)
    for person in (BOB, CHLOE):
        async with refused("moderation.jetons_in_play"):
            await moderator(hall).reset_wallet(person)
    await hall.play_on(table, 2)
    await hall.leave(table, BOB)
    assert await hall.balances(ALICE, BOB) == [1300, 800]

    for person in (ALICE, BOB):
        await moderator(hall).reset_wallet(person)
    assert await hall.balances(ALICE, BOB) == [1000, 1000]
    assert await ranked(hall, EVERY_GAME, Measure.JETONS) == {}
    for key, attempt in (
        ("loss_cap", partial(hall.lobby, "dames", BOB, stake=1)),
        ("excluded", partial(hall.lobby, "roulette", BOB)),
        ("daily_taken", partial(hall.wallets.claim_daily, BOB.id)),
    ):
        async with refused(f"tables.{key}"):
            await attempt()


async def test_whoever_manages_another_s_lobby_binds_nobody_and_is_recorded(hall):
    table = await hall.lobby("nain-jaune")
    for person in (BOB, CHLOE):
        await hall.join(table, person)
    async with refused("tables.opener_only"):
        await hall.do(table, settings.change, replace(EMMA, oversees=GUILD + 1), "pace", "slow")
    await hall.do(table, settings.change, EMMA, "pace", "slow")
    assert list((await hall.read(table)).table.awaited) == [ALICE.id, BOB.id, CHLOE.id]
    for person in (BOB, CHLOE):
        await hall.join(table, person)
    await hall.do(table, settings.change, EMMA, "remove", str(ALICE.id))
    assert (await hall.read(table)).table.opener_id == BOB.id
    await hall.do(table, seating.add_robot, BOB)
    assert (await hall.do(table, seating.begin, EMMA, (await hall.read(table)).terms.mark)).playing
    assert await recorded(hall) == [("amend", "Alice"), ("unseat", "Alice"), ("start", "Bob")]
