"""Nobody tops a ranking by beating one member again and again."""

import asyncio

import pytest
from sqlalchemy import select

from bot.core.calendar import week_of
from bot.members import privacy
from bot.tables.snapshot import Person
from data import schema
from data.club import standings, takings
from data.models.club import ALL_TIME, EVERY_GAME, Measure, Periods
from tests.support.hall import ALICE, BOB, CHLOE, DAN, GUILD

WEEK = 7 * 86400
OTHERS = [Person(number, f"N{number}") for number in (1, 2)]


async def erase(hall, person):
    await privacy.erase(
        hall.services.members,
        hall.store,
        hall.services.tournaments,
        person.id,
        lambda _: asyncio.sleep(0),
    )


async def beat(hall, winner, loser, *, erasing=False, **request):
    """The winner's rating and its change, as the last message has them."""
    table, _ = await hall.open("dames", winner, loser, **request)
    await hall.play_on(table, 2)
    await (erase(hall, loser) if erasing else hall.leave(table, loser))
    snapshot = await hall.read(table)
    player = snapshot.table.players[snapshot.seat_of(winner.id)]
    return player.rating, player.rating_change


async def ranked(hall, measure, *, weekly=False):
    game = "dames" if measure in (Measure.RATING, Measure.POINTS) else EVERY_GAME
    week = week_of(hall.now) if weekly else ALL_TIME
    async with hall.storage.reading() as db:
        found = await standings.ranking(db, GUILD, game, week, measure, 0, 10)
    return [(each.name, each.value) for each in found.top]


@pytest.mark.parametrize("erasure", ["never", "between games", "as the resignation"])
@pytest.mark.long
async def test_two_rivals_beaten_once_outrank_one_beaten_eight_times(hall, erasure):
    told = []
    for _ in range(8):
        await hall.wallets.grant(BOB.id, 10)
        told.append(await beat(hall, ALICE, BOB, stake=10, erasing=erasure == "as the resignation"))
        if erasure == "between games":
            await erase(hall, BOB)
    for other in OTHERS:
        await beat(hall, CHLOE, other, stake=10)
    assert (told[0], told[-1]) == ((1550, 50), (1550, 0))
    assert sum(change for _, change in told) == 50
    assert (await ranked(hall, Measure.RATING))[:2] == [("Chloé", 1596), ("Alice", 1550)]
    assert (await ranked(hall, Measure.POINTS, weekly=True))[:2] == [("Chloé", 96), ("Alice", 50)]
    for weekly in (False, True):
        assert (await ranked(hall, Measure.WINS, weekly=weekly))[:2] == [("Chloé", 2), ("Alice", 1)]
        jetons = await ranked(hall, Measure.JETONS, weekly=weekly)
        assert jetons[:2] == [("Chloé", 20), ("Alice", 10)]


async def test_losing_one_week_to_win_it_all_back_the_next_gains_one_game_at_most(hall):
    for _ in range(4):
        await beat(hall, BOB, ALICE)
    hall.now += WEEK
    changes = [(await beat(hall, ALICE, BOB))[1] for _ in range(8)]
    assert sum(changes) == 100
    (name, points), _ = await ranked(hall, Measure.POINTS, weekly=True)
    assert (name, points) == ("Alice", pytest.approx(max(changes), abs=1))


async def test_friends_who_play_each_other_go_on_moving_and_keep_their_totals(hall):
    changes = []
    for winner, loser in [(ALICE, BOB), (BOB, ALICE)] * 6 + [(ALICE, BOB)]:
        changes.append((await beat(hall, winner, loser, stake=10))[1])
    assert min(changes) > 30
    assert [name for name, _ in await ranked(hall, Measure.RATING)] == ["Alice", "Bob"]
    assert await ranked(hall, Measure.WINS) == [("Alice", 1), ("Bob", 1)]
    assert await ranked(hall, Measure.JETONS) == [("Alice", 10), ("Bob", -10)]
    async with hall.storage.reading() as db:
        assert {each.wins for each in await standings.of_member(db, GUILD, ALICE.id)} == {7}
        assert await standings.rivalries(db, GUILD, ALICE.id, 0, 9) == [("Bob", 7, 0, 6)]

    for _ in range(2):
        await beat(hall, ALICE, DAN)
    assert (await ranked(hall, Measure.WINS))[0] == ("Alice", 5), "two more over Bob now count"


async def test_a_seat_erased_in_mid_game_is_not_a_second_rival(hall):
    async with hall.storage.writing() as db:
        for rival in [BOB.id, takings.NOBODY] * 5:
            won = {Measure.JETONS: {(ALICE.id, rival): 10}}
            surpluses = await takings.add(db, GUILD, "dames", Periods(0, 1, 2026_01), won, {})
    assert set(surpluses.values()) == {90}


async def test_an_erasure_keeps_only_what_was_won_from_them_and_still_limits_someone(hall):
    await beat(hall, ALICE, BOB)
    hall.now += 5 * WEEK
    await beat(hall, BOB, CHLOE)
    await erase(hall, BOB)
    async with hall.storage.reading() as db:
        kept = (await db.execute(select(schema.takings))).all()
    assert {(row.user_id, row.period, row.rival[:6]) for row in kept} == {(ALICE.id, 0, "alias/")}
    await erase(hall, ALICE)
    async with hall.storage.reading() as db:
        assert (await db.execute(select(schema.takings))).all() == []


@pytest.mark.parametrize("weeks", [52, 1, -52])
async def test_a_game_that_ends_under_a_wrong_clock_leaves_this_week_alone(hall, weeks):
    await beat(hall, ALICE, BOB)
    hall.now += weeks * WEEK
    await beat(hall, ALICE, CHLOE)
    hall.now -= weeks * WEEK
    assert await ranked(hall, Measure.POINTS, weekly=True) == [("Alice", 50), ("Bob", -50)]
    await beat(hall, ALICE, DAN)
    assert (await ranked(hall, Measure.WINS, weekly=True))[0] == ("Alice", 2)


async def test_old_weeks_are_dropped(hall):
    for _ in range(6):
        hall.now += WEEK
        await beat(hall, ALICE, BOB)
    kept = {ALL_TIME, *range(week_of(hall.now) - 3, week_of(hall.now) + 1), 2026_01, 2026_02}
    async with hall.storage.reading() as db:
        for table in (schema.standings, schema.takings):
            assert set(await db.scalars(select(table.c.period))) == kept
