"""One round of delivery: the displays, the hands, the open panels and the notices of one table.

Each is composed from the table as it now stands, and sent only if it differs from what is shown.
Those who have a part to play are served at once, and onlookers as the `Backlog` allows.
"""

import asyncio
from collections.abc import Awaitable, Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cached_property, partial

import discord

from bot.chat.delivery import lobbies
from bot.chat.delivery.backlog import Backlog
from bot.chat.delivery.poster import Poster
from bot.chat.delivery.reply import TOKEN_LIFE, Editor, Reply
from bot.chat.delivery.tokens import TokenPoster, Tokens
from bot.chat.gateway.errors import UNKNOWN_CHANNEL, Stalled, code_of, is_final, log_failure
from bot.chat.messages.message import Message
from bot.chat.pages.table import board as pages
from bot.chat.pages.table import notices
from bot.chat.pages.titles import Worn
from bot.core.storage import Clock
from bot.tables.clocks import holds
from bot.tables.clocks.notices import owes_answer
from bot.tables.snapshot import Person, TableSnapshot
from data.models.club import Tally
from data.models.posts import PostKind, Slot, board_in, board_slot
from data.models.settings import Member, Notify
from data.models.tables import Display, NoticeKind, Transport

_DMS_CLOSED = (50007, 50278)
_DESPITE_A_DIGEST = (NoticeKind.REMINDER, NoticeKind.NUDGE, NoticeKind.AWAY)


class Want(Enum):
    CLICKED = auto()  # the clicked message, brought up to date
    NEW_BOARD = auto()  # the board, posted anew
    MOVED_BOARD = auto()  # the same, with no notification


@dataclass
class Answer:
    reply: Reply
    person: Person
    want: Want
    done: asyncio.Event = field(default_factory=asyncio.Event)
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


