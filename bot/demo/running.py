"""The look-alike, the bot and the page, put together."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.app import Mallette
from bot.demo.clock import DemoClock
from bot.demo.lookalike.service import TOKEN, LookAlike
from bot.demo.page.routes import Routes
from bot.demo.scene import Scene
from bot.settings import Settings

HEARTBEAT = 2  # seconds. No clock runs out past the last heartbeat, and Discord's are 41 apart


@asynccontextmanager
async def running_demo(port: int = 0) -> AsyncIterator[tuple[Scene, str]]:
    """Gives its page's address too. It reads no setting of the host's, and keeps nothing."""
    discord, clock = LookAlike(port), DemoClock()
    discord.now, discord.gateway.heartbeat_interval = clock, HEARTBEAT
    discord.answer_within = 30  # a laptop that is busy must not look like a bot that fails
    scene = Scene(discord)
    routes = Routes(scene)
    routes.add_to(discord.app)
    with TemporaryDirectory(prefix="mallette-demo-") as folder:
        async with discord:
            settings = Settings.model_construct(
                database_url=f"sqlite:///{Path(folder) / 'demo.db'}",
                discord_api_url=discord.api_url,
                discord_cdn_url=discord.url,
                discord_gateway_url=discord.gateway.url,
            )
            async with Mallette(settings, clock) as bot:
                routes.skip = partial(clock.skip, bot)
                await bot.login(TOKEN)
                connection = asyncio.create_task(bot.connect())
                try:
                    await discord.until(bot.is_ready)
                    yield scene, f"{discord.url}/"
                finally:
                    await bot.close()
                    await connection
