"""Hints and reviews take turns apart from the robots; and a finished game can be tried again."""

import asyncio

import pytest

from bot.club.study import practice
from bot.club.study.coaching import Coaching
from bot.club.study.replays import Replay
from bot.core.queues import MOST_ASKED, FairQueue, Party
from bot.events.duplicates import attempts
from bot.tables.snapshot import Person
from data.models.tables import Place
from games import CATALOG, Match
from games.showcase import showcase
from tests.bot.tables.test_robot_queues import broken, robot_owes_a_move
from tests.support.hall import ALICE, BOB, GUILD, at_a_table, refused
from tests.support.scenarios.duplicates import announce, play_out

HERE = Place(GUILD, 77)


def party(person):
    return Party(GUILD, frozenset([person.id]))


async def finished(hall, game="zanzi", **request):
    table, _ = await hall.open(game, ALICE, BOB, **request)
    await hall.play_on(table)
    return await hall.read(table)


class Held:
    """The coach's searches, by name. None ends before `go` is set."""

    def __init__(self, hall, monkeypatch):
        self.coaching, self.names, self.go = hall.services.coaching, [], asyncio.Event()
        self._queued = asyncio.Semaphore(0)

        async def search(task):
            work = getattr(task, "func", task)
            self.names.append(work.__name__)
            await self.go.wait()
            return task()

        async def run(*request, run=FairQueue.run):
            self._queued.release()
            return await run(*request)

        monkeypatch.setattr(self.coaching._workers, "run", search)
        monkeypatch.setattr(FairQueue, "run", run)

    async def queued(self, work, queues=1):
        task = asyncio.create_task(work)
        for _ in range(queues):
            await self._queued.acquire()
        return task


async def test_no_robot_waits_for_hints_or_a_review_and_a_hint_waits_for_one_task(
    hall, monkeypatch
):
    over, asking = await finished(hall), await hall.read(await hall.lobby("dames", robots=True))
    other = await robot_owes_a_move(hall, BOB, level=3)
    held = Held(hall, monkeypatch)
    review = await held.queued(held.coaching.review(over, 0, party(BOB), hall.now), queues=2)
    seat = asking.match.waiting[0]
    hints = [await held.queued(held.coaching.hint(asking, seat, party(ALICE))) for _ in range(5)]
    await hall.robots.play(other)
    assert not (await hall.read(other)).robot_to_move
    assert (held.names, held.coaching.progress(over, 0)) == (["decisions"], 0)
    held.go.set()
    assert await review == over.match.reviewer(0).run()
    assert await asyncio.gather(*hints) == [asking.match.advice_task(seat)()] * 5
    assert (held.names[1], held.names.count("advise")) == ("advise", 1)

    searches = len(held.names)
    await held.coaching.review(over, 0, party(ALICE), hall.now)
    await held.coaching.hint(asking, seat, party(ALICE))
    assert (len(held.names), held.coaching.progress(over, 0)) == (searches, None)


async def test_a_member_has_only_so_many_reviews_on_the_way(hall, monkeypatch):
    over, held = await finished(hall), Held(hall, monkeypatch)
    asked = [
        await held.queued(held.coaching.review(over, n % 2, party(BOB), hall.now), 1 + (n == 0))
        for n in range(MOST_ASKED)
    ]
    async with refused("queues.too_many"):
        await held.coaching.review(over, 0, party(BOB), hall.now)
    held.go.set()
    await asyncio.gather(*asked)
    assert held.names.count("decisions") == 2


async def test_a_hint_that_fails_is_not_replaced_by_any_move(hall, monkeypatch):
    snapshot = await hall.read(await hall.lobby("dames", robots=True))
    monkeypatch.setattr(CATALOG["dames"], "robot", broken)
    with pytest.raises(ZeroDivisionError):
        await hall.services.coaching.hint(snapshot, 0, snapshot.party)


@pytest.mark.long
async def test_a_review_is_the_same_in_another_process(hall):
    over, coaching = await finished(hall), Coaching(processes=1)
    try:
        assert await coaching.review(over, 0, party(BOB), hall.now) == over.match.reviewer(0).run()
    finally:
        await coaching.close()
    async with refused("review.interrupted"):
        await coaching.review(over, 1, party(BOB), hall.now)


