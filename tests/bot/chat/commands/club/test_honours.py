"""A month's champion, trophies and titles, as members see them."""

import json
from unittest.mock import patch

import pytest

from bot.chat.delivery.events import seasons
from bot.chat.pages.table.board import board
from bot.chat.pages.titles import by_seat
from bot.club import servers
from bot.club.jetons.shop import Shop
from bot.club.rankings.seasons import Seasons
from bot.core.storage import BotFailure
from bot.members.privacy import my_data
from data.club import departures
from data.models.honours import Title
from data.models.tables import Display, Place
from tests.support.hall import PEOPLE
from tests.support.scenarios.club import duel, resign, traces
from tests.support.scenarios.moderation import record_of
from tests.support.scenarios.tournaments import (
    announce,
    bracket,
    field,
    first_seat_wins,
    open_matches,
)
from tests.support.world import plain, said

DAY = 86400


async def mid_month(world):
    """Returns the seconds from then to just after the month's end."""
    calendar = (await servers.read(world.storage, world.guild.id)).calendar
    now = world.storage.clock()
    await world.wait(calendar.month_at(now).end + 14 * DAY - now)
    now = world.storage.clock()
    return calendar.month_at(now).end + 90 - now


def crownings(world, channel=None):
    return [m for m in world.public(channel) if m.content.startswith("👑")]


@pytest.mark.ends_seasons
async def test_a_champion_is_announced_once_where_people_play_despite_outages(world):
    alice, bob, chloe = world.alice, world.bob, world.chloe
    left, quiet = await mid_month(world), world.guild.create_text_channel("calme")
    await duel(world, "dames", winner=bob, loser=alice)
    await duel(world, "dames", winner=bob, loser=chloe)
    await duel(world, "dames", winner=alice, loser=chloe, channel=quiet)
    month = said(await bob.slash(world.channel, "ranking", period="month")).split("\n")
    assert month[2] == "🥇 Bob: **2** wins in 2 games"

    await world.restart(down_for=left + DAY)
    for owner, step in ((seasons, "_announce"), (Seasons, "close")):
        with patch.object(owner, step, side_effect=BotFailure("tables.storage")):  # a crash
            await world.wait(5)
        await world.restart(down_for=3600)
    await world.wait(5)
    await world.wait(62 * DAY)
    (told,) = crownings(world)
    assert not crownings(world, quiet)
    assert plain(told.content).split("\n")[0].endswith(f"Its champion is <@{bob.id}>!")
    assert told.attachments
    assert "👑 **Bob**" in said(await world.press(chloe, told, "honours"))
    assert "season (2 of 3)" in said(await bob.slash(world.channel, "profile", member=alice))


@pytest.mark.ends_seasons
async def test_an_announcement_outlasts_a_failure_and_a_channel_that_refuses_it(world):
    left, results = await mid_month(world), world.guild.create_text_channel("résultats")
    await world.press(world.alice, await world.server_settings(results), "configure", "results")
    await duel(world, "dames", winner=world.bob, loser=world.alice)
    for channel, status, code in ((results, 403, 50013), (world.channel, 503, 0)):
        path, times = f"/channels/{channel.id}/messages", None if code else 1
        world.env.inject_error("POST", path, status=status, code=code, times=times)
    await world.wait(left)
    assert not crownings(world)
    await world.wait(600)
    assert len(crownings(world)) == 1


async def test_a_tournaments_podium_leaves_trophies_but_not_to_the_last(world):
    members = field(world, 3)
    await announce(world, members)
    await world.press(world.alice, bracket(world), "begin")
    for _ in range(2):
        ((thread, seated),) = await open_matches(world)
        await first_seat_wins(world, thread, seated)
    profiles = [said(await world.bob.slash(world.channel, "profile", member=m)) for m in members]
    medals = [line[0] for each in profiles for line in each.split("\n") if "tournament" in line]
    assert sorted(medals) == ["🥇", "🥈"]
    await world.bob.slash(world.channel, "ranking")
    roll = said(await world.press(world.bob, world.latest(world.bob), "honours"))
    winner = ("Alice", "Bob", "Chloé")[members.index(seated[0])]
    assert f"🏆 **{winner}**\n-# Draughts tournament, " in roll


async def test_a_title_is_bought_shown_as_text_exported_and_erased(world):
    alice, bob, shown = world.alice, world.bob, "Bob “\\*@\u200beveryone\\* \\<@\u200b1\\>”"
    add = {"title": "*@everyone* <@1>", "price": "300"}
    await world.press(alice, await world.server_settings(), "titles")
    await world.fill_in(alice, world.latest(alice), "title_add", None, *add.values())
    assert "@everyone" not in world.latest(alice).content
    assert "\\*@\u200beveryone" in await record_of(world)
    (title,) = await Shop(world.services.rosters, world.guild.id).own_titles()
    await bob.slash(world.channel, "jetons shop")
    await world.choose(bob, world.latest(bob), "title", None, title.id)
    await world.press(bob, world.latest(bob), "title_buy")
    assert f"Here you are **{shown}**" in world.latest(bob).content
    assert "**−300** a title" in said(await bob.slash(world.channel, "jetons history"))

    await bob.slash(world.channel, "play", game="dames", players=2)
    assert f"- {shown} · " in world.board().content
    await world.press(alice, world.board(), "join", "")
    assert world.board().content.split("\n")[1] == f"-# {shown}"
    await resign(world, alice)
    ranked = said(await bob.slash(world.channel, "ranking")).split("\n")
    assert ranked[1:3] == ["🥇 Bob: **1** win in 1 game", f"-# 🎖️ {shown[5:-1]}"]
    assert shown in said(await bob.slash(world.channel, "profile"))

    _, copy = await my_data(world.storage, bob.id, 10**6)
    assert [(t["name"], t["paid"]) for t in json.loads(copy)["titles"]] == [(add["title"], 300)]
    await bob.slash(world.channel, "settings")
    for verb in ("erase", "erase_now"):
        await world.press(bob, world.latest(bob), verb)
    assert await traces(world, bob.id) == set()
    assert (await world.services.rosters.get(world.guild.id)).titles == {}
    async with world.storage.writing() as db:
        await departures.purge(db, world.guild.id, 100)
    assert await traces(world, world.guild.id) == set()


async def test_a_title_stays_on_its_server_and_three_at_most_share_a_board(hall):
    table, seated = await hall.open("whist", *PEOPLE)
    snapshot, worn = await hall.read(table), {p.id: Title("sly_fox", "", 1) for p in PEOPLE}
    line = board(snapshot, worn=worn).text.split("\n")[1]
    assert line.count("Fine mouche") == 3
    assert seated[snapshot.match.waiting[0]].name in line
    snapshot.table.players[0].origin = 7
    away = Display(Place(7, 8), number=1)
    assert list(by_seat(snapshot.table, None, worn)) == [1, 2, 3]
    assert list(by_seat(snapshot.table, away, worn)) == [0]
