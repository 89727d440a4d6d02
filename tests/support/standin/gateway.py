"""The look-alike's gateway, with its faults."""

import asyncio

from bot.demo.lookalike import gateway
from bot.demo.lookalike.gateway import HEARTBEAT, IDENTIFY, RESUME


class Gateway(gateway.Gateway):
    def __init__(self, discord):
        super().__init__(discord)
        self._silent = set()
        self.heartbeats = 0  # those that were acknowledged
        self.identified = self.resumed = self.calls = 0
        self.open = asyncio.Event()  # while it is clear, a new connection is kept waiting
        self.open.set()
        self.refusal = None  # a close code, which then answers every login and every resume

    async def drop(self, *, resumable=True):
        """Unless `resumable`, the bot has to identify anew. For a close code, use `refusal`."""
        if not resumable:
            self.sessions.clear()
        await super().drop()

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
        return await super().handle(request)

    async def _receive(self, frame, socket, outbox):
        if socket in self._silent:
            return
        kind = frame["op"]
        if self.refusal and kind in (IDENTIFY, RESUME):
            await socket.close(code=self.refusal)
        else:
            await super()._receive(frame, socket, outbox)
            self.heartbeats += kind == HEARTBEAT
            self.identified += kind == IDENTIFY
            self.resumed += kind == RESUME and any(
                s.outbox is outbox for s in self.sessions.values()
            )
        self._discord.changed()
