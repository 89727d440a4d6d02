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
from bot.chat.receipts import Receipts, Shown
from bot.chat.reply import Editor, Reply
from bot.chat.trouble import (
    UNKNOWN_CHANNEL,
    Stalled,
    code_of,
    in_words,
    is_ours,
    is_refusal,
    wait_asked,
)
from bot.tables import holds
from bot.tables.holds import Report
from bot.tables.house import House
from bot.tables.session import Person, Session
from data import posts, results
from data.posts import BOARD, Kind, Post, Slot
from data.preferences import Member, Notify
from data.results import Tally
from data.tables import Status

log = logging.getLogger(__name__)

TOKEN_LIFE = 14 * 60
_DMS_CLOSED = (50007, 50278)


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
    shown: bool = False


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
        dms_cut_at: float | None,
    ) -> None:
        self._began = house.clock()
        self._dms_cut_at = dms_cut_at
        self._reported = 0  # the version that the last round delivered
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
        self._failed_since: float | None = None  # set once a player who is waited for is let down
        self.overtaken = False  # the table changed meanwhile

    @property
    def board_id(self) -> int | None:
        return self._poster.message_id(BOARD)

    @property
    def _has_news(self) -> bool:
        """A new turn, or the end. Anything less is not worth replacing an old message for."""
        return self._table.turn_version > self._reported or not self._table.running

    async def run(self, answers: Sequence[Answer]) -> None:
        await self._load()
        first_board = self.board_id
        for answer in answers:
            # Should a board's answer fail, the channel's route still follows.
            reader = answer.person.id if answer.reply.on_ephemeral else None
            answer.shown = await self._try(self._answer(answer), reader)
            if answer.shown and answer.want is Want.CLICKED:
                answer.done.set()
        closed = self._closed_dms()
        humans = list(self._session.humans.values())
        board_shown, *_ = await asyncio.gather(
            self._try(self._board(), vital=True),
            *(self._try(self._hand(each), each) for each in humans if self._session.game.hands),
            *(self._try(self._panel(each)) for each in list(self._panels)),
        )
        for answer in answers:
            if answer.want is not Want.CLICKED:
                answer.shown |= self.board_id != first_board
            elif not (answer.reply.on_ephemeral or self._table.private):
                answer.shown |= board_shown
        if self._closed_dms() != closed:
            await self._try(self._board())
        for user_id in humans:
            await self._try(self._notice(user_id), user_id)
        for user_id in self._poster.spared:
            word = notices.for_later(self._table, user_id)
            await self._try(self._poster.leave_word(word, self._table.channel_id))
        await self._finish()

    async def _load(self) -> None:
        self._members = await self._house.roster.get(self._session.humans.values())
        if self._known:
            self._reported, self._poster.posts = self._known.version, dict(self._known.posts)
        if self._known is None or self._table.status is Status.OVER:
            async with self._house.reading() as db:
                if self._known is None:
                    await self._poster.load(db)
                    self._reported = await posts.shown_version(db, self._table.id)
                if self._table.status is Status.OVER:
                    self._tally = await results.tally(db, self._table.series)

    async def _finish(self) -> None:
        table, known, now = self._table, self._known, self._house.clock()
        shown = Shown(table.version, self._poster.posts)
        if self._dms_cut_at is not None and self._waits_on_a_dm():
            self._failed_since = self._dms_cut_at
        report = Report(
            table.version, self._reported, self._failed_since, self._again, self._not_before
        )
        plain = table.running and not self._failed and not holds.concerns(table, report, now)
        if plain and known is not None and _ids(known.posts) == _ids(shown.posts):
            self._receipts.hand_back(table.id, shown, noted=False)
            return
        async with self._house.writing() as db:
            self.overtaken = await holds.store_report(db, table.id, report, now)
            if known:
                await posts.note_digests(db, {table.id: shown.posts})
            await self._poster.save(db)
        if self._channel_gone and table.running:
            await self._house.close_early(table.id)
        elif table.running and not self._failed:
            self._receipts.hand_back(table.id, shown, noted=True)

    def _waits_on_a_dm(self) -> bool:
        return any(
            post.channel_id not in (None, self._table.channel_id)
            and holds.waits_for(self._table, reader)
            for (_, reader), post in self._poster.posts.items()
        )

    async def _try(
        self, job: Awaitable[None], reader: int | None = None, *, vital: bool = False
    ) -> bool:
        """Whether it was done. It holds the clocks if it was `vital`, or for an awaited `reader`.

        A refusal stands until the table next changes; any other failure is tried again.
        """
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
            vital |= reader is not None and holds.waits_for(self._table, reader)
            if vital and code_of(error) not in _DMS_CLOSED:
                self._failed_since = self._began
            return False
        return True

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
            buried = self.board_id is not None and self.board_id == self._buried
            anew = buried or (self._has_news and self._poster.is_old(BOARD))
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
            if self._poster.message_id(slot):
                await self._poster.show_by_dm(slot, self._away_message(user_id), quiet=True)
            return
        if session.playing or self._poster.message_id(slot):
            quiet = self._table.pace != "live"
            anew = self._has_news and seat in session.match.waiting and self._poster.is_old(slot)
            message = self._panel_message(user_id)
            await self._poster.show_by_dm(slot, message, quiet=quiet, anew=anew)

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
        """An edit notifies nobody, so a new notice replaces the last. Only a deadline is edited."""
        session, slot, member = self._session, (Kind.NOTICE, user_id), self._members[user_id]
        seat = session.seat_of(user_id)
        assert seat is not None
        name = self._table.players[seat].notice
        live = self._table.pace == "live"
        kind = name.partition("/")[0]
        if member.notify == Notify.DIGEST and not live and kind not in ("reminder", "away"):
            name = ""
        digest = name and f"{name}@{notices.deadline(self._table, seat):.0f}"
        known = self._poster.digest(slot)
        if known == digest:
            return

        def notice(*, by_dm: bool) -> Message:
            language = self._language(user_id) if by_dm else self._table.language
            return notices.notice(session, seat, language, self.board_id, by_dm=by_dm)

        if name and known.partition("@")[0] == name:
            by_dm = self._poster.posts[slot].channel_id != self._table.channel_id
            await self._poster.amend(slot, notice(by_dm=by_dm), digest)
            return
        await self._poster.withdraw(slot)
        if not name:
            return
        if member.notify != Notify.CHANNEL and not live:
            await self._poster.show_by_dm(slot, notice(by_dm=True), digest=digest)
            if not self._poster.refused(slot):
                return
        await self._poster.send(slot, notice(by_dm=False), self._table.channel_id, digest=digest)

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