async def test_a_running_game_or_a_sealed_one_is_neither_reviewed_nor_tried_again(hall):
    running = await hall.read(await hall.lobby("whist", robots=True))
    attempt = await attempts.play(hall.store, await announce(hall, "zanzi"), HERE, ALICE)
    sealed = await play_out(hall.services, attempt.table.id)
    for snapshot, key in ((running, "tables.still_playing"), (sealed, "duplicate.sealed")):
        start = Match.replay({**snapshot.match.record(), "moves": []})
        async with refused(key):
            await hall.services.coaching.review(snapshot, 0, party(ALICE), hall.now)
        async with refused(key):
            await practice.try_again(hall.store, snapshot, start, start.waiting[0], HERE, ALICE)
    await hall.wait(2 * 24 * 3600)
    assert (await hall.services.coaching.review(sealed, 0, party(ALICE), hall.now)).judged


async def test_a_second_try_moves_no_jeton_and_counts_nowhere(hall):
    over = await finished(hall, stake=10)
    history = hall.services.history
    before = await hall.wallets.balance(ALICE.id), await history.career(GUILD, ALICE.id, 0, 5)
    (position,) = Replay(over, 0).after([6])
    seat = position.waiting[0]
    first, again = [
        await practice.try_again(hall.store, over, position, seat, HERE, ALICE) for _ in range(2)
    ]
    assert await hall.store.of_member(ALICE.id) == [again.table.id]
    assert not first.is_open_to(BOB.id, HERE, hall.now)
    await hall.restart()
    assert (await hall.read(again.table.id)).match.view(seat) == position.view(seat)
    await hall.play_on(again.table.id)
    assert (await hall.read(again.table.id)).match.outcome
    history = hall.services.history
    assert before == (
        await hall.wallets.balance(ALICE.id),
        await history.career(GUILD, ALICE.id, 0, 5),
    )
    ended = await hall.read(again.table.id)
    review = await hall.services.coaching.review(ended, seat, party(ALICE), hall.now)
    since = [chosen for chosen in ended.match.reviewer(seat).decisions()[1] if chosen.line >= 6]
    assert review.decisions == len(since) < ended.match.reviewer(seat).decisions()[0]


async def test_a_second_try_keeps_the_robots_where_they_sat_and_names_no_other_member(hall):
    table = await hall.lobby("zanzi", robots=True, guests=(BOB,), players=4)
    await hall.join(table, BOB)
    await hall.play_on(table)
    over = await hall.read(table)
    seat, positions = over.seat_of(ALICE.id), Replay(over, 0).after(range(len(over.match.lines)))
    position = next(at for at in positions if at.waiting == (seat,))
    names = (await practice.try_again(hall.store, over, position, seat, HERE, ALICE)).names
    assert [name for name in over.names if name != names[over.names.index(name)]] == [BOB.name]
    assert len(set(names)) == 4


async def test_a_second_try_goes_on_past_a_seat_that_had_been_given_up(hall):
    chloe = Person(99, "Chloé")
    table, members = await hall.open("zanzi", ALICE, BOB, chloe)
    await hall.play_on(table, 2)
    await hall.leave(table, members[2])
    line = len((await hall.read(table)).match.lines)
    await hall.play_on(table)
    over = await hall.read(table)
    positions = Replay(over, 0).after(range(line, len(over.match.lines)))
    theirs, ours = (next(at for at in positions if at.waiting == (s,)) for s in (2, 0))
    async with refused("tables.outdated"):
        await practice.try_again(hall.store, over, theirs, 2, HERE, ALICE)
    again = await practice.try_again(hall.store, over, ours, 0, HERE, ALICE)
    await hall.play_on(again.table.id)
    assert not (await hall.read(again.table.id)).closed_early


@pytest.mark.long
@pytest.mark.parametrize("game", CATALOG)
async def test_every_game_can_be_tried_again(hall, game):
    position = showcase(game)
    if position.outcome:
        position = Match.replay({**position.record(), "moves": []})
    over = position.copy()
    over.abort()
    played = at_a_table(over, [ALICE.as_player()] * over.players)
    played.table.seed = over.record()["seed"]
    again = await practice.try_again(hall.store, played, position, position.waiting[0], HERE, ALICE)
    await hall.restart()
    await hall.play_on(again.table.id, 1)
    lines = (await hall.read(again.table.id)).match.record()["moves"]
    assert lines[: len(position.lines)] == position.record()["moves"] != lines
    assert "- !abort" not in lines
