"""The bot's account on Discord, over REST alone: its token, its invite link and its servers."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager

import discord

from bot import Settings
from bot.chat.gateway.connection import rest_client
from bot.chat.gateway.errors import DISCORD_ERRORS, LONGEST_WAIT, wait_asked
from bot.chat.gateway.invite import RIGHTS
from bot.cli.common import Failure, no_token, one_line

_PAGE = 200
_FAILURES = (
    *DISCORD_ERRORS,
    discord.LoginFailure,
    discord.ConnectionClosed,
    discord.GatewayNotFound,
)
_NEW_TOKEN = (
    "Discord refuses the token. In the developer portal, open Bot, press Reset Token, "
    "and give the new one to `mallette setup`."
)
_CLOSED = {  # the gateway's reasons that a host can do something about
    4004: _NEW_TOKEN,
    4010: "Discord refuses the shards. Check SHARD_IDS and SHARD_COUNT.",
    4011: "The bot is on too many servers for its shards. Raise SHARD_COUNT, or remove it.",
}


@contextmanager
def discord_failures() -> Iterator[None]:
    try:
        yield
    except _FAILURES as error:
        raise Failure(explain(error)) from error


def explain(error: Exception) -> str:
    """One of `_FAILURES`, with what to do about it."""
    if isinstance(error, discord.LoginFailure):
        return _NEW_TOKEN
    if isinstance(error, discord.ConnectionClosed):
        why = _CLOSED.get(error.code, "Discord has closed the connection for good.")
        return f"{why} (Gateway code {error.code}.)"
    status = error.status if isinstance(error, discord.HTTPException) else None
    if isinstance(error, discord.RateLimited) or status == 429:
        return (
            "Discord has had too many requests from this bot or this address. "
            f"Try again in {int(wait_asked(error) // 60) + 1} min."
        )
    if status:
        return (
            f"Discord answers with error {status}. Try again in a moment, "
            "and check DISCORD_API_URL if you set it."
        )
    return (
        f"Discord cannot be reached: {one_line(error)}. "
        "Check the network, and DISCORD_API_URL if you set it."
    )


@asynccontextmanager
async def logged_in(settings: Settings) -> AsyncIterator[discord.Client]:
    """It opens no gateway session, so a bot that is running is not disturbed."""
    if settings.discord_token is None:
        raise Failure(no_token())
    with discord_failures():
        async with rest_client(settings) as client:
            async with asyncio.timeout(LONGEST_WAIT):
                await client.login(settings.discord_token.get_secret_value())
            yield client


async def missing_rights(client: discord.Client) -> dict[tuple[int, str], list[str]]:
    """What the bot's roles lack on each server, by its id and name."""
    found, after = {}, None
    while True:
        # discord.py's documented `fetch_guilds` drops the permissions.
        page = await client.http.get_guilds(_PAGE, after=after)
        for server in page:
            has, after = discord.Permissions(int(server.get("permissions", 0))), int(server["id"])
            lacks = [name for right, name in RIGHTS.items() if not getattr(has, right)]
            found[after, server["name"]] = [] if has.administrator else lacks
        if len(page) < _PAGE:
            return found
