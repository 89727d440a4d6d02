"""`/help`."""

import re
import textwrap

import pytest
import yarl

from bot.chat import commands
from bot.chat.gateway.invite import PERMISSIONS
from bot.chat.messages.custom_id import CustomId
from bot.chat.messages.wording import BOOK
from bot.club import servers
from games import CATALOG
from games.core import LANGUAGES
from games.showcase import FIRST_GAMES
from tests.support.scenarios.moderation import record_of
from tests.support.world import control, controls, said

# In the demo at 400 by 800 px, which the tour measures too.
SCREEN, WIDTH, LETTER, LINE, BUTTON, AROUND = 560, 340, 9, 22, 46, 80


def height(message):
    text = sum(len(textwrap.wrap(line, WIDTH // LETTER)) for line in message.content.split("\n"))
    rows = 0
    for row in message.components:
        room = 0
        for each in row.children:
            wide = 34 + LETTER * len(each.label) if hasattr(each, "label") else WIDTH
            rows, room = (rows, room - wide) if wide <= room else (rows + 1, WIDTH - wide)
    return AROUND + LINE * text + BUTTON * rows


async def from_help(world, member, *taps):
    """Each is a verb, with its argument after a space or a menu's value after an equals sign."""
    await member.slash(world.channel, "help")
    for tap in taps:
        address, _, value = tap.partition("=")
        verb, _, argument = address.partition(" ")
        step = (member, world.latest(member), verb, argument or None)
        await (world.choose(*step, value) if value else world.press(*step))
    return world.latest(member)


@pytest.mark.parametrize("language", ["fr", "en"])
async def test_help_and_what_it_leads_to_fit_a_phone_and_name_real_commands(world, language):
    world.locales[world.alice.id] = language
    known = {BOOK.format(f"commands.{each.name}", language, {}) for each in commands.load()}
    named = set()
    for taps in ("", "help", "shelf", "learn", "find", "puzzles", "server", "server,configure"):
        page = await from_help(world, world.alice, *filter(None, taps.split(",")))
        assert height(page) <= SCREEN, taps
        named.update(re.findall(r"`/(\w+)", page.content))
    assert set() < named <= known


def test_every_command_that_a_text_names_exists():
    for language in LANGUAGES:
        known = set()
        for top in commands.load():
            name = BOOK.format(f"commands.{top.name}", language, {})
            keys = (f"commands.{top.name}_{each.name}" for each in getattr(top, "commands", ()))
            known |= {name, *(f"{name} {BOOK.format(key, language, {})}" for key in keys)}
        texts = (file.read_text("utf-8") for n, file in BOOK.files.items() if f".{language}." in n)
        named = re.findall(r"`/((?:admin |jetons )?[\w-]+)", "".join(texts))
        assert set() < set(named) <= known


async def test_every_game_is_in_the_menus_that_help_leads_to(world):
    page = await from_help(world, world.bob, "shelf")
    offered = [each.value for menu in controls(page) for each in getattr(menu, "options", ())]
    assert sorted(offered) == sorted(CATALOG)
    assert control(page, "surprise")


async def test_taps_lead_from_help_to_a_lesson_a_person_and_a_duplicate(world):
    world.skip_drawing()
    assert control(await from_help(world, world.bob, "learn", "learn=dames"), "learn_page")
    await from_help(world, world.bob, "find", "seek", "seek=dames")
    await from_help(world, world.dan, "find", "sit")
    assert set(await world.seated()) == {world.bob, world.dan}
    assert (await world.snapshot()).playing
    await from_help(world, world.chloe, "puzzles", "open_duplicate", "open_duplicate=yams")
    await world.press(world.chloe, world.latest(world.chloe), "deal")
    assert control(world.latest(world.chloe), "tap")


async def test_each_button_behind_more_answers_a_newcomer(world):
    page = await from_help(world, world.bob, "help")
    verbs = [CustomId.parse(each.custom_id).verb for each in controls(page) if each.custom_id]
    pages = {(await from_help(world, world.bob, "help", verb)).content for verb in verbs}
    assert len(pages) == len(verbs) == 9


async def test_taps_lead_a_manager_to_a_night_a_tournament_and_the_settings(world):
    alice = world.alice
    assert not control(await from_help(world, world.bob), "server")
    await from_help(world, alice, "server", "open_evening")
    await world.press(alice, world.public()[-1], "vote")
    await world.choose(alice, world.latest(alice), "vote", None, "yams")
    await from_help(world, alice, "server", "open_tournament", "open_tournament=belote")
    night, tournament = await world.services.tournaments.running(world.guild.id)
    assert (night.entrants[0].vote, tournament.game) == ("yams", "belote")

    choices = ("configure language=en", "configure pace=daily", "configure outsiders=anyone")
    await from_help(world, alice, "server", "configure", *choices, "configure results")
    server = await servers.read(world.storage, world.guild.id)
    assert (server.language, server.pace, server.matches_across) == ("en", "daily", True)
    assert server.results_channel == world.channel.id
    recorded = await record_of(world)
    for told in ("English", "Quotidien", ": tous", f"<#{world.channel.id}>"):
        assert told in recorded


@pytest.mark.parametrize("game", FIRST_GAMES)
async def test_one_tap_on_help_starts_a_game(world, game):
    await world.bob.slash(world.channel, "help")
    await world.press(world.bob, world.latest(world.bob), "open", game)
    snapshot = await world.snapshot()
    assert (snapshot.game.id, snapshot.playing, snapshot.has_robots) == (game, True, True)


async def test_help_links_the_host_s_privacy_policy(world):
    world.bot.application.privacy_policy_url = "https://example.org/privacy"
    link = controls(await from_help(world, world.bob, "help"))[-2]
    assert (link.label, link.url) == ("Privacy", "https://example.org/privacy")


@pytest.mark.parametrize("url", [None, "https://example.org/" + "x" * 500])
async def test_with_no_policy_to_link_help_gives_its_gist(world, url):
    world.bot.application.privacy_policy_url = url
    for member, command in ((world.alice, "`/réglages`"), (world.bob, "`/settings`")):
        assert command in (await from_help(world, member, "help", "policy")).content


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


@pytest.mark.parametrize("page", ["shelf", "learn", "find", "puzzles"])
async def test_a_page_that_takes_the_place_of_help_leads_back_to_it(world, page):
    home = await from_help(world, world.alice, page, "help")
    assert "Une première partie, contre" in home.content
