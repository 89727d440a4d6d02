"""How a request to Discord fails, and whether it is worth making again."""

import asyncio
import logging
from collections.abc import Awaitable, Mapping
from contextlib import suppress
from typing import TypeVar

import aiohttp
import discord

log = logging.getLogger(__name__)

Result = TypeVar("Result")

DISCORD_ERRORS = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError)

LONGEST_WAIT = 30  # seconds; a shorter rate limit is slept through, and a longer one is raised

UNKNOWN_CHANNEL = 10003
_DMS_TOO_FAST = 40003
_MALFORMED = 50035


class Stalled(TimeoutError):
    """An interaction's token is rate limited, or Discord keeps failing on it."""


async def in_time(request: Awaitable[Result]) -> Result:
    """For a request on an interaction: there, discord.py's tries have no limit in time."""
    try:
        async with asyncio.timeout(LONGEST_WAIT) as limit:
            return await request
    except TimeoutError:
        if limit.expired():
            raise Stalled(f"no answer in {LONGEST_WAIT} s") from None
        raise


def code_of(error: Exception) -> int | None:
    """Discord's own code for it."""
    return error.code if isinstance(error, discord.HTTPException) else None


def is_refusal(error: Exception) -> bool:
    """Whether asking again would only get the same answer.

    An answer with no code is about the bot's token or comes from a proxy, and will pass.
    """
    if not isinstance(error, discord.HTTPException) or not error.code:
        return False
    return 400 <= error.status < 500 and error.status != 429 and error.code != _DMS_TOO_FAST


def wait_asked(error: Exception) -> float:
    """The seconds for which Discord does not want to be asked again."""
    if isinstance(error, discord.RateLimited):
        return error.retry_after
    if isinstance(error, discord.HTTPException) and error.status == 429:
        return retry_after(error.response.headers)
    return 0


def retry_after(headers: Mapping[str, str]) -> float:
    with suppress(ValueError):  # a proxy may give a date
        return float(headers.get("Retry-After", 0))
    return 0


def is_ours(error: Exception) -> bool:
    """Whether it shows a fault in the bot, and not in Discord or on the way there."""
    return not isinstance(error, DISCORD_ERRORS) or code_of(error) == _MALFORMED


def is_final(error: Exception) -> bool:
    """Whether it is a refusal of a request that was sound, such as a DM that is closed."""
    return is_refusal(error) and not is_ours(error)


def log_failure(what: str, error: Exception) -> None:
    if is_ours(error):
        log.error("%s", what, exc_info=error)
    else:
        log.warning("%s: %s", what, in_words(error))


def in_words(error: Exception) -> str:
    """For a log. The `repr` of aiohttp's errors would quote the request's headers."""
    return f"{type(error).__name__}: {error}"
