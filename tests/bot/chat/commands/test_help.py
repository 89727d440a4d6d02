"""`/help`."""

import re
import textwrap

import pytest
import yarl

from bot.chat import commands
from bot.chat.gateway.invite import PERMISSIONS
from bot.chat.messages.wording import BOOK
from games.showcase import FIRST_GAMES
from tests.support.world import controls, said


@pytest.mark.parametrize("language", ["fr", "en"])
async def test_help_fits_a_phone_and_names_only_commands_that_exist(world, language):
    member = world.member("Eve", language)
    text = said(await member.slash(world.channel, "help"))
    assert sum(len(textwrap.wrap(line, 36)) for line in text.split("\n")) <= 18
    assert len(world.latest(member).components) == 2
    known = {BOOK.format(f"commands.{each.name}", language, {}) for each in commands.load()}
    assert set() < set(re.findall(r"`/(\w+)`", text)) <= known


@pytest.mark.parametrize("game", FIRST_GAMES)
async def test_one_tap_on_help_starts_a_game(world, game):
    await world.bob.slash(world.channel, "help")
    await world.press(world.bob, world.latest(world.bob), "open", game)
    snapshot = await world.snapshot()
    assert (snapshot.game.id, snapshot.playing, snapshot.has_robots) == (game, True, True)


async def test_help_links_the_host_s_privacy_policy(world):
    world.bot.application.privacy_policy_url = "https://example.org/privacy"
    await world.bob.slash(world.channel, "help")
    link = controls(world.latest(world.bob))[-1]
    assert (link.label, link.url) == ("Privacy", "https://example.org/privacy")


@pytest.mark.parametrize("url", [None, "https://example.org/" + "x" * 500])
async def test_with_no_policy_to_link_help_gives_its_gist(world, url):
    world.bot.application.privacy_policy_url = url
    for member, command in ((world.alice, "`/réglages`"), (world.bob, "`/settings`")):
        await member.slash(world.channel, "help")
        assert command in said(await world.press(member, world.latest(member), "policy"))


@pytest.mark.parametrize(("command", "options"), [("help", {}), ("play", {"game": "dames"})])
async def test_a_server_with_the_commands_alone_is_told_to_add_the_bot(world, command, options):
    world.bot._connection._remove_guild(world.bot.get_guild(world.guild.id))
    assert "not one of its members" in said(
        await world.bob.slash(world.channel, command, **options)
    )
    (button,) = controls(world.latest(world.bob))
    asked = yarl.URL(button.url).query
    assert (asked["scope"], asked["guild_id"]) == ("bot applications.commands", str(world.guild.id))
    assert asked["permissions"] == str(PERMISSIONS.value)
    assert await world.running() is None
