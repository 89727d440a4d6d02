"""A connection that stays open and carries nothing."""

import asyncio

import aiohttp
import pytest

from bot.chat.gateway import transport
from bot.demo.lookalike.gateway import ACK, HEARTBEAT, IDENTIFY, RESUME
from tests.support.standin import StandIn


@pytest.mark.parametrize(
    "start", [b"", b"HTTP/1.1 200 OK\r\nContent-Length: 9\r\n\r\n{"], ids=["nothing", "half"]
)
async def test_a_request_is_given_up_when_its_answer_stops(start, monkeypatch):
    monkeypatch.setattr(transport, "LONGEST_SILENCE", 0.2)

    async def answer(reader, writer):
        writer.write(start)
        await reader.read()
        writer.close()

    async def ask(session, port):
        async with session.get(f"http://127.0.0.1:{port}") as response:
            await response.text()

    unlimited = aiohttp.ClientTimeout()
    async with (
        await asyncio.start_server(answer, "127.0.0.1", 0) as server,
        aiohttp.ClientSession(connector=transport.Connector(), timeout=unlimited) as session,
        asyncio.timeout(120),
    ):
        with pytest.raises(TimeoutError):
            await ask(session, server.sockets[0].getsockname()[1])


async def test_the_stand_in_s_silent_gateway_acknowledges_nothing_and_keeps_its_events():
    async with StandIn() as discord, aiohttp.ClientSession() as session:
        first = await session.ws_connect(discord.gateway.url)
        await first.send_json({"op": IDENTIFY, "d": {}})
        await first.send_json({"op": HEARTBEAT})
        _, ready, ack = [await first.receive_json() for _ in range(3)]
        assert ack == {"op": ACK}
        discord.gateway.go_silent()
        discord.server()
        await first.send_json({"op": HEARTBEAT})
        await first.close()  # answered only once the heartbeat has been read
        assert discord.gateway.heartbeats == 1
        second = await session.ws_connect(discord.gateway.url)
        resume = {"session_id": ready["d"]["session_id"], "seq": ready["s"]}
        await second.send_json({"op": RESUME, "d": resume})
        events = [(await second.receive_json()).get("t") for _ in range(3)]
        assert events == [None, "GUILD_CREATE", "RESUMED"]


@pytest.mark.parametrize("silent", [False, True])
async def test_a_fallen_flag_asks_for_the_heartbeat_that_it_waits_for(wire, silent):
    gateway, bot = wire.discord.gateway, wire.bot
    bot._get_websocket(shard_id=0)._keep_alive.stop()  # none comes by itself
    await wire.open("dames", pace="blitz")
    await wire.wait(1)
    await wire.wait(298)
    latency, beats = bot.latency, gateway.heartbeats
    if silent:
        gateway.go_silent()
    for _ in range(2):
        assert (await wire.snapshot()).playing
        wire.now += 5
        await bot.tick()
        async with asyncio.timeout(120):
            while not silent and bot.latency == latency:  # noqa: ASYNC110 (no event tells)
                await asyncio.sleep(0)
    assert (await wire.snapshot()).playing == silent
    assert (gateway.heartbeats == beats) == silent
