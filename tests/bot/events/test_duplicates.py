"""A duplicate without Discord: its deals, its robots, its scores, and what stays sealed."""

import asyncio
import json
from unittest.mock import patch

import pytest
from sqlalchemy import func, select

from bot.club.study import fairness
from bot.club.study.replays import Replay
from bot.core import limits
from bot.core.calendar import DAY
from bot.events.duplicates import attempts, opening
from bot.events.duplicates.standings import Standings
from bot.events.matchpoints import matchpoints
from bot.members.privacy import my_data
from bot.tables import robots
from bot.tables.actions import requests
from data import schema
from data.members import aliases
from data.models.events import Attempt
from games import CATALOG, Match
from tests.support.hall import ALICE, BOB, CHLOE, DAN, GUILD, refused
from tests.support.scenarios.duplicates import HERE, announce, play_out
from tests.support.scenarios.moderation import erase


async def next_deal(hall, key, person):
    return await attempts.play(hall.store, key, HERE, person)


async def give_up(hall, key, person, deals):
    for _ in range(deals):
        await hall.leave((await next_deal(hall, key, person)).table.id, person)


def test_matchpoints_are_two_for_each_result_beaten_and_one_for_each_tie():
    assert matchpoints([420, 450, 420, -50, None, None]) == [7, 10, 7, 4, 0, 0]
    assert matchpoints([5]) == [0]


def closed(game, **scores):
    duplicate = opening.new_duplicate(CATALOG[game], GUILD, "fr", 0, 10)
    made = [
        Attempt(f"{name}/{deal}", ord(name), deal, name, 0, 1, score)
        for name, theirs in scores.items()
        for deal, score in enumerate(theirs, 1)
    ]
    return Standings(duplicate, made, 10)


def test_one_freak_deal_does_not_decide_and_the_worst_deal_is_the_winner_s_to_teach():
    found = closed("whist", a=[7, -2, -2, 0], b=[1, -1, -1, 1], c=[1, 2, -3], d=[None])
    ranked = found.seen_by(None)
    assert [(line.place, line.name, found.percent(line)) for line in ranked] == [
        (1, "b", 79),
        (2, "a", 67),
        (3, "c", 46),
        (4, "d", 0),
    ]
    lessons = {name: found.lesson(ord(name)) for name in "abcz"}
    assert [each.table_id for each in lessons["a"]] == ["a/2", "b/2"]
    assert [each.table_id for each in lessons["b"]] == ["b/1", "a/1"]
    assert [each.table_id for each in lessons["c"]] == ["c/3", "b/3"]
    assert lessons["z"] is None


def test_between_deals_lost_alike_the_worst_is_that_with_the_widest_gap():
    found = closed("whist", a=[-5, 2, -2, -1], b=[-4, 2, 1, 1])
    assert found.lesson(ord("a")).theirs.table_id == "b/3"


def test_the_fewest_penalties_win():
    ranked = closed("polignac", a=[3] * 4, b=[0] * 4).seen_by(None)
    assert [line.name for line in ranked] == ["b", "a"]


@pytest.mark.parametrize("game", filter(opening.suits, CATALOG.values()), ids=lambda game: game.id)
async def test_two_entrants_start_alike_with_nothing_at_stake(hall, game):
    key = await announce(hall, game.id)
    one, other = [await next_deal(hall, key, person) for person in (ALICE, BOB)]
    assert one.match.state == other.match.state
    assert one.names[1:] == other.names[1:]
    assert not any((one.rated, one.for_jetons, requests.may_hint(one)))
    await hall.leave(one.table.id, ALICE)
    left = await hall.read(one.table.id)
    assert (left.playing, attempts.worth(left)) == (False, None)


async def test_the_same_play_meets_the_same_robots_through_a_restart_and_counts_nowhere(hall):
    key = await announce(hall, "mistigri")
    first = await play_out(hall.services, (await next_deal(hall, key, ALICE)).table.id)
    begun = await next_deal(hall, key, BOB)
    await hall.restart()
    assert (await next_deal(hall, key, BOB)).table.id == begun.table.id
    second = await play_out(hall.services, begun.table.id)
    assert second.match.record() == first.match.record()
    assert (await next_deal(hall, key, BOB)).match.state.deal.hands != begun.match.state.deal.hands
    found = await hall.services.duplicates.standings(key)
    assert [each.score for each in found.attempts] == [*[first.outcome.jetons[0]] * 2, None]
    async with hall.storage.reading() as db:
        for table in (schema.standings, schema.takings, schema.transfers):
            assert await db.scalar(select(func.count()).select_from(table)) == 0


