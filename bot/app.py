"""The running bot: it joins the services to Discord, and runs the tick."""

import asyncio
import logging
import math
from collections.abc import Awaitable, Callable
from contextlib import suppress

import discord
from discord.ext import tasks

from bot.chat import commands
from bot.chat.delivery.avatars import AvatarFetcher
from bot.chat.delivery.digests import Digests
from bot.chat.delivery.events.publisher import EventPublisher
from bot.chat.delivery.publisher import TablePublisher
from bot.chat.gateway.errors import DISCORD_ERRORS, in_words
from bot.chat.interactions import slash
from bot.chat.interactions.admission import Admission
from bot.chat.interactions.context import Client, Interaction, serve
from bot.chat.interactions.router import route
from bot.core.jobs import Jobs, logging_failures
from bot.core.storage import Clock, Storage
from bot.services import Services
from bot.settings import Settings
from bot.tables import lost_places
from bot.tables.clocks import windows
from bot.tables.snapshot import TableSnapshot
from bot.tables.timekeeper import TICK
from data.engine.database import Database
from games.core import Refusal

log = logging.getLogger(__name__)

PATIENCE = 8  # seconds that each kind of work in hand gets to finish at shutdown

_CLICKS = (discord.InteractionType.component, discord.InteractionType.modal_submit)


def _now() -> float:
    return discord.utils.utcnow().timestamp()


