"""`mallette run` and `mallette demo`."""

import asyncio
import importlib.util
import signal
from collections.abc import Callable
from contextlib import suppress
from typing import Annotated

import typer

from bot import Settings, create_bot
from bot.cli import heap
from bot.cli.common import database_at, fail, failing_in_one_line, load_settings, no_token


def run(
    or_demo: Annotated[
        bool, typer.Option("--or-demo", help="Without a token, run the demo.")
    ] = False,
) -> None:
    """Run the bot on Discord."""
    settings = load_settings()
    if settings.discord_token is None:
        if not or_demo:
            fail(f"{no_token()} Or try `mallette demo`, which needs none.")
        typer.echo(f"{no_token()} Starting the demo instead.")
        demo()
        return
    from bot.cli import logs

    logs.configure(settings)
    with failing_in_one_line():
        asyncio.run(_run(settings, settings.discord_token.get_secret_value()))


def demo(
    port: Annotated[int, typer.Option(help="0 takes any free port.", min=0, max=65535)] = 0,
) -> None:
    """Run the bot on a Discord look-alike in your browser, with no token."""
    if importlib.util.find_spec("simcord") is None:
        fail("The demo needs the extra `demo`: in Mallette's folder, pip install '.[demo]'")
    from bot.cli.demo import serve_demo

    try:
        asyncio.run(serve_demo(port, on_stop_signal))
    except OSError as error:
        fail(f"The demo cannot start: {error}")


async def _run(settings: Settings, token: str) -> None:
    from bot.cli.account import discord_failures
    from bot.cli.monitor import monitoring

    heap.tighten()
    async with database_at(settings.database_url) as database:
        await database.open()
    async with create_bot(settings) as bot, monitoring(bot, settings):
        heap.settle()
        stopping: list[asyncio.Task[None]] = []
        on_stop_signal(lambda: stopping.append(asyncio.create_task(bot.close())))
        with discord_failures():
            await bot.start(token)
    await bot.close()


def on_stop_signal(stop: Callable[[], object]) -> None:
    for number in (signal.SIGINT, signal.SIGTERM):
        with suppress(NotImplementedError):  # on Windows, Ctrl-C cancels the main task instead
            asyncio.get_running_loop().add_signal_handler(number, stop)
