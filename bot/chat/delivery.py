"""One round of delivery: the board, the hands, the open panels and the notices of one table.

Each is composed from the table as it now stands, and sent only if it differs from what is shown.
"""

import asyncio
import logging
from collections.abc import Awaitable, Sequence
from dataclasses import dataclass
from enum import Enum, auto

import discord

from bot.chat.message import Message
from bot.chat.pages import notices
from bot.chat.pages import table as table_pages
from bot.chat.poster import Poster
from bot.chat.receipts import Receipts
from bot.chat.reply import Editor, Reply
from bot.chat.trouble import UNKNOWN_CHANNEL, Stalled, in_words, is_ours, is_refusal, wait_asked
from bot.tables.house import House
from bot.tables.session import Person, Session
from data import posts, results, tables
from data.posts import BOARD, Kind, Post, Slot
from data.preferences import Member, Notify
from data.results import Tally
from data.tables import Status

log = logging.getLogger(__name__)

TOKEN_LIFE = 14 * 60


class Want(Enum):
    CLICKED = auto()  # the clicked message, brought up to date
    NEW_BOARD = auto()  # the board, posted anew
    MOVED_BOARD = auto()  # the same, with no notification


@dataclass
class Answer:
    reply: Reply
    person: Person
    want: Want
    done: asyncio.Event


@dataclass
class Panel:
    """A player's ephemeral view."""

    edit: Editor
    language: str
    digest: str
    since: float
    message_id: int | None

    def expired(self, now: float) -> bool:
        return now - self.since > TOKEN_LIFE


