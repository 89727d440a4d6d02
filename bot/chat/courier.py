"""Keeps what Discord shows of each table in step with the database."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

import discord

from bot.chat.delivery import Answer, Delivery, Panel, Want
from bot.chat.pages import table as table_pages
from bot.chat.receipts import Receipts
from bot.chat.reply import Reply
from bot.tables import holds
from bot.tables.drains import Drains
from bot.tables.house import House
from bot.tables.recent import Recent
from bot.tables.session import Person, Session
from bot.tables.timekeeper import Timekeeper
from data import posts
from data.posts import BOARD, Slot
from data.preferences import Member
from data.tables import Shards
from games.core import Refusal

BURIED = 6  # messages under a board, after which it is posted anew
WATCHED = 20_000  # channels


class Courier:
    def __init__(self, client: discord.Client, house: House, timekeeper: Timekeeper) -> None:
        self.drains = Drains(self._deliver)
        self.receipts = Receipts(house)
        self._client = client
        self._house = house
        self._timekeeper = timekeeper
        self._answers: dict[str, list[Answer]] = {}
        self._committed: dict[str, Session] = {}
        # Tokens live a quarter of an hour, so nothing below needs to outlive the process.
        self._panels: dict[str, dict[int, Panel]] = {}
        self._boards: Recent[int, tuple[str, int, int]] = Recent(WATCHED)

    def changed(self, session: Session) -> None:
        # Without peers, what has just been committed need not be read back.
        if self.drains.kick(session.table.id) and self._house.peers.alone:
            self._committed[session.table.id] = session

    async def answer(
        self, table_id: str, reply: Reply, person: Person, want: Want = Want.CLICKED
    ) -> bool:
        """Deliver the table, through this interaction where it can: that saves a request.

        Returns whether the member could be shown it.
        """
        answer = Answer(reply, person, want, asyncio.Event())
        if self.drains.kick(table_id):
            self._answers.setdefault(table_id, []).append(answer)
            await answer.done.wait()
        return answer.shown

    async def open_panel(
        self, session: Session, reply: Reply, person: Person, member: Member, note: str = ""
    ) -> None:
        """Show a player's own view privately, and keep it fresh as the others play."""
        message = table_pages.panel(session, member, person.language, note=note, ephemeral=True)
        self.forget_panel(person.id, reply.clicked)
        edit = await reply.show(await message.parcel())
        panel = Panel(edit, person.language, message.digest, self._house.clock(), reply.shown)
        table_id = session.table.id
        self._panels.setdefault(table_id, {})[person.id] = panel
        if (await self._house.read(table_id)).table.version != session.table.version:
            self.drains.kick(table_id)

    def forget_panel(self, user_id: int, message_id: int | None) -> None:
        """That ephemeral message is about to show something else."""
        for panels in self._panels.values() if message_id else ():
            if user_id in panels and panels[user_id].message_id == message_id:
                del panels[user_id]

    async def tick(self, now: float) -> None:
        for table_id, panels in list(self._panels.items()):
            # A delivery under way holds this very dict, and may be about to add to it.
            if table_id not in self.drains and all(each.expired(now) for each in panels.values()):
                del self._panels[table_id]
        await self.receipts.note_all()

    async def watch_boards(self, shards: Shards) -> None:
        """Those that were on show before this start."""
        async with self._house.reading() as db:
            found = await posts.boards(db, shards, WATCHED)
        for channel_id, table_id, board_id in reversed(found):
            self._boards[channel_id] = table_id, board_id, 0

    def saw_message(self, channel_id: int, message_id: int) -> None:
        if watched := self._boards.get(channel_id):
            table_id, board_id, under = watched
            self._boards[channel_id] = table_id, board_id, under + (message_id > board_id)

    async def saw_deletion(self, channel_id: int, is_gone: Callable[[int], bool]) -> None:
        """A deleted board is posted anew: at once if it is watched, else at its next edit."""
        table_id, board_id, _ = self._boards.get(channel_id, ("", 0, 0))
        if not (table_id and is_gone(board_id)):
            return
        with suppress(Refusal):
            await self.drains.settled(table_id)  # it may be replacing that very board
            async with self._house.reading() as db:
                board = (await posts.load(db, table_id)).get(BOARD)
            if board and board.message_id and is_gone(board.message_id):
                async with self._house.writing() as db:
                    await posts.note_digests(db, {table_id: {BOARD: replace(board, digest="")}})
                self.receipts.take(table_id)
                self.drains.kick(table_id)

    def heard_from_peer(self, table_id: str, left: dict[Slot, str]) -> None:
        """Another process has shown the table, but only this one knows of its open panels."""
        self.receipts.left(table_id).update(left)
        self.drains.kick(table_id)

    async def _deliver(self, table_id: str) -> None:
        answers = self._answers.pop(table_id, [])
        try:
            async with self._house.claiming(f"delivery/{table_id}"):
                session = await self._current(table_id)
                await self._show(session, answers)
            await self._house.peers.tell_of(session.table, self.receipts.left(table_id))
        finally:
            for answer in answers:
                answer.done.set()
        table = session.table
        # No clock runs out while a delivery is owed, so a busy table's is looked at between two.
        overdue = table.due_at is not None and table.due_at <= self._house.clock()
        if overdue and table.held_at is None and not session.robot_to_move:
            await self._timekeeper.expire(table_id)

    async def _current(self, table_id: str) -> Session:
        if session := self._committed.pop(table_id, None):
            await self._house.search(session)
            return session
        try:
            return await self._house.read(table_id)
        except Refusal:
            now = self._house.clock()
            async with self._house.writing() as db:
                reported = await posts.shown_version(db, table_id)
                failed = holds.Report(reported, reported, failed_since=now, retry=True)
                await holds.store_report(db, table_id, failed, now)
            raise

    async def _show(self, session: Session, answers: list[Answer]) -> None:
        table_id, channel_id = session.table.id, session.table.channel_id
        _, board_id, under = self._boards.get(channel_id, ("", 0, 0))
        panels = self._panels.setdefault(table_id, {})
        buried = board_id if under >= BURIED else None
        dms_cut_at = self._timekeeper.dms_cut_at
        delivery = Delivery(
            self._client, self._house, session, panels, buried, self.receipts, dms_cut_at
        )
        await delivery.run(answers)
        if delivery.overtaken:  # perhaps by another process, whose newer board came first
            self.drains.kick(table_id)
        self._watch(session, delivery.board_id)
        if not panels:
            self._panels.pop(table_id, None)

    def _watch(self, session: Session, board_id: int | None) -> None:
        table = session.table
        table_id, known, _ = self._boards.get(table.channel_id, ("", 0, 0))
        if not table.running or board_id is None:
            if table_id == table.id:
                del self._boards[table.channel_id]
        elif board_id != known:
            self._boards[table.channel_id] = table.id, board_id, 0
