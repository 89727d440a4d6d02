import asyncio
import os

import discord
import pytest
from typer.testing import CliRunner

from bot import Settings
from bot.cli import app
from tests.support.standin import StandIn


@pytest.fixture(autouse=True)
def elsewhere(tmp_path, monkeypatch):
    """Away from the developer's own settings."""
    monkeypatch.chdir(tmp_path)
    for name in list(os.environ):
        if name.lower() in Settings.model_fields:
            monkeypatch.delenv(name)


@pytest.fixture
async def standin(monkeypatch):
    socket = discord.gateway.DiscordWebSocket
    monkeypatch.setattr(discord.http.Route, "BASE", discord.http.Route.BASE)
    monkeypatch.setattr(socket, "DEFAULT_GATEWAY", socket.DEFAULT_GATEWAY)
    async with StandIn(answer_within=60) as made:
        monkeypatch.setenv("DISCORD_API_URL", made.api_url)
        monkeypatch.setenv("DISCORD_GATEWAY_URL", made.gateway.url)
        made.application["privacy_policy_url"] = "https://example.org/privacy"
        yield made


@pytest.fixture
def mallette(standin):
    async def command(*arguments, typed=None, **env):
        named = {"input": typed, "env": env, "catch_exceptions": False}
        return await asyncio.to_thread(CliRunner().invoke, app, list(map(str, arguments)), **named)

    return command
