"""The gateway: one session a shard, from any number of processes, which can drop and resume."""

import asyncio
import json
from collections import deque
from contextlib import suppress
from typing import TypeAlias

from aiohttp import WSMsgType, web

from bot.demo.lookalike.limits import Json
from bot.demo.lookalike.model import BOT, BOT_ID, Registry, Server

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, INVALID_SESSION, HELLO, ACK = 0, 1, 2, 6, 9, 10, 11
REPLAYED = 1000  # events kept for a session to resume

Outbox: TypeAlias = asyncio.Queue[str]


class Session:
    def __init__(self, name: str, shard: int, shards: int) -> None:
        self.name, self.shard, self.shards = name, shard, shards
        self.events: deque[tuple[int, str]] = deque(maxlen=REPLAYED)
        self.sequence = 0
        self.outbox: Outbox | None = None  # while it is connected

    def holds(self, server: Server | None) -> bool:
        """Whatever has no server goes to shard 0."""
        return self.shard == ((server.id >> 22) % self.shards if server else 0)

    def send(self, name: str, data: Json) -> None:
        self.sequence += 1
        event = json.dumps({"op": DISPATCH, "t": name, "s": self.sequence, "d": data})
        self.events.append((self.sequence, event))
        if self.outbox:
            self.outbox.put_nowait(event)


class Gateway:
    def __init__(self, discord: Registry) -> None:
        self._discord = discord
        self._sockets: dict[web.WebSocketResponse, asyncio.Task[None]] = {}  # and their writers
        self.url = ""
        self.heartbeat_interval = 41.25  # seconds, as told to each new connection
        self.sessions: dict[int, Session] = {}  # by shard
        self.logins = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}

    def serves(self, server: Server | None) -> bool:
        return any(each.outbox and each.holds(server) for each in self.sessions.values())

    def dispatch(self, server: Server | None, name: str, data: Json) -> None:
        for session in self.sessions.values():
            if session.holds(server):
                session.send(name, data)

    async def drop(self) -> None:
        """Close every connection, with no handshake: a busy bot may never see the code."""
        for session in self.sessions.values():
            session.outbox = None
        await asyncio.gather(*(socket.close(code=4000) for socket in list(self._sockets)))

    async def handle(self, request: web.Request) -> web.WebSocketResponse:
        socket, outbox = web.WebSocketResponse(), asyncio.Queue[str]()
        await socket.prepare(request)
        hello = {"heartbeat_interval": round(self.heartbeat_interval * 1000)}
        outbox.put_nowait(json.dumps({"op": HELLO, "d": hello}))
        writer = self._sockets[socket] = asyncio.create_task(_write(socket, outbox))
        try:
            async for frame in socket:
                if frame.type is WSMsgType.TEXT:
                    await self._receive(json.loads(frame.data), socket, outbox)
        finally:
            writer.cancel()
            del self._sockets[socket]
            for session in self.sessions.values():
                if session.outbox is outbox:
                    session.outbox = None
            self._discord.changed()
        return socket

    async def _receive(self, frame: Json, socket: web.WebSocketResponse, outbox: Outbox) -> None:
        if frame["op"] == HEARTBEAT:
            outbox.put_nowait(json.dumps({"op": ACK}))
        elif frame["op"] == IDENTIFY:
            self._identify(frame["d"].get("shard", [0, 1]), outbox)
        elif frame["op"] == RESUME:
            self._resume(frame["d"], outbox)

    def _identify(self, shard: list[int], outbox: Outbox) -> None:
        self.logins["remaining"] -= 1
        session = self.sessions[shard[0]] = Session(f"session-{self._discord.new_id()}", *shard)
        session.outbox = outbox
        servers = [server for server in self._discord.servers if session.holds(server)]
        ready = {
            "user": BOT,
            "guilds": [{"id": str(server.id), "unavailable": True} for server in servers],
            "session_id": session.name,
            "resume_gateway_url": self.url,
            "shard": shard,
            "application": {"id": str(BOT_ID), "flags": 0},
        }
        session.send("READY", ready)
        for server in servers:
            session.send("GUILD_CREATE", server.json())

    def _resume(self, asked: Json, outbox: Outbox) -> None:
        session = next((s for s in self.sessions.values() if s.name == asked["session_id"]), None)
        if session is None:
            outbox.put_nowait(json.dumps({"op": INVALID_SESSION, "d": False}))
            return
        session.outbox = outbox
        for number, event in session.events:
            if number > (asked["seq"] or 0):
                outbox.put_nowait(event)
        session.send("RESUMED", {})


async def _write(socket: web.WebSocketResponse, outbox: Outbox) -> None:
    with suppress(ConnectionError):
        while True:
            await socket.send_str(await outbox.get())
