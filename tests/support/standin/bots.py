"""The bot against the stand-in: as the process `mallette run`, or in the caller's event loop."""

import asyncio
import multiprocessing
import os
import re
import signal
import subprocess
import sys
import time
from contextlib import asynccontextmanager, contextmanager
from itertools import count
from pathlib import Path
from unittest.mock import patch

import discord

from bot import Settings
from bot.app import Mallette
from bot.demo.lookalike.model import STUCK
from bot.demo.lookalike.service import TOKEN

ROOT = Path(__file__).parents[3]
_serial = count(1)


class BotProcess:
    """`settings` are environment variables, such as `SHARD_IDS="1", SHARD_COUNT="2"`.

    A `warm` process is forked from one that has done the imports, so that it restarts quickly;
    measure memory and start-up on a cold one. Its output is in `log`, over all its lives.
    `installed` is the `mallette` script of another environment, to run instead of this checkout.
    """

    def __init__(self, standin, database_url, folder, *, warm=False, installed=None, **settings):
        self._standin, self._folder, self._warm = standin, Path(folder), warm
        self._installed = installed
        self._log = self._folder / f"bot-{next(_serial)}.log"
        self._log.touch()
        self._settings = {
            "DISCORD_TOKEN": TOKEN,
            "DISCORD_API_URL": standin.api_url,
            "DISCORD_CDN_URL": standin.url,
            "DISCORD_GATEWAY_URL": standin.gateway.url,
            "DATABASE_URL": database_url,
            "REQUESTS_PER_SECOND": str(standin.buckets.per_second),
            **{name: str(value) for name, value in settings.items()},
        }
        self._process = None

    async def __aenter__(self):
        try:
            await self.start()
        except BaseException:
            await self.kill()
            raise
        return self

    async def __aexit__(self, *error):
        await self.kill()

    @property
    def pid(self):
        return self._process.pid

    @property
    def log(self):
        return self._log.read_text()

    @property
    def errors(self):
        return re.findall(r"^.*(?:\bERROR\b|\[error\b|Traceback).*", self.log, re.MULTILINE)

    @property
    def exit_code(self):
        return self._process.exitcode if self._warm else self._process.poll()

    def launch(self):
        if self._warm:
            context = multiprocessing.get_context("forkserver")
            context.set_forkserver_preload([f"{__package__}.warm"])
            arguments = self._settings, self._folder, self._log
            self._process = context.Process(target=_run, args=arguments)
            self._process.start()
            return
        command = [self._installed or Path(sys.executable).with_name("mallette"), "run"]
        environment = {**os.environ, "PYTHONPATH": str(ROOT), **self._settings}
        if self._installed:
            del environment["PYTHONPATH"]
        with self._log.open("a") as log:
            self._process = subprocess.Popen(
                command, cwd=self._folder, env=environment, stdout=log, stderr=log
            )

    async def start(self):
        """Launch it, and wait until all its shards are connected."""
        sessions = self._standin.gateway.sessions
        before = dict(sessions)
        every = range(int(self._settings.get("SHARD_COUNT", self._standin.shards)))
        mine = [int(n) for n in self._settings.get("SHARD_IDS", "").split(",") if n] or every
        self.launch()
        await self._standin.until(
            lambda: (
                self.exit_code is not None
                or all(sessions.get(n) is not before.get(n) for n in mine)
            )
        )
        assert self.exit_code is None, self.log

    async def kill(self, number=signal.SIGKILL):
        """Send the signal, and return the exit code."""
        if self._process is None:
            return None
        if self.exit_code is None:
            os.kill(self.pid, number)
        await self._standin.until(lambda: self.exit_code is not None)
        return self.exit_code


def _run(settings, folder, log):
    from bot.cli import app

    os.environ.update(settings)
    os.chdir(folder)
    with log.open("a") as file:
        os.dup2(file.fileno(), 1)
        os.dup2(file.fileno(), 2)
    app(["run"])


@contextmanager
def addresses_restored():
    """A bot that is pointed at a look-alike points all of discord.py there."""
    socket = discord.gateway.DiscordWebSocket
    with (
        patch.object(discord.http.Route, "BASE", discord.http.Route.BASE),
        patch.object(discord.Asset, "BASE", discord.Asset.BASE),
        patch.object(socket, "DEFAULT_GATEWAY", socket.DEFAULT_GATEWAY),
    ):
        yield


@asynccontextmanager
async def bot_in_process(standin, database_url, clock=None, **settings):
    """The same client over the same sockets, with its clock and its insides in reach.

    A `clock` is one that only the test moves: it then ends long rate limits too, on both sides.
    """
    if clock:
        standin.buckets.follow(clock)
    allowed = standin.buckets.per_second
    usual = {"robot_tempo": 0, "robot_processes": 0, "requests_per_second": allowed}
    urls = {"discord_api_url": standin.api_url, "discord_gateway_url": standin.gateway.url}
    urls["discord_cdn_url"] = standin.url
    with addresses_restored():
        chosen = Settings.model_construct(database_url=database_url, **urls, **usual | settings)
        async with Mallette(chosen, clock or time.time) as bot:
            bot.throttle.clock = standin.buckets.now
            bot._connection.guild_ready_timeout = 0.01
            bot._connection.hooks["before_identify"] = _at_once
            await bot.login(TOKEN)
            running = asyncio.create_task(bot.connect())
            try:
                await asyncio.wait_for(bot.wait_until_ready(), STUCK)
                yield bot
            finally:
                await bot.close()
                running.cancel()
                await asyncio.wait([running])


async def _at_once(shard_id, *, initial):
    """discord.py would wait five seconds between two logins."""
