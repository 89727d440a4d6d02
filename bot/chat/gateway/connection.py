"""How the bot connects to Discord, and lets go of it.

`tests/bot/chat/gateway/test_libraries.py` fails if discord.py moves an undocumented name used here.
"""

import asyncio
import logging
import math

import discord
import yarl

from bot.chat.gateway.errors import DISCORD_ERRORS, in_words
from bot.chat.gateway.throttle import Throttle, login_delay
from bot.chat.gateway.transport import LONG_WINDOW, Connector
from bot.settings import Settings
from data.models.settings import Shards
from data.models.tables import Place

log = logging.getLogger(__name__)

QUIET = 10  # seconds with no answer from Discord, after which the bot checks that it is there
IDLE_BUCKET = 3 * LONG_WINDOW  # seconds: any that discord.py is told of is full again by then

# The bot has no use for voice.
logging.getLogger("discord.client").addFilter(lambda line: "voice will NOT" not in str(line.msg))


class Connection(discord.AutoShardedClient):
    def __init__(self, settings: Settings) -> None:
        point_at(settings)
        ids, count = settings.shard_ids, settings.shard_count
        self._shards = Shards(tuple(ids), count) if ids and count else Shards()
        share = settings.requests_per_second * len(self._shards.ids) // self._shards.total
        self.throttle = Throttle(max(1, share))
        super().__init__(
            # Neither is privileged. Messages are only counted, to tell when a board is buried.
            intents=discord.Intents(guilds=True, guild_messages=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            http_trace=self.throttle.trace,
            shard_ids=settings.shard_ids,  # type: ignore[arg-type]
            shard_count=settings.shard_count or 1,
        )
        self._closing: asyncio.Task[None] | None = None
        self._running: asyncio.Task[None] | None = None
        self._settings = settings
        self._answered, self._answered_at, self._looked_at = 0, math.inf, math.inf

    async def start(self, token: str, *, reconnect: bool = True) -> None:
        """Run until closed. Left to itself, discord.py would go on trying to reach Discord."""
        running = self._running = asyncio.create_task(super().start(token, reconnect=reconnect))
        try:
            await asyncio.wait([running])
        finally:
            running.cancel()
        if not running.cancelled():
            running.result()

    async def login(self, token: str) -> None:
        # The `connector` argument would need a running loop, which `create_bot` may not have.
        self.http.connector = Connector()
        await super().login(token)

    async def launch_shards(self) -> None:
        # Left to itself, the client has one shard until Discord can say how many it should have.
        # `fetch_session_start_limits` leaves that number out.
        advised, _, logins = await self.http.get_bot_gateway()
        count = self._settings.shard_count
        if wait := login_delay(logins, count or advised):
            left = logins["remaining"]
            log.warning("Discord allows only %d more logins today: waiting %d s", left, wait)
            await asyncio.sleep(wait)
        if self._settings.discord_gateway_url:
            count = count or advised  # or it would take Discord's address too
        self.shard_count = count  # type: ignore[assignment]
        await super().launch_shards()

    async def api_down_since(self, now: float) -> float | None:
        """To be asked at each tick. When the bot has had nothing to send, it makes a request."""
        if self.throttle.answered != self._answered or self._answered_at > now:
            self._answered_at = min(self._looked_at, now)
        self._answered, self._looked_at = self.throttle.answered, now
        if now - self._answered_at > QUIET:
            try:
                await self.application_info()
            except DISCORD_ERRORS as error:
                log.warning("Discord does not answer, so the clocks wait: %s", in_words(error))
                return self._answered_at
            self._answered_at = now
        return None

    async def send_heartbeats(self) -> None:
        """Ahead of their time, as discord.py does when Discord asks for one."""
        for shard_id in self.shards:
            socket = self._get_websocket(shard_id=shard_id)
            if socket.open and socket._keep_alive and not socket.is_ratelimited():
                await socket.send_as_json(socket._keep_alive.beat())

    def forget_idle_buckets(self) -> None:
        """discord.py keeps each channel's for five minutes, and scans them all at each new one."""
        buckets, since = self.http._buckets, self.loop.time() - IDLE_BUCKET
        for key, bucket in list(buckets.items()):
            in_use = bucket.outgoing or bucket._pending_requests or bucket._sleeping.locked()
            if bucket._last_request < since and not in_use:
                del buckets[key]

    def locate(self, place: Place) -> Place:
        """With its category, which stays unknown on a server that a peer looks after."""
        if (guild := self.get_guild(place.guild_id or 0)) is None:
            return place
        channel = guild.get_channel(place.parent_id or place.channel_id)
        return place._replace(category_id=(channel and channel.category_id) or 0)

    async def close(self) -> None:
        """Finish what is in hand, then let go of everything. It may be called twice."""
        if self._running is asyncio.current_task():
            self._running = None  # discord.py closes on a fatal error, which it has yet to raise
        self._closing = self._closing or asyncio.create_task(self._close())
        await asyncio.shield(self._closing)

    async def _stop_connecting(self) -> None:
        if running := self._running:
            running.cancel()  # the shards have tasks of their own, and go on answering
            await asyncio.wait([running])

    async def _close(self) -> None:
        # The sharded client's own close needs a login to have begun.
        await (super().close() if self.user else discord.Client.close(self))


def rest_client(settings: Settings) -> discord.Client:
    """For a few requests with no gateway session, under the same limits."""
    point_at(settings)
    return discord.Client(
        intents=discord.Intents(guilds=True),
        connector=Connector(),
        http_trace=Throttle(settings.requests_per_second).trace,
    )


def point_at(settings: Settings) -> None:
    """discord.py has no argument for these: they are for a proxy, or a stand-in."""
    if settings.discord_api_url:
        discord.http.Route.BASE = settings.discord_api_url.rstrip("/")
    if settings.discord_cdn_url:
        discord.Asset.BASE = settings.discord_cdn_url.rstrip("/")
    if settings.discord_gateway_url:
        discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(settings.discord_gateway_url)
