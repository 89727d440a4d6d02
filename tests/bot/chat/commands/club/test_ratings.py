"""What a finished game does to ratings."""

import pytest
from sqlalchemy import select
from sqlalchemy.exc import OperationalError

from bot.core.calendar import week_of
from data import schema
from data.tables import results
from tests.support.scenarios.club import duel, rating, resign
from tests.support.world import plain


async def rated_rows(world):
    async with world.storage.reading() as db:
        query = select(schema.standings).where(schema.standings.c.rated_games > 0)
        return (await db.execute(query)).all()


async def test_a_rating_moves_exactly_once_for_each_finished_game(world):
    alice, bob = world.alice, world.bob
    snapshot = await world.open("dames", alice, bob)
    await world.play_on(moves=2, typed=True)
    await bob.slash(world.channel, "leave")
    question = world.latest(bob)
    await bob.slash(world.channel, "leave")
    await world.press(bob, world.latest(bob), "quit")
    board = plain(world.board().content)
    assert "🥇 Alice · cote 1550 (+50)" in board
    assert "🥈 Bob · cote 1450 (−50)" in board

    await world.press(bob, question, "quit")
    await world.store.close_early(snapshot.table.id)
    await world.restart()
    await world.wait(3600)
    assert (await rating(world, alice, "dames")).curve == [1500, 1550]

    await duel(world, "dames", winner=bob, loser=alice)
    after = await rating(world, alice, "dames")
    assert (after.rated_games, after.rated_wins, len(after.curve)) == (2, 1, 3)
    assert after.curve[-1] == round(after.mu) == 1500 + after.points < 1500


@pytest.mark.plants_errors
async def test_a_rating_is_undone_with_the_last_move(world, monkeypatch):
    async def fail(*_):
        raise OperationalError("insert", {}, OSError("disk full"))

    await world.open("dames", world.alice, world.bob)
    with monkeypatch.context() as patch:
        patch.setattr(results, "add", fail)
        await resign(world, world.bob)
    assert await world.running()
    assert await rated_rows(world) == []
    await resign(world, world.bob)
    assert (await rating(world, world.alice, "dames")).curve == [1500, 1550]


async def test_robots_luck_unrated_tables_and_early_closes_do_not_count(world):
    alice, bob = world.alice, world.bob
    await alice.slash(world.channel, "play", game="dames", opponents="robots")
    await resign(world, alice)
    await duel(world, "oie", winner=alice, loser=bob)

    await alice.slash(world.channel, "play", game="dames", players=2)
    async with world.store.changing(await world.running()) as tx:
        tx.table.setup.rated = False
    await world.wait(5)
    await world.press(bob, world.board(), "join", "")
    await resign(world, bob)
    assert "cote" not in world.board().content

    snapshot = await world.open("dames", alice, bob)
    await world.store.close_early(snapshot.table.id)
    assert await rated_rows(world) == []
    dames = await rating(world, alice, "dames")
    assert (dames.games, dames.wins, dames.mu) == (2, 1, None)


def test_weeks_start_on_monday():
    monday = 1767571200  # 5 January 2026, at midnight UTC
    weeks = [week_of(monday + seconds) for seconds in (-1, 0, 7 * 86400 - 1, 7 * 86400)]
    assert [week - weeks[1] for week in weeks] == [-1, 0, 0, 1]
