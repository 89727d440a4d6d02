"""Rankings without those who have left, at a bounded cost in requests."""

from functools import partial

from bot.club.rankings import leavers
from bot.core.calendar import DAY
from data.club import standings
from data.models.club import ALL_TIME, Measure, Standing
from tests.support.hall import GUILD


async def ranker(hall, count):
    """Member 1 leads. Given who is there, `top` gives the ten and the questions asked."""
    ids = range(1, count + 1)
    async with hall.storage.writing() as db:
        await standings.enrol(db, GUILD, dict.fromkeys(ids, "x"))
        rows = [Standing(GUILD, "dames", ALL_TIME, n, rated_games=1, mu=2000 - n) for n in ids]
        await standings.save(db, rows)
    history = hall.services.history
    rank = partial(history.ranking, GUILD, "dames", 0, Measure.RATING, 0, 10)

    async def top(there):
        asked = []

        async def is_member(user_id):
            asked.append(user_id)
            return there(user_id)

        found = await leavers.left_out(hall.services.rosters, GUILD, rank, is_member)
        return [each.user_id for each in found.top], len(asked)

    return top


async def test_an_exodus_is_found_out_within_a_bound_and_answers_are_remembered(hall):
    top = await ranker(hall, 50)
    assert (await top(lambda n: n > 40))[1] == leavers.MOST_QUESTIONS
    assert await top(lambda n: n > 40) == (list(range(41, 51)), 15)
    assert await top(lambda n: n > 40) == (list(range(41, 51)), 0)


async def test_one_who_returns_in_silence_is_found_and_no_answer_drops_nobody(hall):
    top = await ranker(hall, 3)
    assert await top(lambda n: None) == ([1, 2, 3], 3)
    assert await top(lambda n: n != 2) == ([1, 3], 3)
    hall.now += DAY + 1
    assert await top(lambda n: n != 3) == ([1, 2], 3)
