"""Start times, pairs, latecomers and seasons, at real tables."""

from dataclasses import replace

import pytest

from bot.core import limits
from bot.core.calendar import DAY, HOUR, MINUTE
from bot.events import entry, planning, standings
from bot.events.formats import scores
from bot.tables.actions import leaving
from bot.tables.opening import Request
from data.members import blocks
from data.models.events import Format, Partners
from data.models.tables import Status
from games import CATALOG
from tests.support.hall import ALICE, GUILD, refused
from tests.support.scenarios.events import HERE, Event, crowd
from tests.support.scenarios.moderation import erase


async def test_it_starts_by_itself_at_its_time_or_with_too_few_is_called_off(hall):
    people, terms = crowd(3), {"fee": 10, "starts_at": hall.now + 9 * DAY}
    enough = await Event.tournament(hall, "dames", people, **terms)
    short = await Event.tournament(hall, "dames", people[:2], **terms)
    await hall.wait(9 * DAY - 1)
    assert (await enough.read()).status is Status.LOBBY
    await hall.wait(1)
    assert len(await enough.tables()) == 1
    assert (await short.read()).status is Status.CANCELLED
    assert await hall.balances(*people) == [990] * 3


async def test_a_swiss_takes_latecomers_until_half_way_and_its_end_is_heard_once(hall):
    *people, late, too_late = crowd(6)
    heard = []

    async def listen(tx):
        heard.append([each.user_id for each in standings.podium(tx.tournament)])

    hall.services.tournaments.on_end.append(listen)
    event = await Event.tournament(hall, "dames", people, format=Format.SWISS, fee=100)
    first = await event.begin()
    await event.enter(late)
    for snapshot in first:
        await event.win(snapshot)
    assert late.id in [n for each in await event.tables() for n in each.humans.values()]
    async with refused("tournament.begun"):
        await event.enter(too_late)
    while playing := await event.tables():
        await event.win(playing[0])
    assert [each[0] for each in heard] == [people[1].id]
    assert await hall.balances(people[1]) == [900 + 350]


async def test_a_pair_takes_two_yeses_and_the_odd_one_out_gets_their_fee_back(hall):
    a, b, c, d, *_, odd = people = crowd(7)
    event = await Event.tournament(hall, "manille", people, fee=10)
    ticket = {each.user_id: each.ticket for each in (await event.read()).entrants}
    async with hall.storage.writing() as db:
        await blocks.add(db, d.id, c.id, c.name)
    async with refused("tables.takes_no_challenges"):
        await event.do(entry.choose_partner, c, ticket[d.id])
    await event.do(entry.choose_partner, c, ticket[b.id])
    asked = await event.do(entry.choose_partner, a, ticket[b.id])
    assert asked.partner_of(asked.entrant(a.id)) is None
    agreed = await event.do(entry.choose_partner, b, ticket[a.id])
    assert [each.notice for each in agreed.entrants] == [""] * 7
    async with refused("tournament.partner_taken"):
        await event.do(entry.choose_partner, c, ticket[b.id])
    await event.begin()
    while (drawn := await event.read()).running:
        (snapshot,) = await event.tables()
        seated = list(snapshot.humans.values())
        for pair in (seated[::2], seated[1::2]):
            assert drawn.entrant(pair[0]).side == drawn.entrant(pair[1]).side
        await event.check_in(snapshot)
        seat = next(seat for seat in range(4) if seated[seat] not in (a.id, b.id))
        left = await event.do(entry.withdraw, seated[seat])
        assert left.entrant(seated[seat - 2]).notice.startswith("deserted")
        await event.tables()
        winners = (await hall.read(snapshot.table.id)).outcome.winners
        assert set(winners) == set(range(4)) - {seat, (seat + 2) % 4}
    assert drawn.entrant(a.id).place == drawn.entrant(b.id).place == 1
    assert await hall.balances(a, b, odd) == [1020, 1020, 1000]


async def test_a_table_of_four_plays_on_with_a_robot_for_one_who_never_came(hall):
    *_, absent = people = crowd(4)
    event = await Event.tournament(hall, "zanzi", people, preset="court", seats=4, rounds=1, fee=10)
    (snapshot,) = await event.begin()
    await event.check_in(snapshot, but=[absent])
    await hall.wait(20 * MINUTE)
    (again,) = await event.tables()
    assert (again.playing, len(again.humans), again.match.players) == (True, 3, 4)
    over = await event.play_round()
    assert scores.total(scores.meetings(over)[over.entrant(absent.id).side]) == 0
    assert (over.status, sum(each.prize for each in over.entrants)) == (Status.OVER, 30)
    assert await hall.balances(absent) == [1000]


async def test_a_donation_for_which_no_game_was_played_goes_back(hall):
    people = crowd(5)[1:]
    event = await Event.tournament(hall, "dames", people, donation=500)
    for snapshot in await event.begin():
        await event.check_in(snapshot, but=people[1:])
    await hall.wait(20 * MINUTE)
    assert (await event.read()).status is Status.OVER
    assert await hall.balances(ALICE, *people) == [1000] * 5


