"""`mallette run` and `mallette demo`."""

import asyncio
import importlib.util
from typing import Annotated

import typer

from bot import Settings, create_bot
from bot.cli import heap
from bot.cli.common import (
    Failure,
    database_at,
    load_settings,
    no_token,
    on_stop_signal,
    one_line,
    program,
)


def run(
    or_demo: Annotated[
        bool, typer.Option("--or-demo", help="Without a token, run the demo.")
    ] = False,
) -> None:
    """Run the bot on Discord."""
    settings = load_settings()
    if settings.discord_token is not None:
        asyncio.run(_run(settings, settings.discord_token.get_secret_value()))
    elif or_demo:
        typer.echo(f"{no_token()} Starting the demo instead.")
        demo()
    else:
        raise Failure(f"{no_token()} Or try `{program()} demo`, which needs none.")


def demo(
    port: Annotated[int, typer.Option(help="0 takes any free port.", min=0, max=65535)] = 0,
) -> None:
    """Run the bot on a Discord look-alike in your browser, with no token."""
    if importlib.util.find_spec("jinja2") is None:
        raise Failure(
            "The demo needs the extra `demo`: in Mallette's folder, pip install '.[demo]'"
        )
    try:
        asyncio.run(_demo(port))
    except OSError as error:
        raise Failure(f"The demo cannot start: {one_line(error)}. Try another --port.") from error


async def _demo(port: int) -> None:
    from bot.cli import logs
    from bot.demo.running import running_demo

    async def stop() -> None:
        stopped.set()

    logs.configure(Settings.model_construct(log_level="warning"))
    stopped = asyncio.Event()
    on_stop_signal(stop)
    async with running_demo(port) as (_, url):
        typer.echo(f"The demo is ready. Open {url}\nCtrl-C stops it, and nothing is kept.")
        await stopped.wait()


async def _run(settings: Settings, token: str) -> None:
    from bot.cli import logs
    from bot.cli.account import discord_failures
    from bot.cli.monitor import monitoring

    logs.configure(settings)
    heap.tighten()
    async with database_at(settings.database_url) as database:
        await database.open()
    async with create_bot(settings) as bot, monitoring(bot, settings):
        heap.settle()
        on_stop_signal(bot.close)
        with discord_failures():
            await bot.start(token)
    await bot.close()