class Mallette(Client):
    def __init__(self, settings: Settings, clock: Clock = _now) -> None:
        super().__init__(settings)
        self.storage = Storage(Database(settings.database_url), clock, self._shards)
        services = self.services = Services(self.storage, settings, self.locate)
        self.admission = Admission(settings.clicks_per_second)
        self.avatars = AvatarFetcher(self)
        self.publisher = TablePublisher(self, services)
        self.event_publisher = EventPublisher(self, services)
        self.digests = Digests(self, services.members)
        self.robot_turns = Jobs(services.robots.play)
        self._alarms = Jobs(self._wake_at_last_call)
        services.tables.on_commit += [self.publisher.changed, self._call_robots, self._set_alarm]
        self.storage.peers.on_news = self.publisher.heard_from_peer
        self._ticker = tasks.loop(seconds=TICK)(self.tick)
        self._ticking = asyncio.Lock()
        self._cut_off: set[int] = set()
        self._latencies: dict[int, float] = {}
        self.tree = slash.Tree(self, commands.load())

    async def setup_hook(self) -> None:
        await self.storage.database.open()
        await self.publisher.watch_boards()
        await self.tree.set_translator(slash.French())
        if 0 in self._shards.ids:
            try:
                await slash.sync(self.tree, self.storage)
            except DISCORD_ERRORS as error:  # the tables go on, with the commands that Discord has
                log.error("The commands are not sent until the next start: %s", in_words(error))
        self._ticker.start()

    @property
    def connected(self) -> bool:
        """Whether players can reach this process, on every one of its shards."""
        return self.is_ready() and not self._cut_off and not self._closing

    @property
    def background(self) -> list[Jobs]:
        """Each may set off work in those after it, so they are closed in this order."""
        return [
            self.event_publisher.jobs,
            self.robot_turns,
            self.publisher.jobs,
            self.digests.jobs,
            self.avatars.jobs,
        ]

    def _call_robots(self, snapshot: TableSnapshot) -> None:
        if snapshot.robot_to_move:
            self.robot_turns.kick(snapshot.table.id)

    def _set_alarm(self, snapshot: TableSnapshot) -> None:
        live = snapshot.playing and snapshot.started and snapshot.pace.realtime
        if live and self._ticker.is_running() and windows.last_call(snapshot):
            self._alarms.kick(snapshot.table.id)

    async def _wake_at_last_call(self, table_id: str) -> None:
        """Left to the next tick, a countdown of a few seconds could last twice as long."""
        if ends := windows.last_call(await self.services.tables.read(table_id)):
            await asyncio.sleep(ends - self.storage.clock())
            async with self._ticking:
                if self.connected:
                    await self.services.posts.note_all()  # no clock runs while a post is owed
                    await self._run_clocks()

    async def tick(self) -> None:
        """Apply the deadlines that have passed, and take up whatever is still owed."""
        if not self.connected:
            return
        self.forget_idle_buckets()
        jobs: list[Callable[[], Awaitable[None]]] = [
            self._listen,
            self.publisher.tick,
            self.services.timekeeper.pulse,
            self._run_clocks,
            self.event_publisher.tick,
            self._forget_servers,
            *([self.digests.tick] if 0 in self._shards.ids else []),
        ]
        async with self._ticking:
            with logging_failures("Checking on Discord"):
                if (since := await self.api_down_since(self.storage.clock())) is not None:
                    self.services.timekeeper.cut_off(since)
                    return
            for job in jobs:
                with logging_failures(job.__qualname__):
                    await job()

    async def _listen(self) -> None:
        """A shard's latency changes each time that Discord answers its heartbeat."""
        for shard_id, latency in self.latencies:
            if latency != self._latencies.get(shard_id) or not math.isfinite(latency):
                self._latencies[shard_id] = latency
                self.services.timekeeper.hear(shard_id, self.storage.clock())
        await self.storage.peers.keep_in_touch()

    async def _run_clocks(self) -> None:
        timekeeper = self.services.timekeeper
        for table_id in await timekeeper.tick():
            self.publisher.jobs.kick(table_id)
            self.robot_turns.kick(table_id)
        if timekeeper.awaits_heartbeat:
            timekeeper.awaits_heartbeat = False
            await self.send_heartbeats()

    async def _forget_servers(self) -> None:
        if not self.services.timekeeper.is_behind(self.storage.clock()):  # the clock may be wrong
            await self.services.retention.tick(self.get_guild)

    async def _close(self) -> None:
        await self.admission.close(PATIENCE)
        await self._stop_connecting()
        async with self._ticking:
            self._ticker.cancel()
            await self._alarms.close(0)
        for jobs in self.background:
            await jobs.close(PATIENCE if jobs is self.publisher.jobs else PATIENCE / 2)
        with suppress(Refusal):
            await self.services.posts.note_all()
        await self.services.robots.close()
        await self.services.coaching.close()
        await self.storage.peers.close()
        await self.storage.database.close()
        await super()._close()

    async def on_ready(self) -> None:
        log.info("Ready as %s, on %d servers", self.user, len(self.guilds))
        await self.tick()
        await self.services.retention.take_stock({guild.id for guild in self.guilds})

    async def on_interaction(self, interaction: Interaction) -> None:
        if interaction.type in _CLICKS:
            await serve(interaction, route)

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self._cut_off.add(shard_id)
        self.services.timekeeper.cut_off()

    async def on_shard_resumed(self, shard_id: int) -> None:
        self._cut_off.discard(shard_id)
        self.services.timekeeper.cut_off()  # again, if a click on another shard has made a pulse

    on_shard_connect = on_shard_resumed

    async def on_message(self, message: discord.Message) -> None:
        if message.author != self.user:
            self.publisher.saw_message(message.channel.id, message.id)

    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        await self.publisher.saw_deletion(event.channel_id, event.message_id.__eq__)

    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        await self.publisher.saw_deletion(event.channel_id, event.message_ids.__contains__)

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._lose_place(channel.guild.id, channel.id)

    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._lose_place(event.guild_id, event.thread_id)

    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self.services.retention.joined(guild.id)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self.services.retention.left(guild.id)
        await self._lose_place(guild.id)

    async def _lose_place(self, guild_id: int, channel_id: int | None = None) -> None:
        for tournament in await self.services.tournaments.running(guild_id, channel_id):
            await self.services.tournaments.cancel(tournament.id)
        await lost_places.lose_place(self.services.tables, guild_id, channel_id)
