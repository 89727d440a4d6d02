"""Fetches avatars in the background. No picture waits for one: it shows initials meanwhile."""

import asyncio
import logging
from collections.abc import Iterable
from contextlib import suppress

import aiohttp
import discord
from cachetools import TTLCache

from bot.chat.gateway.errors import DISCORD_ERRORS
from bot.chat.messages.avatars import KNOWN, Known, Wearer
from bot.core.jobs import Jobs
from render.core.avatars import Avatar, BadImage

log = logging.getLogger(__name__)

SIZE = 128  # pixels asked for
MOST_BYTES = 100_000  # over what such a picture takes uncompressed
MOST_WAITING = 200
AT_ONCE = 4
PATIENCE = aiohttp.ClientTimeout(total=10)
REST = 600  # seconds before what failed is tried again


class AvatarFetcher:
    def __init__(self, client: discord.Client) -> None:
        self.jobs = Jobs(self._fetch, logged_as="avatar")
        self._client = client
        self._turns = asyncio.Semaphore(AT_ONCE)
        self._tried: TTLCache[tuple[Wearer, str | None], bool] = TTLCache(2000, REST)

    def saw(self, guild_id: int | None, user: discord.User | discord.Member) -> None:
        """Each click tells its member's avatar of the moment."""
        wearer, url = Wearer(guild_id, user.id), _url_of(user, in_server=bool(guild_id))
        known = KNOWN.get(wearer)
        known = KNOWN[wearer] = known if known and known.url == url else Known(url)
        if url and not known.avatar:
            self._kick(wearer, url)

    def look_up(self, guild_id: int, user_ids: Iterable[int]) -> None:
        """For members who have not clicked lately. Each costs a request to Discord."""
        for wearer in (Wearer(guild_id, user_id) for user_id in user_ids):
            if wearer not in KNOWN:
                self._kick(wearer, None)

    def _kick(self, wearer: Wearer, url: str | None) -> None:
        if (wearer, url) not in self._tried and len(self.jobs) < MOST_WAITING:
            self._tried[wearer, url] = True
            self.jobs.kick(f"{wearer.guild_id or 0}/{wearer.user_id}")

    async def _fetch(self, key: str) -> None:
        guild_id, user_id = map(int, key.split("/"))
        wearer = Wearer(guild_id or None, user_id)
        async with self._turns:
            if known := KNOWN.get(wearer):
                await self._download(wearer, known)
            elif (wearer, None) in self._tried and (guild := self._client.get_guild(guild_id)):
                with suppress(*DISCORD_ERRORS):  # they may have left the server
                    self.saw(guild_id, await guild.fetch_member(user_id))

    async def _download(self, wearer: Wearer, known: Known) -> None:
        if not known.url or known.avatar:
            return
        try:
            avatar = await asyncio.to_thread(Avatar.read, await _read(known.url))
        except (aiohttp.ClientError, TimeoutError, BadImage) as error:
            log.info("An avatar is left out: %s", type(error).__name__)
            return
        self._tried.pop((wearer, known.url), None)
        if KNOWN.get(wearer) == known:  # neither changed nor erased meanwhile
            KNOWN[wearer] = known._replace(avatar=avatar)


def _url_of(user: discord.User | discord.Member, *, in_server: bool) -> str | None:
    """Discord's default avatars look too alike to stand for anyone."""
    asset = user.display_avatar if in_server else user.avatar
    if asset is None or asset == user.default_avatar:
        return None
    return asset.replace(size=SIZE, format="png").url


async def _read(url: str) -> bytes:
    """`Asset.read` would follow a redirect, and take a body of any length."""
    body = bytearray()
    async with (
        aiohttp.ClientSession(timeout=PATIENCE, raise_for_status=True) as session,
        session.get(url, allow_redirects=False) as response,
    ):
        async for chunk in response.content.iter_chunked(MOST_BYTES):
            body += chunk
            if len(body) > MOST_BYTES:
                raise BadImage(f"over {MOST_BYTES} bytes")
    return bytes(body)
