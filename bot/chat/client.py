"""The discord.py client: it puts the house together, and runs its clock."""

import asyncio
import logging
import math
from collections.abc import Awaitable, Callable
from contextlib import suppress

import discord
from discord import app_commands
from discord.ext import tasks

from bot.chat import commands, slash
from bot.chat.connection import Connection
from bot.chat.courier import Courier
from bot.chat.digests import Digests
from bot.chat.director import Director
from bot.chat.door import Door
from bot.chat.router import route
from bot.chat.trouble import TROUBLE, in_words
from bot.chat.visit import Interaction, serve
from bot.settings import Settings
from bot.tables.drains import Drains
from bot.tables.house import Clock, House
from bot.tables.retention import Retention
from bot.tables.robots import Robots
from bot.tables.session import Session
from bot.tables.timekeeper import TICK, Timekeeper
from data import tables
from data.database import Database
from games.core import Refusal

log = logging.getLogger(__name__)

PATIENCE = 8  # seconds that each kind of work in hand gets to finish at shutdown

_CLICKS = (discord.InteractionType.component, discord.InteractionType.modal_submit)


def _now() -> float:
    return discord.utils.utcnow().timestamp()


class Mallette(Connection):
    def __init__(self, settings: Settings, clock: Clock = _now) -> None:
        super().__init__(settings)
        self.house = House(Database(settings.database_url), clock, self._shards)
        self.house.on_change = self._changed
        self.timekeeper = Timekeeper(self.house, self._shards)
        self.courier = Courier(self, self.house, self.timekeeper)
        self.house.peers.on_news = self.courier.heard_from_peer
        self.robots = Robots(self.house, settings.robot_processes, settings.robot_tempo)
        self.digests = Digests(self, self.house)
        self.door = Door(settings.clicks_per_second)
        self._retention = Retention(self.house, self._shards)
        self.director = Director(self, self.house, self._shards)
        self._robot_turns = Drains(self.robots.play)
        self._ticker = tasks.loop(seconds=TICK)(self.tick)
        self._ticking = asyncio.Lock()
        self._cut_off: set[int] = set()
        self._latencies: dict[int, float] = {}
        self.tree = slash.Tree(
            self,
            allowed_installs=app_commands.AppInstallationType(guild=True, user=False),
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True),
        )
        for command in commands.load():
            self.tree.add_command(command)

    async def setup_hook(self) -> None:
        await super().setup_hook()
        await self.house.database.open()
        await self.courier.watch_boards(self._shards)
        await self.tree.set_translator(slash.French())
        if 0 in self._shards.ids:
            try:
                await slash.sync(self.tree, self.house)
            except TROUBLE as error:  # the tables must go on, with the commands that Discord has
                log.error("The commands are not sent until the next start: %s", in_words(error))
        self._ticker.start()

    @property
    def connected(self) -> bool:
        """Whether players can reach this process, on every one of its shards."""
        return self.is_ready() and not self._cut_off and not self._closing

    def kick(self, table_id: str) -> None:
        self.courier.drains.kick(table_id)
        self._robot_turns.kick(table_id)

    def _changed(self, session: Session) -> None:
        self.courier.changed(session)
        if session.robot_to_move:
            self._robot_turns.kick(session.table.id)

    async def tick(self) -> None:
        """Apply the deadlines that have passed, and take up whatever is still owed."""
        if not self.connected:
            return
        async with self._ticking:
            for job in self._jobs():
                try:
                    await job(self.house.clock())
                except Refusal as refusal:
                    log.warning("%s waits: %s", job.__qualname__, refusal.key)
                except Exception:  # it must stop neither the other jobs nor the loop
                    log.exception("%s failed", job.__qualname__)

    def _jobs(self) -> list[Callable[[float], Awaitable[None]]]:
        return [
            self._listen,
            self.courier.tick,
            self.timekeeper.pulse,
            self._run_clocks,
            self.director.tick,
            self._forget_servers,
            *([self.digests.tick] if 0 in self._shards.ids else []),
        ]

    async def _listen(self, now: float) -> None:
        """A shard's latency changes each time that Discord answers its heartbeat."""
        for shard_id, latency in self.latencies:
            if latency != self._latencies.get(shard_id) or not math.isfinite(latency):
                self._latencies[shard_id] = latency
                self.timekeeper.hear(shard_id, now)
        await self.house.peers.keep_in_touch()

    async def _run_clocks(self, now: float) -> None:
        for table_id in await self.timekeeper.tick(now):
            self.kick(table_id)

    async def _forget_servers(self, now: float) -> None:
        await self._retention.tick(now, self.get_guild)

    async def catch_up(self) -> None:
        """Give back the time that the bot was away, before a click finds its deadline long past."""
        if self.timekeeper.is_behind(self.house.clock()):
            with suppress(Refusal):  # what only reads can still be served
                async with self._ticking:
                    await self.timekeeper.pulse(self.house.clock())

    async def _close(self) -> None:
        await self.door.close(PATIENCE)
        await self._stop_connecting()
        async with self._ticking:
            self._ticker.cancel()
        await self.director.drains.close(PATIENCE / 2)
        await self._robot_turns.close(PATIENCE / 2)
        await self.courier.drains.close(PATIENCE)
        with suppress(Refusal):
            await self.courier.receipts.note_all()
        await self.digests.drains.close(PATIENCE / 2)
        await self.robots.close()
        await self.house.peers.close()
        await self.house.database.close()
        await super()._close()

    async def on_ready(self) -> None:
        log.info("Ready as %s, on %d servers", self.user, len(self.guilds))
        await self.tick()
        await self._retention.take_stock({guild.id for guild in self.guilds})

    async def on_interaction(self, interaction: Interaction) -> None:
        if interaction.type in _CLICKS:
            await serve(interaction, route)

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self._cut_off.add(shard_id)
        self.timekeeper.cut_off()

    async def on_shard_resumed(self, shard_id: int) -> None:
        self._cut_off.discard(shard_id)
        self.timekeeper.cut_off()  # again, should a click on another shard have made a pulse

    on_shard_connect = on_shard_resumed

    async def on_message(self, message: discord.Message) -> None:
        if message.author != self.user:
            self.courier.saw_message(message.channel.id, message.id)

    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        await self.courier.saw_deletion(event.channel_id, event.message_id.__eq__)

    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        await self.courier.saw_deletion(event.channel_id, event.message_ids.__contains__)

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._close_tables(channel.guild.id, channel.id)

    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._close_tables(event.guild_id, event.thread_id)

    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self._retention.joined(guild.id)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self._retention.left(guild.id)
        await self._close_tables(guild.id)

    async def _close_tables(self, guild_id: int, channel_id: int | None = None) -> None:
        await self.director.call_off(guild_id, channel_id)
        async with self.house.reading() as db:
            found = await tables.of_server(db, guild_id, channel_id)
        for table_id in found:
            await self.house.close_early(table_id)
