"""The optional endpoint: `/health` for a supervisor, `/metrics` for Prometheus."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from bot import Settings
from bot.app import Mallette
from bot.cli.common import Failure, one_line
from bot.core import metrics
from data.tables.clocks import count_late
from games.core import Refusal

log = logging.getLogger(__name__)

LATE = 60  # seconds
DATABASE_WITHIN = 3


@asynccontextmanager
async def monitoring(bot: Mallette, settings: Settings) -> AsyncIterator[None]:
    if settings.metrics_port is None:
        yield
        return

    async def health(_request: web.Request) -> web.Response:
        found = await _examine(bot)
        return web.json_response(found, status=200 if all(found.values()) else 503)

    async def measures(_request: web.Request) -> web.Response:
        metrics.HEALTHY.set(all((await _examine(bot)).values()))
        metrics.SERVERS.set(len(bot.guilds))
        metrics.GATEWAY.set(bot.latency)
        return web.Response(body=generate_latest(), headers={"Content-Type": CONTENT_TYPE_LATEST})

    app = web.Application()
    app.add_routes([web.get("/health", health), web.get("/metrics", measures)])
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
    await runner.setup()
    try:
        await web.TCPSite(runner, settings.metrics_host, settings.metrics_port).start()
    except OSError as error:
        why = f"{one_line(error)}. Check METRICS_PORT and METRICS_HOST."
        raise Failure(f"The health endpoint cannot listen: {why}") from error
    else:
        log.info("/health and /metrics are on %s, port %d", *runner.addresses[0][:2])
        yield
    finally:
        await runner.cleanup()


async def _examine(bot: Mallette) -> dict[str, bool]:
    try:
        async with asyncio.timeout(DATABASE_WITHIN), bot.storage.reading() as db:
            clocks, posts = await count_late(db, bot.storage.clock() - LATE)
    except (Refusal, TimeoutError):
        return {"discord": bot.connected, "database": False}
    metrics.LATE.labels("clock").set(clocks)
    metrics.LATE.labels("delivery").set(posts)
    return {"discord": bot.connected, "database": True}
