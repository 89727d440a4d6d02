"""One round of delivery: the displays, the hands, the open panels and the notices of one table.

Each is composed from the table as it now stands, and sent only if it differs from what is shown.
"""

import asyncio
import logging
from collections.abc import Awaitable, Collection, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto

import discord

from bot.chat.delivery.poster import Poster
from bot.chat.delivery.reply import Editor, Reply
from bot.chat.gateway.errors import UNKNOWN_CHANNEL, Stalled, code_of, in_words, is_ours, is_refusal
from bot.chat.messages.message import Message
from bot.chat.pages.table import board as table_pages
from bot.chat.pages.table import notices
from bot.core.storage import Clock
from bot.tables.clocks import holds
from bot.tables.snapshot import Person, TableSnapshot
from data.models.club import Tally
from data.models.posts import PostKind, board_in, board_slot
from data.models.settings import Member, Notify
from data.models.tables import Display, NoticeKind, Transport

log = logging.getLogger(__name__)

TOKEN_LIFE = 14 * 60
_DMS_CLOSED = (50007, 50278)
_DESPITE_A_DIGEST = (NoticeKind.REMINDER, NoticeKind.AWAY)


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


class Round:
    def __init__(
        self,
        snapshot: TableSnapshot,
        poster: Poster,
        members: Mapping[int, Member],
        panels: dict[int, Panel],
        tally: Sequence[Tally],
        buried: Collection[int],
        clock: Clock,
        *,
        has_news: bool,
    ) -> None:
        """A new turn or the end is news. Anything less is not worth replacing an old message."""
        self.failures: list[Exception] = []
        self.let_down = False  # a player who is waited for could not be shown the table
        self.gone: list[int] = []  # channels
        self._snapshot = snapshot
        self._table = snapshot.table
        self._poster = poster
        self._members = members
        self._panels = panels
        self._tally = tally
        self._buried = buried
        self._clock = clock
        self._has_news = has_news
        self._boards: dict[tuple[int, ...], Message] = {}  # by the seats whose DMs are closed

    async def run(self, answers: Sequence[Answer]) -> None:
        before = dict(self._poster.posts)
        for answer in answers:
            # Should a board's answer fail, the channel's route still follows.
            readers = [answer.person.id] if answer.reply.on_ephemeral else []
            answer.shown = await self._try(self._answer(answer), readers)
            if answer.shown and answer.want is Want.CLICKED:
                answer.done.set()
        closed = self._closed_dms()
        await asyncio.gather(
            self._show_displays(),
            *(self._try(self._hand(each), [each]) for each in self._members),
            *(self._try(self._panel(each)) for each in list(self._panels)),
        )
        if self._closed_dms() != closed:
            await self._show_displays()
        for answer in answers:
            here = answer.reply.channel_id
            if answer.want is not Want.CLICKED:
                answer.shown |= board_in(self._poster.posts, here) != board_in(before, here)
            elif not answer.reply.on_ephemeral:
                answer.shown |= not self.let_down
        for user_id in self._members:
            await self._try(self._notice(user_id), [user_id])
        for user_id in self._poster.spared:
            word, place = notices.for_later(self._table, user_id), self._table.place_of(user_id)
            await self._try(self._poster.leave_word(word, place.channel_id))

    async def _try(self, job: Awaitable[None], readers: Collection[int] | None = ()) -> bool:
        """Whether it was done. If not, `readers` are let down: with None, the whole table."""
        try:
            await job
        except Exception as error:
            if is_ours(error):
                log.exception("Table %s cannot be shown", self._table.id)
            else:
                log.warning("Table %s cannot be shown: %s", self._table.id, in_words(error))
            self.failures.append(error)
            awaited = readers is None or any(holds.waits_for(self._table, r) for r in readers)
            self.let_down |= awaited and code_of(error) not in _DMS_CLOSED
            return False
        return True

    async def _answer(self, answer: Answer) -> None:
        reply, user_id = answer.reply, answer.person.id
        display, hand = self._table.display_in(reply.channel_id), (PostKind.HAND, user_id)
        if display and answer.want is not Want.CLICKED:
            slot, message = board_slot(display), self._display_message(display)
            first = answer.want is Want.NEW_BOARD and self._poster.message_id(slot) is None
            await self._poster.publish(slot, message, reply, display.place.channel_id, ping=first)
        elif (reply.on_ephemeral or reply.clicked is None) and user_id in self._members:
            language = answer.person.language
            message = self._panel_message(user_id, language, ephemeral=True)
            edit = await reply.show(await message.payload())
            self._panels[user_id] = Panel(
                edit, language, message.digest, self._clock(), reply.shown
            )
        elif display and reply.clicked == self._poster.message_id(board_slot(display)):
            if reply.clicked not in self._buried:
                await self._poster.update(
                    board_slot(display), self._display_message(display), reply
                )
        elif reply.clicked == self._poster.message_id(hand):
            await self._poster.update(hand, self._panel_message(user_id), reply)

    async def _show_displays(self) -> None:
        table = self._table
        for display in table.displays:
            if display.transport == Transport.CHANNEL and display.reader in (None, *self._members):
                sat_there = [m for m in self._members if table.place_of(m) == display.place]
                alone = len(table.displays) == 1
                await self._try(self._display(display), None if alone else sat_there)

    async def _display(self, display: Display) -> None:
        slot, channel_id = board_slot(display), display.place.channel_id
        buried = self._poster.message_id(slot) in self._buried
        anew = buried or (self._has_news and self._poster.is_old(slot))
        try:
            await self._poster.show(slot, self._display_message(display), channel_id, anew=anew)
        except discord.NotFound as error:
            self.gone += [channel_id] if error.code == UNKNOWN_CHANNEL else []
            raise

    async def _hand(self, user_id: int) -> None:
        """By DM, for a member who has no display of their own."""
        snapshot, slot = self._snapshot, (PostKind.HAND, user_id)
        if not (snapshot.started and snapshot.game.hands and self._members[user_id].hands_by_dm):
            await self._poster.withdraw(slot)  # it would no longer be kept up to date
            return
        if self._poster.refused(slot) or any(d.reader == user_id for d in self._table.displays):
            return
        seat, sent = snapshot.seat_of(user_id), self._poster.message_id(slot)
        if seat in snapshot.match.absent and snapshot.playing:
            if sent:
                away = table_pages.away(snapshot, user_id, self._language(user_id))
                await self._poster.show_by_dm(slot, away, quiet=True)
        elif snapshot.playing or sent:
            anew = self._has_news and seat in snapshot.match.waiting and self._poster.is_old(slot)
            quiet, message = not snapshot.pace.realtime, self._panel_message(user_id)
            await self._poster.show_by_dm(slot, message, quiet=quiet, anew=anew)

    async def _panel(self, user_id: int) -> None:
        panel = self._panels[user_id]
        if not panel.expired(self._clock()) and user_id in self._members:
            message = self._panel_message(user_id, panel.language, ephemeral=True)
            try:
                if message.digest != panel.digest:
                    await panel.edit(await message.payload())
                    panel.digest = message.digest
                return
            except (Stalled, discord.HTTPException) as error:
                # It is dismissed or has run out; or it would hold up the table at each change.
                if not isinstance(error, Stalled) and (not is_refusal(error) or is_ours(error)):
                    raise
        if self._panels.get(user_id) is panel:
            del self._panels[user_id]

    async def _notice(self, user_id: int) -> None:
        """An edit notifies nobody, so a new notice replaces the last. Only a deadline is edited."""
        snapshot, slot, member = self._snapshot, (PostKind.NOTICE, user_id), self._members[user_id]
        seat, channel_id = snapshot.seat_of(user_id), self._table.place_of(user_id).channel_id
        assert seat is not None
        notify = Notify.CHANNEL if snapshot.pace.realtime else member.notify
        owed, known = self._table.players[seat].notice, self._poster.digest(slot)
        if owed and notify == Notify.DIGEST and owed.kind not in _DESPITE_A_DIGEST:
            owed = None
        digest = f"{owed}@{notices.deadline(self._table, seat):.0f}" if owed else ""
        if known == digest:
            return

        def notice(*, by_dm: bool) -> Message:
            language = self._language(user_id) if by_dm else self._table.language
            board_id = board_in(self._poster.posts, channel_id)
            return notices.notice(snapshot, seat, language, board_id, by_dm=by_dm)

        if owed and known.partition("@")[0] == str(owed):
            by_dm = self._poster.posts[slot].channel_id != channel_id
            await self._poster.amend(slot, notice(by_dm=by_dm), digest)
            return
        await self._poster.withdraw(slot)
        if owed and notify != Notify.CHANNEL:
            await self._poster.show_by_dm(slot, notice(by_dm=True), digest=digest)
        if owed and not self._poster.message_id(slot):
            await self._poster.send(slot, notice(by_dm=False), channel_id, digest=digest)

    def _closed_dms(self) -> tuple[int, ...]:
        humans = self._snapshot.humans.items()
        return tuple(seat for seat, each in humans if self._poster.refused((PostKind.HAND, each)))

    def _display_message(self, display: Display) -> Message:
        if display.reader is not None and self._snapshot.started:
            return self._panel_message(display.reader)
        if (closed := self._closed_dms()) not in self._boards:
            self._boards[closed] = table_pages.board(self._snapshot, closed, self._tally)
        return self._boards[closed]

    def _panel_message(
        self, user_id: int, language: str | None = None, *, ephemeral: bool = False
    ) -> Message:
        member, language = self._members[user_id], language or self._language(user_id)
        return table_pages.panel(
            self._snapshot, member, language, tally=self._tally, ephemeral=ephemeral
        )

    def _language(self, user_id: int) -> str:
        player = next(each for each in self._table.players if each.user_id == user_id)
        return self._members[user_id].language or player.language
