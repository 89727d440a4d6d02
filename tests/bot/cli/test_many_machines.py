"""Two processes on one PostgreSQL. The table's server is on shard 1, and DMs go to shard 0."""

import asyncio
import time
from contextlib import AsyncExitStack
from random import Random

import pytest
from sqlalchemy import select

from bot.chat.delivery.events.publisher import EventPublisher
from bot.club.jetons.wallets import Wallets
from bot.core.calendar import DAY
from bot.core.storage import Storage
from bot.demo.lookalike.model import STUCK
from bot.tables.actions import requests
from bot.tables.robots import Robots
from data import schema
from data.club.audit import audit
from data.engine.database import Database
from data.models.settings import Shards
from games.core.record import Entry, Kind
from tests.support.databases import administer
from tests.support.hall import services_on
from tests.support.scenarios.guests import all_find, one_table_each
from tests.support.scenarios.moderation import let_in
from tests.support.standin import BotProcess, bot_in_process, open_table
from tests.support.standin.players import is_over, surface, tap
from tests.support.wire import NEVER, Wire
from tests.support.world import seeded_tables


class Pair(Wire):
    """`bot` has the server; `other` has the DMs."""

    async def settle(self, *made):
        await super().settle(*made)
        other = self.other
        await self.discord.until(
            lambda: (
                not (other.admission._inside or len(other.publisher.jobs) or len(other.robot_turns))
            )
        )
        await self.storage.peers.keep_in_touch()  # news comes before the answer to this
        await asyncio.sleep(0)
        await super().settle()

    async def until_both_are_at(self, jobs):
        """The second has done all that it can while the first is held: it waits, or it is done."""
        peers, asked = self.storage.peers, []

        async def counting(query, *values, ask=peers._ask):
            asked.append(query)
            return await ask(query, *values)

        peers._ask = counting
        await self.discord.until(lambda: not len(jobs) or sum("try" in q for q in asked) > 1)


@pytest.fixture
async def pair(standin, postgres_url):
    standin.shards, standin.answer_within = 2, NEVER
    standin.nonce_life = 0  # so that Discord hides no second message
    made = Pair(standin, postgres_url)
    made.server = standin.server(shard=1)
    made.channel = made.new_channel()
    with seeded_tables():
        async with made._running as running:
            made.other = await running.enter_async_context(
                bot_in_process(
                    standin, postgres_url, lambda: made.now, shard_ids=[0], shard_count=2
                )
            )
            async with made.other._ticking:
                made.other._ticker.cancel()
            await made.start(shard_ids=[1], shard_count=2)
            yield made


@pytest.mark.long
async def test_twenty_members_who_ask_two_real_processes_at_once_make_ten_tables(
    standin, postgres_url, tmp_path
):
    """Across servers they are eleven and nine, so one table at least must join the two."""
    standin.shards, standin.answer_within = 2, NEVER
    ours, theirs = (standin.server(shard=n).channel() for n in (0, 1))
    bots = [
        BotProcess(standin, postgres_url, tmp_path, warm=True, SHARD_IDS=n, SHARD_COUNT=2)
        for n in (0, 1)
    ]
    store, admin = services_on(Database(postgres_url)).tables, standin.user("Alice", manager=True)
    async with AsyncExitStack() as running:
        running.push_async_callback(store.storage.database.close)
        await asyncio.gather(*map(running.enter_async_context, bots))
        for across in (False, True):
            for channel in (ours, theirs) if across else ():
                await let_in(admin, channel, "anyone")
            crowd = [standin.user(f"Member {number}") for number in range(20)]
            channels = [ours, theirs] * 9 + [ours, ours if across else theirs]
            for asked in all_find(crowd, channels, "marelle"):
                await asked.words()
            found = await one_table_each(store, crowd)
            assert [each.playing for each in found] == [True] * 10
            assert any(each.table.has_guests for each in found) == across
        assert [bot.errors for bot in bots] == [[], []]


async def test_a_move_by_dm_reaches_the_board_and_a_panel_that_the_other_process_opened(pair):
    await pair.open("ecarte")
    await pair.move("joue")
    mover = await pair.mover()
    watcher = pair.bob if mover is pair.alice else pair.alice
    await pair.settle(opened := watcher.slash(pair.channel, "hand"))
    panel, known, asked = opened.shown[-1], len(await pair.record()), len(pair.discord.requests)
    before = panel.alt
    made = await pair.move()
    assert made.channel is mover.dm
    assert len(await pair.record()) > known
    assert await pair.board_is_current()
    assert panel.alt != before
    edits = pair.discord.asked("PATCH", f"/channels/{pair.channel.id}/*", asked)
    assert len(edits) == 1


