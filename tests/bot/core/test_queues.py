"""Who goes next, who is refused, and who shares a result."""

import asyncio

import pytest

from bot.core.queues import MOST_ASKED, FairQueue, Party
from tests.support.hall import refused

EVE, VIC, ZOE = 1, 2, 3
HERE, THERE, DM = 10, 20, None


async def let_all_run():
    for _ in range(30):
        await asyncio.sleep(0)


class TournamentTransaction:
    """A queue whose jobs are named, and end only when told to."""

    def __init__(self, at_once=1):
        self.queue, self.begun, self.ends = FairQueue(at_once), [], {}

    async def put(self, name, server, member, how=FairQueue.ask):
        async def work():
            self.begun.append(name)
            self.ends[name] = asyncio.get_running_loop().create_future()
            return await self.ends[name]

        request = asyncio.create_task(
            how(self.queue, Party(server, frozenset([member])), name, work)
        )
        await let_all_run()
        return request

    async def end(self, name):
        self.ends.pop(name).set_result(name.upper())
        await let_all_run()

    async def order(self):
        while self.ends:
            await self.end(next(iter(self.ends)))
        return " ".join(self.begun)


async def test_servers_take_turns_and_so_do_the_members_of_each():
    desk = TournamentTransaction()
    for server, member, names in [
        (HERE, EVE, "e1 e2 e3"),
        (HERE, VIC, "v1"),
        (THERE, ZOE, "z1 z2"),
    ]:
        for name in names.split():
            await desk.put(name, server, member)
    assert await desk.order() == "e1 z1 v1 z2 e2 e3"


@pytest.mark.parametrize("crowd", ["a member", "a member on many servers", "a server's members"])
async def test_fifty_jobs_hold_another_server_up_for_one(crowd):
    desk = TournamentTransaction()
    for n in range(50):
        server = 100 + n if crowd == "a member on many servers" else HERE
        await desk.put(f"e{n}", server, 100 + n if "members" in crowd else EVE, FairQueue.run)
    await desk.put("zoe", THERE, ZOE)
    assert (await desk.order()).split() == ["e0", "zoe", *(f"e{n}" for n in range(1, 50))]


async def test_each_dm_is_a_server_of_its_own():
    desk = TournamentTransaction()
    for name, server, member in [("a", HERE, 4), ("b", HERE, 5), ("v", DM, VIC), ("z", DM, ZOE)]:
        await desk.put(name, server, member)
    assert await desk.order() == "a v z b"


async def test_so_many_run_at_once_and_one_member_holds_one_place():
    desk = TournamentTransaction(at_once=2)
    for name, member in [("e1", EVE), ("e2", EVE), ("v", VIC), ("z", ZOE)]:
        await desk.put(name, HERE, member)
    assert desk.begun == ["e1", "v"]
    assert await desk.order() == "e1 v z e2"


async def test_a_member_with_too_much_on_the_way_is_refused_and_nobody_else():
    desk = TournamentTransaction()
    for n in range(MOST_ASKED):
        await desk.put(f"e{n}", HERE, EVE)
    async with refused("queues.too_many"):
        await (await desk.put("more", THERE, EVE))
    await desk.put("vic", HERE, VIC)
    await desk.put("robot", HERE, EVE, FairQueue.run)
    await desk.end("e0")
    await desk.put("again", HERE, EVE)
    assert await desk.order() == "e0 vic e1 e2 e3 e4 robot again"


async def test_identical_requests_share_one_job_at_the_earliest_of_their_turns():
    desk = TournamentTransaction()
    for name in ("e1", "e2"):
        await desk.put(name, HERE, EVE)
    asked = [await desk.put("film", *who) for who in [(HERE, EVE), (HERE, EVE), (THERE, ZOE)]]
    assert await desk.order() == "e1 film e2"
    assert await asyncio.gather(*asked) == ["FILM"] * 3
    await desk.put("film", HERE, EVE)
    assert await desk.order() == "e1 film e2 film"


async def test_a_failure_reaches_all_who_share_it_and_is_not_kept():
    desk = TournamentTransaction()
    asked = [await desk.put("film", HERE, member) for member in (EVE, VIC)]
    desk.ends.pop("film").set_exception(error := OSError())
    assert await asyncio.gather(*asked, return_exceptions=True) == [error, error]
    again = await desk.put("film", HERE, EVE)
    await desk.end("film")
    assert await again == "FILM"


async def test_a_request_given_up_is_not_run_and_nothing_is_left_behind():
    desk = TournamentTransaction()
    for name, member in [("e", EVE), ("z", ZOE), ("v", VIC)]:
        request = await desk.put(name, HERE, member)
    request.cancel()
    del request
    assert await desk.order() == "e z"
    queue = desk.queue
    assert not any((queue._asked, queue._jobs, queue._parties, queue._servers))
