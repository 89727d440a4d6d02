"""Discord's limits on each route, as its headers tell them: above all, on opening threads."""

import asyncio

import discord
import pytest

from bot.chat.gateway import connection
from tests.support.standin.buckets import Buckets, TooMany

THREADS, SEND = "/channels/*/threads", "/channels/*/messages"
RIGHTS, DELAY = "A moderator can check", "Discord is not letting me"


def threads_of(channel):
    return [each for each in channel.server.channels if each.parent is channel]


def turned_down(wire):
    return [each for each in wire.discord.asked("POST", THREADS) if each.status == 429]


async def open_threads(wire, channel, count):
    await wire.discord.until(lambda: wire.bot.get_channel(channel.id))
    for _ in range(count):
        await wire.bot.get_channel(channel.id).create_thread(name="Dames")


async def direct(wire, seconds=0):
    await wire.wait(seconds)
    await wire.bot.event_publisher.jobs.idle()
    await wire.settle()


async def draw_a_tournament_of_eight(wire, channel):
    await wire.settle(wire.alice.slash(channel, "tournament", game="dames", players=8))
    await direct(wire)
    for number in range(8):
        board = channel.board
        await wire.settle(
            wire.discord.user(f"Player {number}").click(board, board.control("enter"))
        )
        await direct(wire)


async def test_each_play_in_a_busy_channel_gets_its_thread(wire):
    channel = wire.server.channel()
    for game in ("dames", "echecs", "marelle", "yams", "piquet"):
        await wire.settle(wire.discord.user(f"Player of {game}").slash(channel, "play", game=game))
    assert [bool(thread.board) for thread in threads_of(channel)] == [True] * 4


async def test_a_tournament_of_eight_opens_its_four_matches_at_once(wire):
    channel = wire.server.channel()
    await draw_a_tournament_of_eight(wire, channel)
    assert [bool(thread.seen_by()) for thread in threads_of(channel)] == [True] * 4
    assert all(f"<#{thread.id}>" in channel.board.content for thread in threads_of(channel))


async def test_a_channel_has_all_its_threads_and_the_next_is_refused_without_asking(wire):
    channel = wire.server.channel()
    await open_threads(wire, channel, 50)
    with pytest.raises(discord.RateLimited) as refusal:
        await open_threads(wire, channel, 1)
    assert 30 < refusal.value.retry_after <= 300
    await open_threads(wire, wire.server.channel(), 1)
    await wire.bot.get_channel(channel.id).send("Bonjour")
    wire.advance(300)
    await open_threads(wire, channel, 1)
    assert len(threads_of(channel)) == 51
    assert turned_down(wire) == []


async def test_threads_that_ran_out_before_a_restart_are_asked_for_once(wire):
    channel = wire.server.channel()
    await open_threads(wire, channel, 50)
    await wire.stop()
    await wire.start()
    for _ in range(3):
        with pytest.raises(discord.RateLimited):
            await open_threads(wire, channel, 1)
    assert len(turned_down(wire)) == 1


async def test_a_tournament_short_of_threads_says_so_and_opens_the_rest_in_time(wire):
    channel = wire.server.channel()
    await open_threads(wire, channel, 49)
    await draw_a_tournament_of_eight(wire, channel)
    assert len(threads_of(channel)) == 50
    assert DELAY in channel.board.content
    assert RIGHTS not in channel.board.content
    await direct(wire, 310)
    assert DELAY not in channel.board.content
    assert all(f"<#{thread.id}>" in channel.board.content for thread in threads_of(channel)[50:])
    assert len(threads_of(channel)) >= 53
    assert turned_down(wire) == []


@pytest.mark.parametrize(
    ("fault", "words"),
    [
        ({"status": 403, "code": 50013}, RIGHTS),
        ({"status": 403, "code": 50001}, RIGHTS),
        ({"status": 403, "edge": True}, DELAY),
        ({"status": 400, "code": 160006}, DELAY),
        ({"status": 503}, DELAY),
        ({"cut": True}, DELAY),
    ],
    ids=["no permission", "no access", "a proxy", "too many threads", "503", "cut"],
)
async def test_a_bracket_blames_permissions_only_when_they_are_the_cause(wire, fault, words):
    channel = wire.server.channel()
    wire.faults.plant("POST", THREADS, times=None, **fault)
    await draw_a_tournament_of_eight(wire, channel)
    assert [each for each in (RIGHTS, DELAY) if each in channel.board.content] == [words]


async def test_a_burst_of_messages_keeps_within_its_channel_s_bucket(wire):
    channel = wire.bot.get_partial_messageable(wire.channel.id)
    await asyncio.gather(*(channel.send(f"Message {number}") for number in range(12)))
    assert len(wire.channel.messages) == 12
    sent = [each.at for each in wire.discord.asked("POST", SEND) if each.status == 200]
    assert sent[-1] - sent[0] >= 2 * 5 / wire.discord.buckets.speed


class Stopped(Buckets):
    time = 0

    def now(self):
        return self.time


def test_the_stand_in_keeps_a_bucket_for_each_channel_and_tells_of_it():
    buckets = Stopped(speed=1)
    told = [buckets.take("POST", "/channels/1/messages") for _ in range(5)]
    assert [each["X-RateLimit-Remaining"] for each in told] == ["4", "3", "2", "1", "0"]
    buckets.time = 2
    with pytest.raises(TooMany) as refusal:
        buckets.take("POST", "/channels/1/messages")
    assert (refusal.value.body["retry_after"], refusal.value.body["global"]) == (3, False)
    assert buckets.take("POST", "/channels/2/messages")["X-RateLimit-Remaining"] == "4"
    buckets.time = 5
    assert buckets.take("POST", "/channels/1/messages")["X-RateLimit-Remaining"] == "4"


def test_the_stand_in_s_global_limit_spares_interactions():
    buckets = Stopped(speed=1)
    for channel in range(50):
        buckets.take("POST", f"/channels/{channel}/messages")
    with pytest.raises(TooMany) as refusal:
        buckets.take("GET", "/users/@me")
    assert refusal.value.body["global"]
    assert buckets.take("POST", "/interactions/1/token-1/callback")
    assert buckets.take("PATCH", "/webhooks/1/token-1/messages/@original")


async def test_a_channel_out_of_threads_is_named_as_the_cause(wire):
    channel = wire.server.channel()
    await wire.open("dames", channel=channel)
    await open_threads(wire, channel, 50)
    refused = wire.alice.slash(channel, "play", game="yams")
    assert "Discord lets me open no more threads" in await refused.words()


async def test_a_bucket_is_forgotten_once_it_is_idle(wire, monkeypatch):
    idle, busy = wire.new_channel(), wire.new_channel()
    for channel in (idle, busy):
        await wire.bot.get_partial_messageable(channel.id).send("Bonjour")

    def buckets(channel):
        return [each for key, each in wire.bot.http._buckets.items() if str(channel.id) in key]

    monkeypatch.setattr(connection, "IDLE_BUCKET", 10**6)
    await wire.bot.tick()
    assert buckets(idle)
    monkeypatch.setattr(connection, "IDLE_BUCKET", -1)
    (held,) = buckets(busy)
    async with held:
        await wire.bot.tick()
        assert (buckets(idle), buckets(busy)) == ([], [held])
