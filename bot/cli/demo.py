"""The unmodified bot on simcord's Discord look-alike, served on loopback."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from unittest.mock import patch

import discord
import simcord
import typer
from simcord import interactions

from bot import Settings, create_bot
from bot.chat.messages.wording import Wording
from bot.cli.common import on_stop_signal

MEMBERS = {"Alice": "fr", "Bruno": "fr", "Carol": "en-GB", "Dylan": "en-GB"}


@contextmanager
def speaking(locales: Mapping[int, str]) -> Iterator[None]:
    """Give each user's Discord a language. simcord's own is always English."""
    original = interactions.base_payload

    def with_locale(*arguments: Any, **named: Any) -> Any:  # noqa: ANN401
        record, payload = original(*arguments, **named)
        return record, {**payload, "locale": locales.get(named["user_id"], payload["locale"])}

    with patch.object(interactions, "base_payload", with_locale):
        yield


async def serve_demo(port: int) -> None:
    with TemporaryDirectory(prefix="mallette-demo-") as folder:
        database = f"sqlite:///{Path(folder) / 'demo.db'}"
        # The page is redrawn only once a click has settled, so robots' pauses would be plain delay.
        settings = Settings.model_construct(database_url=database, robot_tempo=0, robot_processes=0)
        bot = create_bot(settings)
        async with simcord.run(bot, settle_timeout=120) as env:
            try:
                await _show(env, port)
            finally:
                await bot.close()


async def _show(env: simcord.Env, port: int) -> None:
    guild = env.create_guild("Mallette")
    managers = guild.create_role("Admin", permissions=discord.Permissions(manage_guild=True))
    # The page shows one channel, so a table in a thread would be out of sight.
    no_threads = discord.PermissionOverwrite(create_public_threads=False)
    channel = guild.create_text_channel("jeux", overwrites={guild.default_role: no_threads})
    members = [guild.add_member(env.create_user(name), roles=[managers]) for name in MEMBERS]
    await env.settle()
    assert env.bot.user is not None
    await env.bot.user.edit(username="Mallette")
    greeting = "\n\n".join(Wording(language).line("demo.greeting") for language in ("fr", "en"))
    await env.bot.get_partial_messageable(channel.id).send(greeting)
    preview = env.preview(channel, viewers=members, layout="channel", port=port or None)
    with speaking({member.id: MEMBERS[member.name] for member in members}):
        async with preview as page:
            typer.echo(f"The demo is ready. Open {page.url}\nCtrl-C stops it, and nothing is kept.")
            on_stop_signal(page.close)
            await page.wait_closed()
