"""Robots take turns, and only a fault of the rules stops a robot's table."""

import asyncio

import pytest

from bot.core.queues import FairQueue
from data.models.tables import Place, Status
from games import CATALOG, Match
from tests.support.hall import ALICE, BOB, GUILD, refused


async def robot_owes_a_move(hall, opener=ALICE, place=None, level=2):
    table = await hall.lobby("dames", opener, place, robots=True, level=level)
    snapshot = await hall.read(table)
    if not snapshot.robot_to_move:
        await hall.play(table, opener, snapshot.match.legal(snapshot.seat_of(opener.id))[0])
    return table


class Thoughts:
    """Notes whose position each search is of. None ends before `go` is set."""

    def __init__(self, hall, monkeypatch):
        self.seeds, self.go, self._queued = [], asyncio.Event(), asyncio.Semaphore(0)

        async def choose(match, seat, level):
            self.seeds.append(match.record()["seed"])
            if level > 1:
                await self.go.wait()
            return match.legal(seat)[0]

        async def run(*request, run=FairQueue.run):
            self._queued.release()
            return await run(*request)

        monkeypatch.setattr(hall.robots, "_choose", choose)
        monkeypatch.setattr(FairQueue, "run", run)

    async def queued(self, work):
        task = asyncio.create_task(work)
        await self._queued.acquire()
        return task


@pytest.mark.parametrize("server", [GUILD, GUILD + 1, None])
async def test_a_member_s_robot_tables_hold_another_s_up_for_one_move(hall, monkeypatch, server):
    crowd = [await robot_owes_a_move(hall) for _ in range(8)]
    other = await robot_owes_a_move(hall, BOB, Place(server, 999))
    thoughts = Thoughts(hall, monkeypatch)
    playing = [await thoughts.queued(hall.robots.play(table)) for table in (*crowd, other)]
    thoughts.go.set()
    await asyncio.gather(*playing)
    fair = [crowd[0], other, *crowd[1:]]
    assert thoughts.seeds == [(await hall.read(table)).table.seed for table in fair]


async def test_a_beginner_does_not_wait_for_a_search(hall, monkeypatch):
    slow, quick = [await robot_owes_a_move(hall, level=level) for level in (3, 1)]
    thoughts = Thoughts(hall, monkeypatch)
    searching = await thoughts.queued(hall.robots.play(slow))
    await hall.robots.play(quick)
    assert [bool((await hall.read(each)).robot_to_move) for each in (slow, quick)] == [True, False]
    thoughts.go.set()
    await searching


def broken(*_):
    raise ZeroDivisionError


async def test_an_error_outside_the_rules_leaves_a_robot_s_move_owed(hall, monkeypatch):
    table = await robot_owes_a_move(hall)
    with monkeypatch.context() as patched:
        patched.setattr(hall.robots, "think", broken)
        with pytest.raises(ZeroDivisionError):
            await hall.robots.play(table)
    assert (await hall.read(table)).robot_to_move
    await hall.wait(60)
    snapshot = await hall.read(table)
    assert (snapshot.table.status, snapshot.robot_to_move) == (Status.PLAYING, None)


@pytest.mark.plants_errors
@pytest.mark.parametrize("legal", [[], ["nonsense"]])
async def test_rules_that_leave_a_robot_no_move_close_the_table(hall, monkeypatch, legal):
    table = await robot_owes_a_move(hall)
    monkeypatch.setattr(CATALOG["dames"], "robot", broken)
    monkeypatch.setattr(Match, "legal", lambda *_: legal)
    async with refused("tables.closed_by_error"):
        await hall.robots.play(table)
    assert not (await hall.read(table)).table.running