async def test_a_notice_that_one_process_is_sending_is_not_sent_by_the_other(pair):
    snapshot = await pair.open("dames", pace="daily")
    black = pair.discord.users[snapshot.humans[1]]
    before = len(pair.channel.pings(black))
    slow = pair.faults.plant("POST", f"/channels/{pair.channel.id}/messages", hold=True)
    async with pair.other.services.tables.changing(snapshot.table.id) as tx:
        tx.match.play(0, "32-28")
    await pair.discord.until(lambda: slow.hits)
    pair.bot.publisher.jobs.kick(snapshot.table.id)
    await pair.until_both_are_at(pair.bot.publisher.jobs)
    slow.release()
    await pair.settle()
    assert len(pair.channel.pings(black)) == before + 1


async def test_a_robot_thinks_in_one_process(pair, monkeypatch):
    snapshot = await pair.open("dames", pair.alice, opponents="robots", level=1)
    thinkers, go = [], asyncio.Event()

    async def think(self, *about, think=Robots.think):
        thinkers.append(self)
        if self is pair.other.services.robots:
            await go.wait()
        return await think(self, *about)

    monkeypatch.setattr(Robots, "think", think)
    seat, known = snapshot.match.waiting[0], len(snapshot.match.lines)
    async with pair.other.services.tables.changing(snapshot.table.id) as tx:
        tx.match.play(seat, tx.match.legal(seat)[0])
    await pair.discord.until(lambda: thinkers)
    pair.bot.robot_turns.kick(snapshot.table.id)
    await pair.until_both_are_at(pair.bot.robot_turns)
    go.set()
    await pair.settle()
    assert thinkers == [pair.other.services.robots]
    assert len(await pair.record()) >= known + 2


async def test_a_deadline_is_for_the_process_that_has_the_server(pair):
    snapshot = await pair.open("cochon")
    player, known = snapshot.table.players[snapshot.match.waiting[0]], len(snapshot.match.lines)
    pair.advance(player.clock.deadline + player.clock.bank - pair.now)
    pair.other.services.timekeeper.vouch(pair.now)
    assert await pair.other.services.timekeeper.tick() == []
    await pair.wait(0)
    kinds = [Entry.parse(line).kind for line in (await pair.record())[known:]]
    assert kinds == [Kind.MISS, Kind.AUTO]


@pytest.mark.ends_seasons
async def test_a_month_is_closed_by_its_server_s_process_and_once_if_both_try(pair):
    snapshot = await pair.open("yams")
    await pair.store.change(snapshot.table.id, lambda tx: requests.leave(tx, pair.bob.id))
    pair.advance(32 * DAY)
    assert await pair.other.services.seasons.due() == []
    (key,) = await pair.services.seasons.due()
    twin = EventPublisher(pair.bot, pair.other.services)  # as while one takes over from another
    queues = [pair.bot.event_publisher.jobs, twin.jobs]
    for jobs in queues:
        jobs.kick(f"season/{key}")
    await asyncio.gather(*(jobs.idle() for jobs in queues))
    assert sum(each.content.startswith("👑") for each in pair.channel.messages.values()) == 1
    assert len(await pair.services.history.trophies(pair.server.id, pair.alice.id)) == 1
    assert await pair.services.seasons.due() == []


