"""The gateway: one session a shard, from any number of processes, which can drop and resume."""

import asyncio
import json
from collections import deque
from contextlib import suppress

from aiohttp import WSMsgType, web

from tests.support.standin.model import BOT, BOT_ID

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, INVALID_SESSION, HELLO, ACK = 0, 1, 2, 6, 9, 10, 11
REPLAYED = 1000  # events kept for a session to resume


class Session:
    def __init__(self, name, shard, shards):
        self.name, self.shard, self.shards = name, shard, shards
        self.events = deque(maxlen=REPLAYED)
        self.sequence = 0
        self.outbox = None  # a queue, while it is connected

    def holds(self, server):
        """Whatever has no server goes to shard 0."""
        return self.shard == ((server.id >> 22) % self.shards if server else 0)

    def send(self, name, data):
        self.sequence += 1
        event = json.dumps({"op": DISPATCH, "t": name, "s": self.sequence, "d": data})
        self.events.append((self.sequence, event))
        if self.outbox:
            self.outbox.put_nowait(event)


class Gateway:
    def __init__(self, standin):
        self._standin = standin
        self._sockets = {}  # each with the task that writes to it
        self._silent = set()
        self.heartbeat_interval = 41.25  # seconds, as told to each new connection
        self.heartbeats = 0  # those that were acknowledged
        self.sessions = {}  # by shard
        self.identified = self.resumed = self.calls = 0
        self.open = asyncio.Event()  # while it is clear, a new connection is kept waiting
        self.open.set()
        self.refusal = None  # a close code, which then answers every login and every resume

    def serves(self, server):
        return any(each.outbox and each.holds(server) for each in self.sessions.values())

    def dispatch(self, server, name, data):
        for session in self.sessions.values():
            if session.holds(server):
                session.send(name, data)

    async def drop(self, *, resumable=True):
        """Close every connection. Unless `resumable`, the bot has to identify anew.

        There is no closing handshake, so a busy bot may never see the code: use `refusal` for one.
        """
        for session in self.sessions.values():
            session.outbox = None
        if not resumable:
            self.sessions.clear()
        await asyncio.gather(*(socket.close(code=4000) for socket in list(self._sockets)))

    def go_silent(self):
        """Every connection stays open, but carries nothing more either way, not even an ACK.

        Its events are kept for a resume. A new connection is served, unless `open` is clear.
        """
        for session in self.sessions.values():
            session.outbox = None
        for socket, writer in self._sockets.items():
            self._silent.add(socket)
            writer.cancel()

    async def handle(self, request):
        self.calls += 1
        await self.open.wait()
        socket, outbox = web.WebSocketResponse(), asyncio.Queue()
        await socket.prepare(request)
        hello = {"heartbeat_interval": round(self.heartbeat_interval * 1000)}
        outbox.put_nowait(json.dumps({"op": HELLO, "d": hello}))
        writer = self._sockets[socket] = asyncio.create_task(_write(socket, outbox))
        try:
            async for frame in socket:
                if frame.type is not WSMsgType.TEXT or socket in self._silent:
                    continue
                payload = json.loads(frame.data)
                if self.refusal and payload["op"] in (IDENTIFY, RESUME):
                    await socket.close(code=self.refusal)
                else:
                    self._receive(payload, outbox)
                self._standin.changed()
        finally:
            writer.cancel()
            del self._sockets[socket]
            self._silent.discard(socket)
            for session in self.sessions.values():
                if session.outbox is outbox:
                    session.outbox = None
            self._standin.changed()
        return socket

    def _receive(self, frame, outbox):
        if frame["op"] == HEARTBEAT:
            self.heartbeats += 1
            outbox.put_nowait(json.dumps({"op": ACK}))
        elif frame["op"] == IDENTIFY:
            self._identify(frame["d"].get("shard", [0, 1]), outbox)
        elif frame["op"] == RESUME:
            self._resume(frame["d"], outbox)

    def _identify(self, shard, outbox):
        self.identified += 1
        self._standin.logins["remaining"] -= 1
        session = self.sessions[shard[0]] = Session(f"session-{self.identified}", *shard)
        session.outbox = outbox
        servers = [server for server in self._standin.servers if session.holds(server)]
        ready = {
            "user": BOT,
            "guilds": [{"id": str(server.id), "unavailable": True} for server in servers],
            "session_id": session.name,
            "resume_gateway_url": self._standin.gateway_url,
            "shard": shard,
            "application": {"id": str(BOT_ID), "flags": 0},
        }
        session.send("READY", ready)
        for server in servers:
            session.send("GUILD_CREATE", server.json())

    def _resume(self, asked, outbox):
        session = next((s for s in self.sessions.values() if s.name == asked["session_id"]), None)
        if session is None:
            outbox.put_nowait(json.dumps({"op": INVALID_SESSION, "d": False}))
            return
        self.resumed += 1
        session.outbox = outbox
        for number, event in session.events:
            if number > (asked["seq"] or 0):
                outbox.put_nowait(event)
        session.send("RESUMED", {})


async def _write(socket, outbox):
    with suppress(ConnectionError):
        while True:
            await socket.send_str(await outbox.get())
