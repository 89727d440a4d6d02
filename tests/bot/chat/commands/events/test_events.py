"""Whole journeys: a game night, a concours of pairs, a missed check-in, pages of standings."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from bot.chat.messages.wording import Wording
from bot.chat.pages.events import messages
from bot.chat.pages.events.evening import ballot
from bot.chat.pages.events.parts import View
from bot.core.calendar import MINUTE
from bot.events import evening
from data.models.events import Format
from data.models.settings import Member
from tests.support.scenarios import formats
from tests.support.scenarios.club import resign, traces
from tests.support.scenarios.moderation import erase
from tests.support.scenarios.tournaments import (
    announce,
    bracket,
    check_in,
    field,
    open_matches,
    stored,
)
from tests.support.world import control, plain, said


async def tables_of(world):
    found = [(each, await world.snapshot(each)) for each in world.channel.threads]
    return [(thread, snapshot) for thread, snapshot in found if snapshot.table.running]


async def vote(world, member, game):
    await world.press(member, bracket(world), "vote")
    await world.choose(member, world.latest(member), "vote", None, game)


async def test_a_night_with_a_leaver_and_a_latecomer_takes_a_tap_a_round_to_its_podium(world):
    world.skip_drawing()
    *early, late = everyone = field(world, 5)
    alice, leaver = world.alice, world.dan
    await alice.slash(world.channel, "evening")
    for member in early[1:]:
        await world.press(member, bracket(world), "enter")
    await vote(world, world.bob, "marelle")
    assert "Marelle (1)" in bracket(world).content
    await world.press(alice, bracket(world), "begin")
    await late.slash(world.channel, "find")
    assert "next round" in said(await world.press(late, world.latest(late), "enter"))

    async def play_round():
        seen = []
        for thread, snapshot in await tables_of(world):
            seated = [each for each in everyone if each.id in snapshot.humans.values()]
            await check_in(world, thread, *seated)
            await resign(world, next(m for m in seated if m is not world.bob), thread)
            seen += seated
        await world.wait(5)
        return set(seen)

    assert await play_round() == set(early)
    assert "keep your points" in said(await world.press(leaver, bracket(world), "withdraw"))
    await vote(world, late, "dames")
    call = world.public()[-1]
    assert [user.id for user in call.mentions] == [alice.id]
    assert "host" in said(await world.press(world.bob, call, "round"))
    await world.press(alice, call, "round")
    assert await play_round() == set(everyone) - {leaver}
    await world.press(alice, bracket(world), "good_night")
    assert "Bob" in bracket(world).content.splitlines()[1]
    assert "Bob, 24 pts" in bracket(world).attachments[0].description
    assert not [each for each in world.public() if control(each, "round")]


async def test_a_partner_is_asked_and_accepts_and_an_erasure_leaves_no_trace(world):
    alice, bob, chloe = field(world, 3)
    key = await announce(world, [alice, chloe, bob], "manille")
    tickets = {e.user_id: e.ticket for e in (await world.services.tournaments.read(key)).entrants}
    await world.choose(bob, world.latest(bob), "partner", None, str(tickets[alice.id]))
    request = world.public()[-1]
    assert [user.id for user in request.mentions] == [alice.id]
    assert "Bob" in said(await world.press(alice, request, "pair_up"))
    assert "Alice & Bob, Chloé" in bracket(world).content
    await world.press(alice, bracket(world), "withdraw")
    await world.press(bob, bracket(world), "enter")
    await world.choose(bob, world.latest(bob), "partner", None, str(tickets[chloe.id]))
    await erase(world, chloe)
    await world.wait(5)
    assert await traces(world, chloe.id, "Chloé") == set()


async def test_a_missed_check_in_brings_a_reminder_then_a_notice_and_the_next_round(world):
    world.skip_drawing()
    await announce(world, field(world, 4), format="swiss", players=4)
    (thread, (comes, absent)), (other, seated) = await open_matches(world)
    await check_in(world, thread, comes)
    await world.wait(10 * MINUTE + 5)
    reminder = world.public(thread)[-1]
    assert [user.id for user in reminder.mentions] == [absent.id]
    assert "vous attend" in reminder.content
    await check_in(world, other, *seated)
    await resign(world, seated[1], other)
    await world.wait(10 * MINUTE + 5)
    await world.wait(5)
    assert "Vous restez en lice" in plain(world.public(thread)[-1].content)
    assert [absent in each for _, each in await open_matches(world)].count(True) == 1


@pytest.mark.parametrize("count", [*range(2, 14), 127])
def test_every_game_on_the_ballot_is_in_a_menu_within_five_rows(count):
    night = formats.started(Format.EVENING, count, game="yams")
    night.rounds = 1
    rows = ballot(formats.go_on(night), Wording("fr")).rows
    offered = [item.value for row in rows for item in getattr(row[0], "items", ())]
    assert sorted(offered) == sorted(evening.ballot(night))
    assert len(rows) <= 5


@pytest.mark.parametrize(("own", "zone"), [(None, "America/Toronto"), ("Paris", "Europe/Paris")])
async def test_a_start_is_in_the_zone_that_a_member_chose_or_else_the_server_s(world, own, zone):
    alice = world.alice
    await world.fill_in(alice, await world.server_settings(), "configure", "zone", "Toronto")
    if own:
        await alice.slash(world.channel, "settings")
        await world.fill_in(alice, world.latest(alice), "hours", None, own, "")
    event = await stored(world, await announce(world, [], start="demain 20h30"))
    assert f"{datetime.fromtimestamp(event.starts_at, ZoneInfo(zone)):%H:%M}" == "20:30"


def page_of(event, reader, start=None):
    return messages.board(event, View({}, Member(reader), start), Wording("en"))


def test_standings_open_on_the_reader_between_their_neighbours_and_turn_by_pages():
    over = formats.play_out(formats.started(Format.SWISS, 40, rounds=2))
    everyone = [
        line for n in range(0, 40, 10) for line in page_of(over, 0, n).picture.alt.splitlines()
    ]
    assert len(set(everyone)) == 40
    middle = next(each for each in over.entrants if f"{each.name}," in everyone[20])
    page = page_of(over, middle.user_id)
    assert [each.removesuffix(" you") for each in page.picture.alt.splitlines()] == everyone[15:25]
    assert [button.to.decision for button in page.rows[0]] == ["5", "25"]


@pytest.mark.parametrize("kind", [Format.KNOCKOUT, Format.SWISS, Format.LEAGUE])
def test_a_field_of_128_with_long_names_fits_its_messages(kind):
    event = formats.started(kind, 128, pace="daily")
    for entrant in event.entrants:
        entrant.name = f"{entrant.user_id:_>32}"
    for reader in event.entrants[::63]:
        page = page_of(event, reader.user_id)
        assert len(page.text) < 2000
        assert reader.name in page.picture.alt
    assert len(messages.board(event, View(), Wording("fr")).text) < 2000
    assert page.picture.draw(*page.picture.arguments).startswith(b"\x89PNG")


async def test_a_tournament_at_a_game_for_one_is_a_duplicate_one_tap_away(world):
    world.skip_drawing()
    assert "same deal" in said(await world.bob.slash(world.channel, "tournament", game="solitaire"))
    assert world.public() == []
    await world.press(world.bob, world.latest(world.bob), "open_duplicate")
    (board,) = world.public()
    assert "solitaire · duplicate" in board.content
    assert control(board, "deal")