async def test_a_clock_stops_for_a_player_by_dm_while_shard_0_is_down(pair):
    by_dm, on_the_board = pair.channel, pair.new_channel()
    await pair.open("ecarte")
    await pair.open("cochon", channel=on_the_board)
    await pair.other.tick()

    async def run(seconds):
        for _ in range(seconds // 10):
            pair.now += 10
            pair.bot.services.timekeeper.hear(1, pair.now)
            await pair.bot.tick()
            await pair.settle()

    await run(400)
    assert await pair.record(by_dm) == []
    assert any("!miss" in line for line in await pair.record(on_the_board))
    pair.other.services.timekeeper.hear(0, pair.now)  # its gateway answers a heartbeat again
    await pair.other.tick()
    await run(10)
    snapshot = await pair.snapshot(by_dm)
    assert snapshot.table.players[snapshot.match.waiting[0]].clock.deadline == pair.now + 120


async def test_a_claim_goes_with_its_connection_which_is_then_made_again(postgres_url):
    one, two = (Storage(Database(postgres_url), time.time, Shards((n,), 2)) for n in (0, 1))
    async with asyncio.timeout(STUCK):
        async with one.claiming("job"):
            lost = one.peers._connection
            await administer(f"SELECT pg_terminate_backend({lost.get_server_pid()}, 60000)")
            async with two.claiming("job"):
                pass
        async with one.claiming("job"):
            assert one.peers._connection is not lost
    for store in (one, two):
        await store.peers.close()


class Evening:
    """A staked game of écarté, played by DM against two real processes."""

    def __init__(self, standin, store):
        self.standin, self.store, self.chance = standin, store, Random(1)
        self.channel = standin.server(shard=1).channel()
        self.channel.threads = False
        self.users = standin.user("Alice"), standin.user("Bob")
        self.record, self.notices = [], set()

    async def tap(self):
        """Returns once it is committed; what it causes may still be under way."""
        user, message = await self.standin.until(
            lambda: next(((u, m) for u in self.users if (m := surface(self.channel, u))), None)
        )
        assert message.channel is user.dm
        version = (await self.read()).table.version
        assert await tap(user, message, self.chance).acknowledged()
        await self.until(select(schema.tables.c.version > version))

    async def shown(self, unless=lambda: False):
        """Wait for the table to be shown. Its record has only grown, by one move at most."""
        await self.until(select(schema.tables.c.show_at.is_(None)), unless)
        snapshot = await self.read()
        record = snapshot.match.record()["moves"]
        assert record[: len(self.record)] == self.record
        assert sum(Entry.parse(each).kind is Kind.MOVE for each in record[len(self.record) :]) <= 1
        self.record = record
        self.notices |= {
            (each.user_id, each.notice) for each in snapshot.table.players if each.notice
        }

    async def play(self, taps):
        for _ in range(taps):
            if not is_over(self.channel):
                await self.tap()
                await self.shown()

    async def read(self):
        return await self.store.read(self.channel.board.table)

    async def until(self, query, unless=lambda: False):
        async with asyncio.timeout(STUCK):
            while not unless():
                async with self.store.storage.reading() as db:
                    if await db.scalar(query):
                        return
                await asyncio.sleep(0.02)


async def test_each_process_is_killed_in_mid_play_and_nothing_is_lost_or_doubled(
    standin, postgres_url, tmp_path
):
    standin.shards, standin.nonce_life = 2, NEVER
    store = services_on(Database(postgres_url)).tables
    evening = Evening(standin, store)
    channel, users = evening.channel, evening.users
    dms, server = (
        BotProcess(standin, postgres_url, tmp_path, warm=True, SHARD_IDS=n, SHARD_COUNT=2)
        for n in (0, 1)
    )
    async with AsyncExitStack() as running:
        running.push_async_callback(store.storage.database.close)
        with seeded_tables():  # which cannot reach into another process
            async with bot_in_process(standin, postgres_url):
                await open_table(channel, "ecarte", *users, stake=100, pace="daily", preset="court")
                await evening.shown()
        await asyncio.gather(*map(running.enter_async_context, (dms, server)))
        await evening.until(select(schema.notes.c.key).filter_by(key="alive/2/1"))  # its first tick
        await evening.play(1)

        # The server's process dies. Play goes on by DM, and the board follows.
        assert await server.kill() == -9
        known, edits = len(evening.record), channel.board.edits
        while len(evening.record) == known:
            await evening.play(1)
        assert channel.board.edits > edits

        # The DMs' process dies with a notice posted but not yet written down, and its claim held.
        messages = f"/channels/{channel.id}/messages"
        posted = standin.faults.plant("POST", messages, hold=True, done=True)
        while not posted.hits:
            await evening.tap()
            await evening.shown(unless=lambda: posted.hits)
        await server.start()
        assert await dms.kill() == -9
        posted.release()
        await evening.shown()  # by the survivor, with nobody clicking
        assert standin.repeats

        await dms.start()
        await evening.play(500)

        outcome = (await evening.read()).match.outcome
        assert outcome
        assert not outcome.closed_early
        assert sum(bool(message.attachments) for message in channel.seen_by()) == 1
        for user in users:
            due = [name for user_id, name in evening.notices if user_id == user.id]
            sent = [message for message in channel.pings(user) if not message.attachments]
            assert len(sent) == len(due) > 0
        wallets = Wallets(store.storage, channel.server.id)
        assert sorted([await wallets.balance(user.id) for user in users]) == [900, 1100]
        async with store.storage.reading() as db:
            assert (await audit(db)).faults == []
        assert dms.errors + server.errors == []