async def test_a_league_s_next_season_promotes_relegates_and_starts_newcomers_at_the_bottom(hall):
    *people, newcomer = crowd(10)
    event = await Event.tournament(hall, "dames", people, pace="daily", format=Format.LEAGUE)
    playing = await event.begin()
    assert len(playing) == 10 + 6
    for snapshot in playing:
        await event.win(snapshot)
    last = await event.read()
    upper, lower = (
        sorted(last.competitors()[side][0].user_id for side in each)
        for each in standings.groups(last)
    )
    opened = await planning.announce_season(hall.storage, HERE, ALICE, last)
    async with refused("tournament.season_opened"):
        await planning.announce_season(hall.storage, HERE, ALICE, last)
    event = await Event(hall, opened.id).enter(newcomer, *people)
    drawn = await event.do(entry.begin, ALICE, manager=False)
    assert drawn.season == 2
    ladder = [members[0].user_id for members in drawn.competitors()]
    assert ladder == [*upper[:4], lower[0], upper[4], *lower[1:], newcomer.id]


async def test_games_at_once_keep_to_the_limits_on_tables_and_all_get_played(hall, monkeypatch):
    event = await Event.tournament(hall, "dames", crowd(5), pace="daily", format=Format.LEAGUE)
    monkeypatch.setattr(limits, "TABLES_A_SERVER", 3)
    assert len(await event.begin()) == 3
    monkeypatch.undo()
    monkeypatch.setattr(limits, "TABLES_A_MEMBER", 2)
    while playing := await event.tables():
        assert max([len(await hall.store.of_member(each.id)) for each in crowd(5)]) <= 2
        await event.win(playing[0])
    assert [each.verdict for each in (await event.read()).pairings] == ["won"] * 10


async def test_missing_some_of_the_games_that_open_at_once_withdraws_only_the_absent(hall):
    _, busy, gone, _ = people = crowd(4)
    event = await Event.tournament(hall, "dames", people, pace="daily", format=Format.LEAGUE)
    for snapshot in await event.begin():
        with_alice = ALICE.id in snapshot.humans.values()
        await event.check_in(snapshot, but=[gone] if with_alice else [gone, busy])
    await hall.wait(DAY + HOUR)
    assert [each.user_id for each in (await event.read()).entrants if each.notice] == [
        busy.id,
        gone.id,
    ]
    await hall.wait(DAY)
    assert [each.user_id for each in (await event.read()).entrants if each.withdrawn] == [gone.id]


async def trophies(hall, people):
    found = [await hall.services.history.trophies(GUILD, person.id) for person in people]
    return [[(each.kind, each.place, each.among) for each in theirs] for theirs in found]


@pytest.mark.long
async def test_a_concours_of_six_pairs_is_played_card_by_card_to_its_prizes(hall):
    people = crowd(12)
    event = await Event.tournament(
        hall, "manille", people, preset="court", format=Format.SWISS, fee=10
    )
    await event.begin()
    for _ in range(3):
        over = await event.play_round()
    assert len({frozenset(each.sides) for each in over.pairings if each.begun}) == 9
    assert sum(map(scores.total, scores.meetings(over))) == 9 * 2
    assert await hall.balances(*people) == [990 + over.entrant(each.id).prize for each in people]
    assert sum(each.prize for each in over.entrants) == 120
    winners = [each for each in people if over.entrant(each.id).place == 1]
    assert await trophies(hall, winners) == [[("swiss", 1, 6)]] * 2


async def test_a_side_left_alone_has_won_and_a_drawn_partner_who_left_scores_nothing(hall):
    people = crowd(4)
    event = await Event.tournament(hall, "whist", people, partners=Partners.DRAWN, rounds=1)
    (snapshot,) = await event.begin()
    await event.check_in(snapshot)
    table, seated = snapshot.table.id, [replace(ALICE, id=n) for n in snapshot.humans.values()]
    for seat, cost in ((2, "stand_in"), (1, "stand_in"), (3, "loss")):
        assert leaving.consequence(await hall.read(table), seat) == cost
        await hall.leave(table, seated[seat])
    points = list(map(scores.total, scores.meetings(over := await event.read())))
    assert [points[over.entrant(each.id).side] for each in seated] == [2, 0, 0, 0]


async def test_a_league_s_trophies_take_three_who_play_and_pass_over_the_last(hall):
    _, third, _ = people = crowd(3)
    for comes in (False, True):
        event = await Event.tournament(hall, "dames", people, format=Format.LEAGUE)
        await event.begin()
        if not comes:
            await event.do(entry.withdraw, third.id)
        while playing := await event.tables():
            await event.win(playing[0], choose=max)
        assert (await event.read()).status is Status.OVER
    assert await trophies(hall, people) == [[("league", 1, 3)], [], [("league", 2, 3)]]


async def test_the_same_players_give_each_other_trophies_once_a_day(hall):
    async def honoured(people):
        event = await Event.tournament(hall, "dames", people)
        await event.begin()
        while playing := await event.tables():
            await event.win(playing[0], choose=max)
        return len(await hall.services.history.roll_of_honour(GUILD, 9, 0))

    people = crowd(4)
    assert await honoured(people[1:]) == 1
    await erase(hall, people[1])
    assert await honoured(people[1:]) == 1
    assert await honoured(people) == 2
    await hall.wait(DAY)
    assert await honoured(people) == 3


async def test_a_round_robin_takes_128_and_a_swiss_announces_no_round_that_it_cannot_have(hall):
    for formula, expected in (({"format": Format.ROUND_ROBIN}, 0), ({"rounds": 9}, 3)):
        request = Request(CATALOG["dames"], players=4 if expected else 128)
        asked = hall.storage, HERE, ALICE, request, planning.Formula(**formula)
        opened = await planning.announce(*asked)
        assert (opened.size, opened.rounds) == (request.players, expected)
