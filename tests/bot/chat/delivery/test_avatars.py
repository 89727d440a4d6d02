"""Avatars: fetched aside, shown where they were seen, and harmless when they are bad."""

import asyncio
from io import BytesIO

import pytest
from aiohttp import web
from PIL import Image

from bot.chat.delivery import avatars as fetching
from bot.chat.messages import avatars
from bot.chat.pages.club import ranking
from bot.chat.pages.games import lesson
from bot.chat.pages.table import board
from bot.tables.lobby import seating
from bot.tables.snapshot import Person
from data.models.tables import Place
from render.core.avatars import Avatar, BadImage
from render.core.painters import painted
from tests.support.standin import StandIn
from tests.support.wire import Wire

PINK, LIME = (232, 104, 164), (140, 200, 76)


def png(colour, side=128, mode="RGB"):
    file = BytesIO()
    Image.new(mode, (side, side), colour).save(file, "PNG")
    return file.getvalue()


@pytest.fixture(autouse=True)
def nobody_known():
    yield
    avatars.KNOWN.clear()


async def faces(wire, channel=None):
    """The avatars' colours that the board's picture has a patch of."""
    await wire.bot.avatars.jobs.idle()
    drawn = painted(*board.board(await wire.snapshot(channel)).picture.arguments).image
    pixels = drawn.reduce(8).getcolors(10_000)
    return {
        colour
        for colour in (PINK, LIME)
        if any(max(abs(a - b) for a, b in zip(colour, p, strict=True)) < 12 for _, p in pixels)
    }


async def test_a_face_comes_without_holding_up_a_click_and_follows_its_member(
    database_url, monkeypatch
):
    serve, released, asked = StandIn._avatar, asyncio.Event(), []

    async def slowly(standin, request):
        asked.append(request.path_qs)
        await released.wait()
        return await serve(standin, request)

    monkeypatch.setattr(StandIn, "_avatar", slowly)
    async with Wire.running(database_url) as wire:
        alice = wire.alice
        alice.avatar = png(PINK)
        snapshot = await wire.open("dames")
        assert snapshot.started
        assert avatars.avatars_at(snapshot.table) == (None, None)
        released.set()
        assert await faces(wire) == {PINK}
        await wire.settle(alice.slash(wire.channel, "help"))
        assert asked == [f"/avatars/{alice.id}/{alice.json()['avatar']}.png?size=128"]
        for alice.avatar, shown in ((png(LIME), {LIME}), (b"", set())):
            await wire.settle(alice.slash(wire.channel, "help"))
            assert await faces(wire) == shown


async def test_a_lesson_shows_its_learners_face_at_their_seat(wire, monkeypatch):
    drawn, paint = [], lesson.paint
    monkeypatch.setattr(lesson, "paint", lambda *a: drawn.append(a[-1]) or paint(*a))
    wire.alice.avatar = png(PINK)
    for _ in range(2):
        await wire.settle(wire.alice.slash(wire.channel, "learn", game="pendu"))
        await wire.bot.avatars.jobs.idle()
    assert drawn[-1] == (None, Avatar.read(png(PINK)))


async def test_no_face_crosses_to_another_server(database_url):
    def two_servers(wire):
        wire.abroad = wire.discord.server().channel()
        wire.alice.avatar, wire.bob.avatar = png(PINK), png(LIME)

    async with Wire.running(database_url, two_servers) as wire:
        abroad = wire.abroad
        await wire.settle(wire.bob.slash(wire.channel, "help"))
        await wire.settle(wire.alice.slash(wire.channel, "play", game="dames"))
        async with wire.store.changing(wire.channel.board.table) as tx:
            there = Place(abroad.server.id, abroad.id)
            await seating.join_from(tx, Person(wire.bob.id, "Bob", "en"), there, None)
        await wire.settle()
        await wire.settle(wire.bob.slash(abroad, "help"))
        assert await faces(wire) == set()
        assert all(avatars.avatar_of(wire.server.id, each.id) for each in (wire.alice, wire.bob))
        assert avatars.avatar_of(abroad.server.id, wire.alice.id) is None


async def test_a_podium_looks_up_who_has_not_clicked_and_erasure_forgets_them(wire, monkeypatch):
    podiums, podium = [], ranking.podium
    monkeypatch.setattr(ranking, "podium", lambda *a: podiums.append(a[2]) or podium(*a))
    await wire.open("dames")
    for _ in range(2):
        await wire.settle((await wire.last_tap())())
    async with wire.store.changing(wire.channel.board.table) as tx:
        tx.match.leave(tx.seat_of(wire.alice.id))
    await wire.settle()
    avatars.KNOWN.clear()
    wire.bob.avatar = png(LIME)
    for _ in range(2):
        await wire.settle(wire.alice.slash(wire.channel, "ranking"))
        await wire.bot.avatars.jobs.idle()
    assert podiums[-1][0].avatar == Avatar.read(png(LIME))
    await wire.settle(wire.bob.slash(wire.channel, "settings"))
    for verb in ("erase", "erase_now"):
        menu = wire.channel.seen_by(wire.bob)[-1]
        await wire.settle(wire.bob.click(menu, menu.control(verb)))
    assert avatars.avatar_of(wire.server.id, wire.bob.id) is None


async def test_a_bad_answer_leaves_initials_and_is_not_asked_for_again(database_url, monkeypatch):
    answers = [
        web.Response(status=500),
        web.Response(status=302, headers={"Location": "/avatars/1/elsewhere.png"}),
        web.Response(body=png(PINK) + bytes(fetching.MOST_BYTES)),
        web.Response(body=b"<html>"),
    ]
    asked = []

    async def badly(standin, request):
        asked.append(request.path)
        return answers[len(asked) - 1]

    monkeypatch.setattr(StandIn, "_avatar", badly)
    async with Wire.running(database_url) as wire:
        for number in range(len(answers)):
            wire.alice.avatar = b"%d" % number
            for _ in range(2):
                await wire.settle(wire.alice.slash(wire.channel, "help"))
                await wire.bot.avatars.jobs.idle()
            assert len(asked) == number + 1
            assert avatars.avatar_of(wire.server.id, wire.alice.id) is None


@pytest.mark.parametrize(
    "bad", [b"", png(PINK)[:60], png(0, 4000, "1"), b"GIF89a" + bytes(40)], ids=len
)
def test_what_is_not_a_small_png_is_refused(bad):
    with pytest.raises(BadImage):
        Avatar.read(bad)


def test_the_cache_keeps_to_its_budget():
    known = avatars.Known("address", Avatar("digest", bytes(5000)))
    for user_id in range(1, 1001):
        avatars.KNOWN[avatars.Wearer(1, user_id)] = known
    assert len(avatars.KNOWN) * 5000 <= avatars.MOST_BYTES
    assert (avatars.avatar_of(1, 1), avatars.avatar_of(1, 1000)) == (None, known.avatar)
