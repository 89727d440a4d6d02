"""A game night's rounds, votes and host."""

import pytest

from bot.core.calendar import HOUR, MINUTE
from bot.events import banning, entry, evening, planning
from bot.events.formats import scores
from bot.tables.actions import requests
from bot.tables.snapshot import Person
from data.models.tables import Status
from games.core import Refusal
from tests.support.hall import ALICE, GUILD, refused
from tests.support.scenarios.events import HERE, Event, crowd
from tests.support.scenarios.moderation import moderator


async def night_of(hall, people, games="", starts_at=None):
    opened = await planning.announce_evening(hall.storage, HERE, ALICE, games, starts_at)
    return await Event(hall, opened.id).enter(*people[1:])


async def call_next(night, person=ALICE):
    return await night.do(evening.next_round, person, (await night.read()).rounds, manager=False)


def test_a_programme_is_read_as_people_list_games():
    typed = "Yams, 421 ; le loup et les agneaux et la manille puis gomoku,"
    assert planning.read_programme(typed) == ["yams", "421", "loup-et-agneaux", "manille", "gomoku"]
    lists = ["1. yams 2. 421 3) belote", "• yams • 421 • belote…", "yams - 421 - belote, ..."]
    lists += ["yams, 421, et belote", "yams et puis 421 ensuite belote", "yams&421 and then belote"]
    for typed in lists:
        assert planning.read_programme(typed) == ["yams", "421", "belote"], typed


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("yams, roulette", "not_offered"),
        ("yams et xyzzy", "unknown_game"),
        ("421," * 13, "too_many_games"),
    ],
)
def test_a_programme_is_refused_with_its_cause(typed, cause):
    with pytest.raises(Refusal) as refusal:
        planning.read_programme(typed)
    assert refusal.value.key.endswith(cause)


async def test_the_vote_is_among_games_that_suit_their_number_and_the_host_breaks_a_tie(hall):
    _, bob, chloe, *_ = people = crowd(5)
    night = await night_of(hall, people)
    ballot = evening.ballot(await night.read())
    assert {"yams", "dames"} <= set(ballot)
    assert not {"manille", "roulette", "taquin"} & set(ballot)
    async with refused("tables.outdated"):
        await night.do(evening.vote, bob, "manille")
    for person, game in ((bob, "dames"), (chloe, "oie"), (ALICE, "zanzi")):
        await night.do(evening.vote, person, game)
    (snapshot,) = await night.begin()
    assert (snapshot.game.id, len(snapshot.humans), snapshot.risk.rated) == ("zanzi", 5, False)


async def test_robots_fill_a_gap_and_the_seat_of_one_who_is_three_minutes_late(hall):
    *_, late = people = crowd(3)
    night = await night_of(hall, people, "manille", starts_at=hall.now + HOUR)
    await hall.wait(HOUR)
    (snapshot,) = await night.tables()
    assert (len(snapshot.humans), len(snapshot.names)) == (3, 4)
    await night.check_in(snapshot, but=[late])
    await hall.wait(3 * MINUTE)
    (snapshot,) = await night.tables()
    assert (snapshot.playing, len(snapshot.humans)) == (True, 2)


async def test_a_banned_member_finishes_their_game_and_is_drawn_no_more(hall):
    *_, banned = people = crowd(3)
    night = await night_of(hall, people, "zanzi, zanzi")
    await night.begin()
    await moderator(hall).ban(banned, HOUR)
    assert await banning.strike_off(night.store, GUILD, banned.id) == 1
    await night.play_round()
    await call_next(night)
    (snapshot,) = await night.tables()
    assert set(snapshot.humans.values()) == {each.id for each in people[:2]}


async def test_players_take_over_from_an_idle_host_and_a_forgotten_night_ends_on_its_podium(hall):
    _, bob = people = crowd(2)
    night = await night_of(hall, people)
    await night.do(evening.vote, bob, "dames")
    (snapshot,) = await night.begin()
    async with refused("evening.still_playing"):
        await call_next(night)
    await night.win(snapshot)
    await night.do(evening.vote, bob, "marelle")
    async with refused("evening.host_only"):
        await call_next(night, bob)
    await hall.wait(10 * MINUTE)
    await call_next(night, bob)
    await night.win((await night.tables())[0])
    await night.do(entry.withdraw, bob.id, sure=False)
    async with refused("tables.outdated"):
        await night.do(evening.next_round, ALICE, 1, manager=False)
    await hall.wait(6 * HOUR)
    over = await night.read()
    assert (over.status, over.entrant(bob.id).place) == (Status.OVER, 1)
    assert sorted(map(scores.total, scores.meetings(over))) == [0, 24]


async def test_one_who_walks_away_from_a_robot_holds_nobody_up_and_takes_no_move_back(hall):
    night = await night_of(hall, crowd(3), "dames")
    alone, duel = sorted(await night.begin(), key=lambda each: len(each.humans))
    await night.win(duel)
    await night.check_in(alone)
    await hall.play_on(alone.table.id, 2)
    (user_id,) = alone.humans.values()
    async with refused("core.no_takeback"):
        await hall.do(alone.table.id, requests.ask_takeback, Person(user_id, ""))
    for _ in range(3):
        await hall.wait(10 * MINUTE)
    over = await night.read()
    assert over.status is Status.OVER
    found = [await hall.services.history.trophies(GUILD, each.user_id) for each in over.entrants]
    won = [(each.user_id, each.kind, each.place) for theirs in found for each in theirs]
    assert won == [(min(duel.humans.values()), "evening", 1)]