class Delivery:
    def __init__(
        self,
        client: discord.Client,
        house: House,
        session: Session,
        panels: dict[int, Panel],
        buried: int | None,
        receipts: Receipts,
    ) -> None:
        self._receipts = receipts
        self._known = receipts.take(session.table.id)
        self._house = house
        self._session = session
        self._table = session.table
        self._panels = panels
        self._buried = buried
        # Whoever chose to play live has a clock that no rest stops.
        table = session.table
        urgent = table.pace == "live" and bool(session.started or table.tournament)
        self._poster = Poster(client, house, table.id, receipts.left(table.id), urgent=urgent)
        self._members: dict[int, Member] = {}
        self._tally: list[Tally] = []
        self._boards: dict[tuple[int, ...], Message] = {}  # by the seats whose DMs are closed
        self._failed = self._again = self._channel_gone = False
        self._not_before = 0.0
        self.overtaken = False  # the table changed meanwhile

    @property
    def board_id(self) -> int | None:
        return self._poster.message_id(BOARD)

    async def run(self, answers: Sequence[Answer]) -> None:
        await self._load()
        for answer in answers:
            await self._try(self._answer(answer))
        waiting = [answer for answer in answers if answer.want is not Want.CLICKED]
        for answer in answers:
            if answer not in waiting:
                answer.done.set()
        closed = self._closed_dms()
        humans = list(self._session.humans.values())
        hands = map(self._hand, humans if self._session.game.hands else ())
        jobs = [self._board(), *hands, *map(self._panel, list(self._panels))]
        await asyncio.gather(*map(self._try, jobs))
        if self._closed_dms() != closed:
            await self._try(self._board())
        for user_id in humans:
            await self._try(self._notice(user_id))
        for user_id in self._poster.spared:
            word = notices.for_later(self._table, user_id)
            await self._try(self._poster.leave_word(word, self._table.channel_id))
        await self._finish()

    async def _load(self) -> None:
        self._members = await self._house.roster.get(self._session.humans.values())
        self._poster.posts = dict(self._known or {})
        if self._known is None or self._table.status is Status.OVER:
            async with self._house.reading() as db:
                if self._known is None:
                    await self._poster.load(db)
                if self._table.status is Status.OVER:
                    self._tally = await results.tally(db, self._table.series)

    async def _finish(self) -> None:
        table, shown = self._table, self._poster.posts
        known = self._known
        if known is not None and _ids(known) == _ids(shown) and table.running and not self._failed:
            self._receipts.hand_back(table.id, shown, unnoted_version=table.version)
            return
        async with self._house.writing() as db:
            self.overtaken = await tables.version(db, table.id, lock=True) != table.version
            if known:
                await posts.note_digests(db, {table.id: shown})
            await self._poster.save(db)
            if self._again:
                await posts.retry_later(db, table.id, self._house.clock(), self._not_before)
            else:
                await posts.mark_shown(db, table.id, table.version)
        if self._channel_gone and table.running:
            await self._house.close_early(table.id)
        elif table.running and not self._failed:
            self._receipts.hand_back(table.id, shown)

    async def _try(self, job: Awaitable[None]) -> None:
        """A refusal stands until the table next changes; any other failure is tried again."""
        try:
            await job
        except Exception as error:
            if is_ours(error):
                log.exception("Table %s cannot be shown", self._table.id)
            else:
                log.warning("Table %s cannot be shown: %s", self._table.id, in_words(error))
            self._failed = True
            self._again |= not is_refusal(error)
            self._not_before = max(self._not_before, self._house.clock() + wait_asked(error))

    async def _answer(self, answer: Answer) -> None:
        reply, user_id = answer.reply, answer.person.id
        if answer.want is not Want.CLICKED and not self._table.private:
            first = answer.want is Want.NEW_BOARD and self.board_id is None
            await self._poster.publish(BOARD, self._board_message(), reply, self._table, ping=first)
        elif (reply.on_ephemeral or self._table.private) and user_id in self._members:
            message = self._panel_message(user_id, answer.person.language, ephemeral=True)
            edit = await reply.show(await message.parcel())
            now, language = self._house.clock(), answer.person.language
            self._panels[user_id] = Panel(edit, language, message.digest, now, reply.shown)
        elif reply.clicked == self.board_id and self.board_id != self._buried:
            await self._poster.update(BOARD, self._board_message(), reply)
        elif reply.clicked == self._poster.message_id((Kind.HAND, user_id)):
            await self._poster.update((Kind.HAND, user_id), self._panel_message(user_id), reply)

    async def _board(self) -> None:
        if self._table.private:
            return
        try:
            anew = self.board_id is not None and self.board_id == self._buried
            await self._poster.show(BOARD, self._board_message(), self._table.channel_id, anew=anew)
        except discord.NotFound as error:
            self._channel_gone = error.code == UNKNOWN_CHANNEL
            raise

    async def _hand(self, user_id: int) -> None:
        session, slot = self._session, (Kind.HAND, user_id)
        if not (session.started and session.game.hands and self._table.guild_id):
            return
        seat = session.seat_of(user_id)
        if not self._members[user_id].hands_by_dm or self._poster.refused(slot):
            return
        if seat in session.match.absent:
            if self._poster.message_id(slot) and not self._poster.is_old(slot):
                await self._poster.show_by_dm(slot, self._away_message(user_id), quiet=True)
            return
        # An old panel cannot be edited, and a new one is only worth sending for a move.
        if self._poster.is_old(slot) and seat not in session.match.waiting:
            return
        if session.playing or self._poster.message_id(slot):
            quiet = self._table.pace != "live"
            await self._poster.show_by_dm(slot, self._panel_message(user_id), quiet=quiet)

    async def _panel(self, user_id: int) -> None:
        panel = self._panels[user_id]
        if panel.expired(self._house.clock()) or user_id not in self._members:
            self._drop(user_id, panel)
            return
        message = self._panel_message(user_id, panel.language, ephemeral=True)
        if message.digest != panel.digest:
            try:
                await panel.edit(await message.parcel())
                panel.digest = message.digest
            except Stalled:
                self._drop(user_id, panel)  # or it would hold up the table at each change
            except discord.HTTPException as error:
                if not is_refusal(error) or is_ours(error):
                    raise
                self._drop(user_id, panel)  # dismissed, or its token has run out

    def _drop(self, user_id: int, panel: Panel) -> None:
        if self._panels.get(user_id) is panel:
            del self._panels[user_id]

    async def _notice(self, user_id: int) -> None:
        """A notice is never edited, since that notifies nobody: the last one makes way for it."""
        session, slot, member = self._session, (Kind.NOTICE, user_id), self._members[user_id]
        seat = session.seat_of(user_id)
        assert seat is not None
        name = self._table.players[seat].notice
        live = self._table.pace == "live"
        kind = name.partition("/")[0]
        if member.notify == Notify.DIGEST and not live and kind not in ("reminder", "away"):
            name = ""
        if self._poster.digest(slot) == name:
            return
        await self._poster.withdraw(slot)
        if not name:
            return
        if member.notify != Notify.CHANNEL and not live:
            language = self._language(user_id)
            notice = notices.notice(session, seat, language, self.board_id, by_dm=True)
            await self._poster.show_by_dm(slot, notice, digest=name)
            if not self._poster.refused(slot):
                return
        notice = notices.notice(session, seat, self._table.language, self.board_id, by_dm=False)
        await self._poster.send(slot, notice, self._table.channel_id, digest=name)

    def _closed_dms(self) -> list[int]:
        humans = self._session.humans.items()
        return [seat for seat, user_id in humans if self._poster.refused((Kind.HAND, user_id))]

    def _board_message(self) -> Message:
        if self._table.guild_id is None and self._session.started and self._members:
            return self._panel_message(next(iter(self._members)))
        closed = tuple(self._closed_dms())
        if closed not in self._boards:
            self._boards[closed] = table_pages.board(self._session, closed, self._tally)
        return self._boards[closed]

    def _panel_message(
        self, user_id: int, language: str | None = None, *, ephemeral: bool = False
    ) -> Message:
        member, language = self._members[user_id], language or self._language(user_id)
        return table_pages.panel(
            self._session, member, language, tally=self._tally, ephemeral=ephemeral
        )

    def _away_message(self, user_id: int) -> Message:
        if not self._session.playing:
            return self._panel_message(user_id)
        return table_pages.away(self._session, self._language(user_id))

    def _language(self, user_id: int) -> str:
        seat = self._session.seat_of(user_id)
        assert seat is not None
        return self._members[user_id].language or self._table.players[seat].language


def _ids(shown: dict[Slot, Post]) -> dict[Slot, int | None]:
    return {slot: post.message_id for slot, post in shown.items()}