async def test_robots_neither_pause_nor_hurry(hall):
    efforts, think = [], hall.robots.think

    async def noting(match, seat, level):
        efforts.append(match.effort)
        return await think(match, seat, level)

    table = await next_deal(hall, await announce(hall, "ane"), ALICE)
    with patch.object(robots, "BEATS", 1), patch.object(hall.robots, "think", noting):
        await play_out(hall.services, table.table.id)
    assert set(efforts) == {Match.effort}
    assert not table.pace.realtime


async def test_a_lead_cannot_be_frozen_by_leaving_and_the_next_deal_can_still_be_played(hall):
    key = await announce(hall, "ecarte")
    await give_up(hall, key, ALICE, 1)
    assert (await next_deal(hall, key, ALICE)).table.deal == 2
    assert (await hall.services.duplicates.standings(key)).attempts[0].score is None


async def test_two_taps_at_once_open_one_deal(hall):
    key = await announce(hall, "whist")
    both = await asyncio.gather(*(next_deal(hall, key, ALICE) for _ in range(2)))
    assert both[0].table.id == both[1].table.id


async def test_an_upgrade_does_not_change_the_rules_between_two_entrants(hall):
    with patch.object(type(CATALOG["rami"]), "revision", 1):
        key = await announce(hall, "rami")
    assert (await next_deal(hall, key, BOB)).match.record()["revision"] == 1


async def test_nothing_opens_before_its_time_and_all_of_it_then(hall):
    key, store = await announce(hall, "yams"), hall.services.duplicates
    played = await play_out(hall.services, (await next_deal(hall, key, ALICE)).table.id)
    await next_deal(hall, key, BOB)
    hall.now += DAY - 1
    found = await store.standings(key)
    assert [found.seen_by(each) for each in (BOB.id, CHLOE.id, None)] == [None] * 3
    assert [line.name for line in found.seen_by(ALICE.id)] == ["Alice"]
    assert not played.is_open_to(BOB.id, HERE, hall.now)
    for reveal in (fairness.published_record, lambda table, now: Replay(table, 0, now)):
        async with refused("duplicate.sealed"):
            reveal(played, hall.now)
    _, file = await my_data(hall.storage, ALICE.id, 10**6)
    assert played.table.seed.encode() not in file
    kept = json.loads(file)
    assert kept["tables"][0]["my_moves"] is None
    assert [each["id"] for each in kept["duplicates_opened"]] == [key]
    assert kept["duplicate_attempts"][0]["score"] == played.outcome.scores[0]

    hall.now += 1
    assert [line.name for line in (await store.standings(key)).seen_by(None)] == ["Alice", "Bob"]
    assert played.is_open_to(BOB.id, HERE, hall.now)
    assert not played.is_open_to(BOB.id, HERE._replace(guild_id=GUILD + 1), hall.now)
    assert fairness.verify(fairness.published_record(played, hall.now))
    assert json.loads((await my_data(hall.storage, ALICE.id, 10**6))[1])["tables"][0]["my_moves"]
    with pytest.raises(attempts.NothingToPlay):
        await next_deal(hall, key, CHLOE)


async def test_a_duplicate_for_two_admits_no_other_and_closes_once_both_have_finished(hall):
    key, store = await announce(hall, "zanzi", guest=BOB, days=7), hall.services.duplicates
    async with refused("duplicate.between_two"):
        await next_deal(hall, key, CHLOE)
    await give_up(hall, key, ALICE, 2)
    await give_up(hall, key, BOB, 1)
    last = (await next_deal(hall, key, BOB)).table.id
    assert not (await store.standings(key)).closed
    await hall.leave(last, BOB)
    found = await store.standings(key)
    assert found.closed
    for each in found.attempts:
        assert fairness.published_record(await hall.read(each.table_id), hall.now)


