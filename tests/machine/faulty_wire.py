"""The wire, on a host whose database, clock and gateway can be made to fail."""

import asyncio
import re
from contextlib import asynccontextmanager
from dataclasses import replace
from unittest.mock import patch

from sqlalchemy import Engine, event, select
from sqlalchemy.exc import OperationalError

from bot.chat.messages.message import Message
from bot.demo.lookalike.model import STUCK
from data import schema
from tests.support.wire import Wire


class FaultyWire(Wire):
    """For long runs on a host that fails. No picture is drawn, and nobody is too fast."""

    def __init__(self, discord, database_url):
        super().__init__(discord, database_url)
        self.read_only = False  # every write to the database fails
        self.spoilt = None  # the next write to the database's table of this name fails
        self.written = set()  # the names of the database's tables, since it was last cleared
        self.failed_writes = 0
        self._in_step = True  # whether the bot has had a tick since it was last disturbed

    @classmethod
    @asynccontextmanager
    async def running(cls, database_url):
        with patch.object(Message, "payload", _undrawn):
            async with super().running(database_url) as wire:
                listener = Engine, "before_cursor_execute", wire._before_statement
                event.listen(*listener)
                try:
                    yield wire
                finally:
                    event.remove(*listener)

    def _before_statement(self, connection, cursor, statement, *_):
        if written := re.match(r"(?:INSERT INTO|UPDATE|DELETE FROM) (\w+)", statement):
            self.written.add(written[1])
            if self.read_only or written[1] == self.spoilt:
                self.spoilt, self.failed_writes = None, self.failed_writes + 1
                raise OperationalError(statement, None, OSError("a planted fault"))

    async def start(self):
        await super().start(clicks_per_second=10**6)

    async def settle(self, *made):
        """An answer need only have been tried."""
        for each in made:
            path = f"/interactions/{each.id}/{each.token}/callback"
            await self.discord.until(
                lambda path=path: any(r.path == path for r in reversed(self.discord.requests))
            )
        bot = self.bot
        async with asyncio.timeout(STUCK):
            while bot.admission._inside or any(map(len, bot.background)):
                for jobs in bot.background:
                    await jobs.idle()
                await asyncio.sleep(0.005)

    async def tick(self):
        await self.bot.tick()
        await self.settle()
        self._in_step = not self.read_only

    async def catch_up(self):
        """The first tick since a disturbance, which a click may well come before."""
        if not self._in_step:
            await self.tick()

    async def wait(self, seconds):
        """As if it had ticked all along: but ticks that can store nothing vouch for nothing."""
        await self.catch_up()
        if self.read_only:
            self.now += seconds
        else:
            self.advance(seconds)
        await self.tick()

    def jump(self, seconds):
        """The host's clock is set, ahead or back, while no time passes."""
        self.now, self._in_step = self.now + seconds, False

    async def drop_gateway(self, seconds):
        gateway = self.discord.gateway
        gateway.open.clear()
        await gateway.drop()
        await self._until(lambda: not self.bot.connected)
        self.jump(seconds)
        await self.bot.tick()
        gateway.open.set()
        await self._until(lambda: self.bot.connected)

    async def _until(self, found):
        async with asyncio.timeout(STUCK):
            while not found():  # noqa: ASYNC110
                await asyncio.sleep(0.005)

    async def rows(self, **wanted):
        """For each of the database's tables that is named, the rows that pass its filter."""
        async with self.storage.reading() as db:
            found = {}
            for name, where in wanted.items():
                table = schema.metadata.tables[name]
                query = select(table).where(*[where(table.c)] if where else [])
                found[name] = (await db.execute(query.order_by(*table.primary_key))).all()
            return found


_payload = Message.payload


def _undrawn(message, *more):
    blank = message.picture and replace(message.picture, draw=lambda *_: b"")
    return _payload(replace(message, picture=blank), *more)