@dataclass
class Round:
    snapshot: TableSnapshot
    poster: Poster
    backlog: Backlog
    members: Mapping[int, Member]
    panels: dict[int, Panel]
    tally: Sequence[Tally]
    buried: Collection[int]  # boards
    clock: Clock
    tokens: Tokens
    titles: Mapping[int | None, Worn]  # by server
    has_news: bool  # a new turn or the end: anything less is not worth replacing an old message

    def __post_init__(self) -> None:
        self.table = self.snapshot.table
        self.failures: list[Exception] = []
        self.let_down = False  # a player who is waited for could not be shown the table
        self.gone: list[int] = []  # channels
        self.put_off: set[Slot] = set()
        self._answers: Sequence[Answer] = ()
        self._hands: dict[int, Message] = {}
        self._up_to_date: set[int] = set()  # the channels whose display is
        # By the display's number, and the seats whose DMs are closed.
        self._boards: dict[tuple[int, tuple[int, ...]], Message] = {}

    async def run(self, answers: Sequence[Answer]) -> None:
        before, self._answers = dict(self.poster.posts), answers
        for answer in answers:
            # Should a board's answer fail, the channel's route still follows.
            readers = [answer.person.id] if answer.reply.on_private else []
            answer.shown = await self._try(self._answer(answer), readers)
            if answer.shown and answer.want is Want.CLICKED:
                answer.done.set()
        closed, first = self._closed_dms(), self._served_first
        await asyncio.gather(
            *(self._try(self._hand(each), [each]) for each in first),
            self._show_displays(),
            *(self._try(self._hand(each), [each]) for each in self.members if each not in first),
            *(self._try(self._panel(each)) for each in list(self.panels)),
        )
        if self._closed_dms() != closed:
            await self._show_displays()
        for answer in answers:
            here, sat_at = answer.reply.channel_id, self.table.place_of(answer.person.id)
            if answer.want is not Want.CLICKED:
                answer.shown |= board_in(self.poster.posts, here) != board_in(before, here)
            elif not answer.reply.on_private:
                answer.shown |= not self._up_to_date.isdisjoint((here, sat_at.channel_id))
        for user_id in self.members:
            await self._try(self._notice(user_id), [user_id])
        await self._withdraw_strays()
        await self._try(lobbies.advertise(self.snapshot, self.poster))
        for user_id in self.poster.spared:
            word, place = notices.for_later(self.table, user_id), self.table.place_of(user_id)
            await self._try(self.poster.leave_word(word, place.channel_id))

    async def _withdraw_strays(self) -> None:
        """The posts of a display or a player that the table no longer has."""
        shared = {*map(board_slot, self.table.displays), lobbies.CARD, lobbies.PING}
        for slot in list(self.poster.posts):
            if slot not in shared and (slot[0] == PostKind.BOARD or slot[1] not in self.members):
                await self.poster.withdraw(slot)

    async def _try(self, job: Awaitable[None], readers: Collection[int] | None = ()) -> bool:
        """Whether it was done. If not, `readers` are let down: with None, the whole table."""
        try:
            await job
        except Exception as error:
            log_failure(f"Table {self.table.id} cannot be shown", error)
            self.failures.append(error)
            awaited = readers is None or any(holds.waits_for(self.table, r) for r in readers)
            self.let_down |= awaited and code_of(error) not in _DMS_CLOSED
            return False
        return True

    async def _answer(self, answer: Answer) -> None:
        reply, user_id = answer.reply, answer.person.id
        display, hand = self.table.display_in(reply.channel_id), (PostKind.HAND, user_id)
        for_all = answer.want is not Want.CLICKED or (reply.clicked and not reply.on_private)
        has_panel = user_id in self.members and self.snapshot.started
        if display and display == self.table.token_board and for_all:
            await self._answer_by_token(answer, display)
        elif display and answer.want is not Want.CLICKED:
            slot, message = board_slot(display), self._display_message(display)
            first = answer.want is Want.NEW_BOARD and self.poster.message_id(slot) is None
            await self.poster.publish(slot, message, reply, display.place.channel_id, ping=first)
        elif (reply.on_private or reply.clicked is None) and has_panel:
            language = answer.person.language
            message = self._private_panel(user_id, language, reply.clicked)
            edit = await reply.show(await message.payload())
            self.panels[user_id] = Panel(edit, language, message.digest, self.clock(), reply.shown)
        elif display and reply.clicked == self.poster.message_id(slot := board_slot(display)):
            if reply.clicked not in self.buried:
                await self.poster.update(slot, self._display_message(display), reply)
        elif reply.clicked == self.poster.message_id(hand):
            await self.poster.update(hand, self._panel_message(user_id), reply)

    async def _answer_by_token(self, answer: Answer, display: Display) -> None:
        slot, message, reply = board_slot(display), self._display_message(display), answer.reply
        poster, board_id = self._by_token(display), self.poster.message_id(slot)
        self.tokens.keep(self.table, reply, answer.person.id)
        if answer.want is Want.CLICKED:
            moved = notices.moved(self.table, display.place, board_id)
            await poster.update(slot, message, reply, moved)
        else:
            await poster.publish(slot, message, reply, ping=board_id is None)

    def _by_token(self, display: Display) -> TokenPoster:
        return TokenPoster(self.poster, self.tokens, display.place.channel_id)

    async def _show_displays(self) -> None:
        table = self.table
        if board := table.token_board:
            message = self._display_message(board)
            await self._try(self._by_token(board).show(board_slot(board), message))
        for display in table.displays:
            readable = display.reader in (None, *self.members) or not self.snapshot.started
            if display.transport == Transport.CHANNEL and readable:
                sat_there = [m for m in self.members if table.place_of(m) == display.place]
                alone = len(table.displays) == 1
                await self._try(self._display(display), None if alone else sat_there)

    async def _display(self, display: Display) -> None:
        slot, channel_id = board_slot(display), display.place.channel_id
        buried = self.poster.message_id(slot) in self.buried
        anew = buried or (self.has_news and self.poster.is_old(slot))
        compose = partial(self._display_message, display)
        if not (anew or self._is_needed(display)) and self._puts_off(slot, compose):
            return
        try:
            await self.poster.show(slot, compose(), channel_id, anew=anew)
        except discord.NotFound as error:
            self.gone += [channel_id] if error.code == UNKNOWN_CHANNEL else []
            raise
        self._up_to_date.add(channel_id)

    async def _hand(self, user_id: int) -> None:
        """By DM, for a member who has no display of their own."""
        snapshot, slot = self.snapshot, (PostKind.HAND, user_id)
        wanted = snapshot.started and snapshot.game.hands and self.members[user_id].hands_by_dm
        wanted = wanted and not self.table.at_token_board(user_id)
        if not wanted or any(display.reader == user_id for display in self.table.displays):
            await self.poster.withdraw(slot)  # it would no longer be kept up to date
            return
        if self.poster.refused(slot):
            return
        seat, sent = snapshot.seat_of(user_id), self.poster.message_id(slot)
        if seat in snapshot.match.absent and snapshot.playing:
            if sent:
                away = pages.away(snapshot, user_id, self._language(user_id))
                await self.poster.by_dm(slot, partial(self.poster.show, slot, away, quiet=True))
        elif snapshot.playing or sent:
            anew = self.has_news and seat in snapshot.match.waiting and self.poster.is_old(slot)
            quiet, compose = not snapshot.pace.realtime, partial(self._panel_message, user_id)
            if user_id in self._served_first or not self._puts_off(slot, compose):
                show = partial(self.poster.show, slot, compose(), quiet=quiet, anew=anew)
                await self.poster.by_dm(slot, show)

    @cached_property
    def _served_first(self) -> list[int]:
        """Those who have just acted, or may: on turn, out of turn, or on another's request."""
        snapshot, asking = self.snapshot, {answer.person.id for answer in self._answers}
        return [
            user_id
            for seat, user_id in snapshot.humans.items()
            if user_id in asking
            or not snapshot.playing
            or seat in snapshot.match.waiting
            or snapshot.match.draw_offer not in (None, seat)
            or owes_answer(self.table, seat)
            or snapshot.match.legal(seat)
        ]

    def _is_needed(self, display: Display) -> bool:
        """Whether someone who is served first may be looking at it."""
        here = display.place.channel_id
        if not self.snapshot.playing or any(
            answer.reply.channel_id == here or not answer.shown for answer in self._answers
        ):
            return True
        if display.reader is not None:
            return display.reader in self._served_first
        return not all(map(self._plays_by_dm, self._served_first))

    def _plays_by_dm(self, user_id: int) -> bool:
        """A member who has opened a panel plays beside the board, and may have dismissed it."""
        if user_id in self.panels or not self.poster.message_id((PostKind.HAND, user_id)):
            return False
        return self.members[user_id].hands_by_dm and self.snapshot.match.in_private

    def _puts_off(self, slot: Slot, compose: Callable[[], Message]) -> bool:
        """Whether an onlooker's post is left stale for now. A first post never waits."""
        key = self.table.id, slot
        if self.poster.message_id(slot) and (
            self.backlog.holds(*key)
            or not (self.poster.shows(slot, compose()) or self.backlog.admits(*key))
        ):
            self.put_off.add(slot)
            return True
        return False

    async def _panel(self, user_id: int) -> None:
        panel = self.panels[user_id]
        if not panel.expired(self.clock()) and user_id in self.members:
            message = self._private_panel(user_id, panel.language, panel.message_id)
            try:
                if message.digest != panel.digest:
                    await panel.edit(await message.payload())
                    panel.digest = message.digest
                return
            except (Stalled, discord.HTTPException) as error:
                # It is dismissed or has run out; or it would hold up the table at each change.
                if not (isinstance(error, Stalled) or is_final(error)):
                    raise
        if self.panels.get(user_id) is panel:
            del self.panels[user_id]

    async def _notice(self, user_id: int) -> None:
        """An edit notifies nobody, so a new notice replaces the last. Only a deadline is edited."""
        snapshot, slot, member = self.snapshot, (PostKind.NOTICE, user_id), self.members[user_id]
        seat, channel_id = snapshot.seat_of(user_id), self.table.place_of(user_id).channel_id
        assert seat is not None
        notify = Notify.CHANNEL if snapshot.pace.realtime else member.notify
        notify = Notify.DM if notify == Notify.CHANNEL and not channel_id else notify
        owed, known = self.table.players[seat].notice, self.poster.digest(slot)
        if owed and notify == Notify.DIGEST and owed.kind not in _DESPITE_A_DIGEST:
            owed = None
        digest = f"{owed}@{notices.deadline(self.table, seat):.0f}" if owed else ""
        if known == digest:
            return

        def notice(*, by_dm: bool) -> Message:
            spoken = self.table.language_of(self.table.display_in(channel_id))
            language = self._language(user_id) if by_dm else spoken
            board_id = board_in(self.poster.posts, channel_id)
            return notices.notice(snapshot, seat, language, board_id, by_dm=by_dm)

        if (board := self.table.token_board) and self.table.at_token_board(user_id):
            await self._by_token(board).notify(slot, notice(by_dm=False) if owed else None, digest)
            return
        if owed and known.partition("@")[0] == str(owed):
            by_dm = self.poster.posts[slot].channel_id != channel_id
            await self.poster.amend(slot, notice(by_dm=by_dm), digest)
            return
        await self.poster.withdraw(slot)
        send = partial(self.poster.send, slot, digest=digest)
        if owed and notify != Notify.CHANNEL:
            await self.poster.by_dm(slot, partial(send, notice(by_dm=True)))
        if owed and channel_id and not self.poster.message_id(slot):
            await send(notice(by_dm=False), channel_id)

    def _closed_dms(self) -> tuple[int, ...]:
        humans = self.snapshot.humans.items()
        return tuple(seat for seat, each in humans if self.poster.refused((PostKind.HAND, each)))

    def _display_message(self, display: Display) -> Message:
        if display.reader is not None and self.snapshot.started:
            return self._panel_message(display.reader)
        if (key := (display.number, self._closed_dms())) not in self._boards:
            worn = self.titles.get(display.place.guild_id)
            self._boards[key] = pages.board(self.snapshot, key[1], self.tally, display, worn)
        return self._boards[key]

    def _panel_message(self, user_id: int) -> Message:
        if user_id not in self._hands:
            member, language = self.members[user_id], self._language(user_id)
            self._hands[user_id] = pages.panel(self.snapshot, member, language, tally=self.tally)
        return self._hands[user_id]

    def _private_panel(self, user_id: int, language: str, message_id: int | None) -> Message:
        member = self.members[user_id]
        inbox = member.is_inbox(message_id)
        return pages.panel(
            self.snapshot, member, language, tally=self.tally, ephemeral=True, inbox=inbox
        )

    def _language(self, user_id: int) -> str:
        player = next(each for each in self.table.players if each.user_id == user_id)
        return self.members[user_id].language or player.language