async def test_an_erased_guest_leaves_no_trace_and_no_free_seat(hall):
    key = await announce(hall, "zanzi", guest=BOB)
    await next_deal(hall, key, BOB)
    invited = json.loads((await my_data(hall.storage, BOB.id, 10**6))[1])["duplicates_invited_to"]
    assert str(ALICE.id) not in str(invited)
    assert [each["id"] for each in invited] == [key]
    await erase(hall, BOB)
    found = await hall.services.duplicates.standings(key)
    assert (found.duplicate.guest_id, found.attempts) == (None, [])
    async with refused("duplicate.between_two"):
        await next_deal(hall, key, DAN)
    kept = json.loads((await my_data(hall.storage, BOB.id, 10**6))[1])
    assert kept["since_an_erasure_kept_from"]["duplicates_until"] == hall.now + DAY


async def test_what_cannot_be_opened(hall):
    for game in ("roulette", "oie", "echecs", "puce"):
        async with refused("duplicate.not_offered"):
            await announce(hall, game)
    assert opening.find_game("15 puzzle").id == "taquin"
    async with refused("duplicate.no_variant"):
        opening.find_game("8 puzzle")
    for days in (0, 8, -(10**30)):
        async with refused("duplicate.days_range"):
            await announce(hall, "whist", days=days)
    async with refused("tables.challenges_self"):
        await announce(hall, "whist", guest=ALICE)
    games = [game.id for game in CATALOG.values() if game.duplicate]
    for game in games[: limits.CHALLENGES_UNANSWERED]:
        await announce(hall, game, guest=BOB)
    async with refused("tables.unanswered"):
        await announce(hall, "whist", guest=BOB)
    for game in games[limits.CHALLENGES_UNANSWERED : limits.DUPLICATES_A_MEMBER]:
        await announce(hall, game)
    async with refused("duplicate.too_many"):
        await announce(hall, "whist")
    await hall.set_server(channels=[2])
    async with refused("tables.elsewhere"):
        await announce(hall, "whist", BOB)


async def test_asking_again_leads_to_the_duplicate_that_is_still_to_play(hall):
    key = await announce(hall, "yams")
    assert await announce(hall, "yams", BOB) == key
    assert await announce(hall, "yams", BOB, guest=ALICE) != key
    await give_up(hall, key, BOB, 1)
    assert await announce(hall, "yams", BOB) != key


@pytest.mark.parametrize("lost", [60, 3 * DAY, -DAY / 2])
async def test_an_outage_is_given_back_and_the_seals_hold_as_long(hall, lost):
    key = await announce(hall, "zanzi")
    await give_up(hall, key, ALICE, 2)
    begun = (await next_deal(hall, key, BOB)).table.id
    await hall.wait(DAY - 30)
    await hall.restart(down_for=lost)
    await hall.wait(29)
    found = await hall.services.duplicates.standings(key)
    assert (found.duplicate.closes_at, found.seen_by(BOB.id)) == (hall.now + 1, None)
    assert (await hall.read(begun)).playing
    async with refused("duplicate.sealed"):
        fairness.published_record(await hall.read(found.attempts[0].table_id), hall.now)
    await hall.wait(1)
    assert not (await hall.read(begun)).playing
    assert fairness.published_record(await hall.read(found.attempts[0].table_id), hall.now)


async def test_an_outage_does_not_reopen_what_another_process_has_shown_or_what_was_over(hall):
    over = await announce(hall, "whist")
    await hall.wait(DAY)
    shown = await announce(hall, "yams")
    hall.now += DAY
    assert (await hall.services.duplicates.standings(shown)).closed
    await hall.timekeeper.pulse()
    for key in (over, shown):
        with pytest.raises(attempts.NothingToPlay):
            await next_deal(hall, key, BOB)


async def test_an_erasure_buys_no_second_attempt_in_the_time_that_an_outage_adds(hall):
    async def bars_kept():
        async with hall.storage.writing() as db:
            await aliases.drop_past_exclusions(db, hall.now)
            return await db.scalar(select(func.count()).select_from(schema.exclusions))

    key = await announce(hall, "whist")
    await next_deal(hall, key, BOB)
    await erase(hall, BOB)
    await hall.restart(down_for=2 * DAY)
    assert await bars_kept() == 1
    async with refused("duplicate.one_attempt"):
        await next_deal(hall, key, BOB)
    await hall.wait(DAY)
    assert (await hall.services.duplicates.standings(key)).closed
    assert await bars_kept() == 0
