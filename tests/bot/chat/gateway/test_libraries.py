"""The undocumented names that the bot uses for want of a setting. A new release may move them."""

import inspect
import logging

import aiohttp
import discord
import pytest
from dotenv import parser
from simcord import interactions
from yarl import URL

from bot import Settings, create_bot
from bot.chat.gateway.transport import Connector, Response


@pytest.mark.parametrize(
    ("owner", "name"),
    [
        (discord.http.Route, "BASE"),
        (discord.gateway.DiscordWebSocket, "DEFAULT_GATEWAY"),
        (discord.AutoShardedClient, "launch_shards"),
        (discord.AutoShardedClient, "_get_websocket"),
        (discord.gateway.KeepAliveHandler, "beat"),
        (discord.http.HTTPClient, "get_bot_gateway"),
        (discord.http.HTTPClient, "get_guilds"),
        (discord.ui.View, "to_components"),
        (parser, "parse_stream"),
        (interactions, "base_payload"),
    ],
)
def test_a_name_that_is_set_overridden_or_called_is_still_there(owner, name):
    assert inspect.getattr_static(owner, name, None) is not None


async def test_requests_go_through_our_connector_and_come_back_as_our_responses(wire):
    assert isinstance(wire.bot.http.connector, Connector)
    assert wire.bot.http._HTTPClient__session.connector is wire.bot.http.connector
    async with (
        aiohttp.ClientSession(connector=Connector()) as session,
        session.get(URL(wire.discord.api_url) / "users/@me") as response,
    ):
        assert isinstance(response, Response)


def test_the_host_is_not_warned_about_voice(monkeypatch, caplog):
    monkeypatch.setattr(discord.VoiceClient, "warn_nacl", True)
    monkeypatch.setattr(discord.VoiceClient, "warn_dave", True)
    with caplog.at_level(logging.WARNING):
        create_bot(Settings.model_construct(database_url="sqlite://"))
    assert caplog.messages == []
