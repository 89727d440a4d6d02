"""The bot in the test's own loop, against the stand-in, with a clock that only the test moves."""

import asyncio
import json
from contextlib import AsyncExitStack, asynccontextmanager
from unittest.mock import patch

from sqlalchemy import select

from bot.chat.delivery import reply
from bot.chat.pages.table import board as table_pages
from bot.club.jetons.wallets import Wallets
from data import schema
from data.club.audit import audit
from data.tables import tables
from tests.support.standin import StandIn, bot_in_process, open_table
from tests.support.taps import taps_for
from tests.support.world import seeded_tables

NEVER = 10**6  # seconds, so that a busy machine changes nothing


class Wire:
    def __init__(self, discord, database_url):
        self.discord, self.database_url = discord, database_url
        self.faults = discord.faults
        self.now = 1_800_000_000.0
        self.server = discord.server()
        self.channel = self.new_channel()
        self.alice, self.bob = discord.user("Alice"), discord.user("Bob")
        self.catches_up = True  # whether `settle` waits for the redraws that are put off
        self._running = AsyncExitStack()

    @classmethod
    @asynccontextmanager
    async def running(cls, database_url, prepare=lambda wire: None, salt=""):
        """The bot runs within it, and must leave the ledger sound."""
        with seeded_tables(salt), patch.object(reply, "PATIENCE", NEVER):
            async with StandIn(answer_within=NEVER) as discord:
                wire = cls(discord, database_url)
                prepare(wire)
                async with wire._running:
                    await wire.start()
                    yield wire
                    discord.faults.clear()
                    await wire.settle()
                    async with wire.storage.reading() as db:
                        assert (await audit(db)).faults == []
                    assert discord.unknown_routes == []

    def new_channel(self):
        channel = self.server.channel()
        channel.threads = False
        return channel

    async def start(self, **more):
        running = bot_in_process(self.discord, self.database_url, lambda: self.now, **more)
        self.bot = await self._running.enter_async_context(running)
        self.services = self.bot.services
        self.storage, self.store = self.services.storage, self.services.tables
        await asyncio.sleep(0)  # from Python 3.12 on, `on_ready` has yet to begin its tick
        async with self.bot._ticking:
            self.bot._ticker.cancel()
        await self.settle()

    async def stop(self):
        await self._running.aclose()

    async def settle(self, *made):
        """Wait until these interactions are answered, and nothing more is under way."""
        for each in made:
            assert await each.acknowledged()
        bot = self.bot
        queues = bot.publisher.jobs, bot.robot_turns, *[bot.publisher.backlog] * self.catches_up
        await self.discord.until(lambda: not (bot.admission._inside or any(map(len, queues))))

    def advance(self, seconds):
        """Let time pass with the bot running, short of its next tick."""
        self.now += seconds
        self.bot.services.timekeeper.vouch(self.now)

    async def wait(self, seconds):
        self.advance(seconds)
        await self.bot.tick()
        await self.settle()

    async def open(self, game, *users, channel=None, **options):
        """Alice and Bob's table, unless others are named."""
        channel = channel or self.channel
        await open_table(channel, game, *users or (self.alice, self.bob), **options)
        await self.settle()
        return await self.snapshot(channel)

    async def snapshot(self, channel=None):
        return await self.store.read((channel or self.channel).board.table)

    async def record(self, channel=None):
        return (await self.snapshot(channel)).match.record()["moves"]

    async def mover(self, channel=None):
        snapshot = await self.snapshot(channel)
        return self.discord.users[snapshot.humans[snapshot.match.waiting[0]]]

    async def last_tap(self, move=None, channel=None):
        """Go through a move's taps but the last, which is returned, to be called."""
        channel = channel or self.channel
        snapshot, user = await self.snapshot(channel), await self.mover(channel)
        match, seat = snapshot.match, snapshot.match.waiting[0]
        taps, _ = taps_for(match, seat, move or match.legal(seat)[0], snapshot.draft(user.id))

        def tap(control_id):
            message = channel.board
            if match.in_private:
                hands = [each for each in user.dm.seen_by() if each.attachments]
                message = (hands or [each for each in channel.seen_by(user) if each.reader])[-1]
            custom_id = message.control("tap", control_id)
            assert custom_id, f"{control_id} is not on show"
            return lambda: user.click(message, custom_id)

        for control_id in taps[:-1]:
            await self.settle(tap(control_id)())
        return tap(taps[-1])

    async def move(self, move=None, channel=None):
        made = (await self.last_tap(move, channel))()
        await self.settle(made)
        return made

    async def board_is_current(self, channel=None):
        board = (channel or self.channel).board
        wanted = table_pages.board(await self.snapshot(channel))
        return (board.content, board.alt) == (wanted.text, wanted.picture.alt)

    async def balance(self, user):
        return await Wallets(self.storage, self.server.id).balance(user.id)

    async def stored(self, channel=None):
        """A table, its moves, its escrow, and Alice and Bob's wallets."""
        async with self.storage.reading() as db:
            table_id = (channel or self.channel).board.table
            owners = schema.accounts.c.owner.in_((table_id, str(self.alice.id), str(self.bob.id)))
            jetons = set(await db.execute(select(schema.accounts).where(owners)))
            return await tables.load(db, table_id), await tables.load_moves(db, table_id), jetons

    def sent(self, since=0):
        return json.dumps([each.body for each in self.discord.requests[since:]], ensure_ascii=False)
