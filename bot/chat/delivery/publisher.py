"""Keeps what Discord shows of each table in step with the database."""

from collections.abc import Callable, Collection
from contextlib import suppress

from cachetools import LRUCache

from bot.chat.delivery.backlog import Backlog
from bot.chat.delivery.poster import Poster
from bot.chat.delivery.reply import Reply
from bot.chat.delivery.round import Answer, Panel, Round, Want
from bot.chat.delivery.tokens import Tokens
from bot.chat.gateway.connection import Connection
from bot.chat.gateway.errors import is_refusal, wait_asked
from bot.chat.messages.painting import pictures_in_hand
from bot.chat.pages.table import board as table_pages
from bot.core.jobs import Jobs
from bot.services import Services
from bot.tables import lost_places
from bot.tables.clocks.holds import Report, waits_for
from bot.tables.lobby import roll_call
from bot.tables.snapshot import Person, TableSnapshot
from data.models.posts import Post, Slot, board_slot
from data.models.settings import Member
from data.models.tables import Status, Table
from games.core import Refusal

BURIED = 6  # messages under a board, after which it is posted anew
SWAMPED = 12  # pictures in hand, behind which a player's would be late
WATCHED = 20_000  # channels


class TablePublisher:
    def __init__(self, client: Connection, services: Services) -> None:
        self.jobs = Jobs(self._deliver)
        self.backlog = Backlog(self._spare, self.jobs.kick)
        self.tokens = Tokens(services.storage.clock, self.jobs.kick)
        self._client = client
        self._services = services
        self._storage = services.storage
        self._store = services.tables
        self._posts = services.posts
        self._answers: dict[str, list[Answer]] = {}
        self._committed: dict[str, TableSnapshot] = {}
        # Tokens live a quarter of an hour, so nothing below needs to outlive the process.
        self._panels: dict[str, dict[int, Panel]] = {}
        self._boards: LRUCache[int, tuple[str, int, int]] = LRUCache(WATCHED)

    def changed(self, snapshot: TableSnapshot) -> None:
        # Without peers, what has just been committed need not be read back.
        if self.jobs.kick(snapshot.table.id) and self._storage.shards.alone:
            self._committed[snapshot.table.id] = snapshot

    async def answer(
        self, table_id: str, reply: Reply, person: Person, want: Want = Want.CLICKED
    ) -> bool:
        """Deliver the table, through this interaction where it can: that saves a request.

        Returns whether the member could be shown it.
        """
        answer = Answer(reply, person, want)
        if self.jobs.kick(table_id):
            self._answers.setdefault(table_id, []).append(answer)
            await answer.done.wait()
        return answer.shown

    async def open_panel(
        self, snapshot: TableSnapshot, reply: Reply, person: Person, member: Member, note: str = ""
    ) -> None:
        """Show a player's own view privately, and keep it fresh as the others play."""
        inbox = member.is_inbox(reply.clicked)
        message = table_pages.panel(
            snapshot, member, person.language, note=note, ephemeral=True, inbox=inbox
        )
        self.forget_panel(person.id, reply.clicked)
        edit = await reply.show(await message.payload())
        panel = Panel(edit, person.language, message.digest, self._storage.clock(), reply.shown)
        table_id = snapshot.table.id
        self._panels.setdefault(table_id, {})[person.id] = panel
        if (await self._store.read(table_id)).table.version != snapshot.table.version:
            self.jobs.kick(table_id)

    def forget_panel(self, user_id: int, message_id: int | None) -> None:
        """That ephemeral message is about to show something else."""
        for panels in self._panels.values() if message_id else ():
            if user_id in panels and panels[user_id].message_id == message_id:
                del panels[user_id]

    async def tick(self) -> None:
        now = self._storage.clock()
        for table_id, panels in list(self._panels.items()):
            # A delivery under way holds this very dict, and may be about to add to it.
            if table_id not in self.jobs and all(each.expired(now) for each in panels.values()):
                del self._panels[table_id]
        self.tokens.forget_expired()
        await self._posts.note_all()

    async def watch_boards(self) -> None:
        """Those that were on show before this start."""
        for channel_id, table_id, board_id in reversed(await self._posts.boards(WATCHED)):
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
            await self.jobs.settled(table_id)  # it may be replacing that very board
            if await self._posts.outdate(table_id, is_gone):
                self.jobs.kick(table_id)

    def heard_from_peer(self, table_id: str, left: dict[Slot, str]) -> None:
        """Another process has shown the table, but only this one knows of its open panels."""
        self._posts.left(table_id).update(left)
        self.jobs.kick(table_id)

    def _spare(self) -> int:
        """For onlookers, who also give way when it is the CPU that is short."""
        return self._client.throttle.spare() if pictures_in_hand() < SWAMPED else 0

    async def _deliver(self, table_id: str) -> None:
        answers = self._answers.pop(table_id, [])
        put_off: Collection[Slot] = ()
        try:
            async with self._storage.claiming(f"delivery/{table_id}"):
                snapshot = await self._current(table_id)
                put_off = await self._show(snapshot, answers)
            await self._storage.peers.tell_of(snapshot.table, self._posts.left(table_id))
        finally:
            self.backlog.settle(table_id, put_off)
            for answer in answers:
                answer.done.set()
        await self._services.timekeeper.after_delivery(snapshot)

    async def _current(self, table_id: str) -> TableSnapshot:
        if snapshot := self._committed.pop(table_id, None):
            await self._store.search(snapshot)
            return snapshot
        try:
            return await self._store.read(table_id)
        except Refusal:
            await self._posts.report_unread(table_id)
            raise

    async def _show(self, snapshot: TableSnapshot, answers: list[Answer]) -> Collection[Slot]:
        """Returns the posts that wait in the backlog."""
        table, clock = snapshot.table, self._storage.clock
        began, shown = clock(), await self._posts.read(table.id)
        # Whoever chose to play live has a clock that no rest stops.
        urgent = snapshot.pace.realtime and (
            snapshot.started or snapshot.policy.fixture or bool(roll_call.called(table))
        )
        known = table.id, dict(shown.posts), self._posts.left(table.id), self._posts.save
        poster = Poster(self._client, self._services.members, *known, urgent=urgent)
        watched = (self._boards.get(each.place.channel_id) for each in table.displays)
        servers = {each.place.guild_id for each in table.displays if each.holds_channel}
        delivery = Round(
            snapshot,
            poster,
            self.backlog,
            await self._services.members.get(snapshot.humans.values()),
            self._panels.setdefault(table.id, {}),
            await self._services.history.tally(table.series) if table.status is Status.OVER else (),
            [board_id for _, board_id, under in filter(None, watched) if under >= BURIED],
            clock,
            self.tokens,
            {each: (await self._services.rosters.get(each)).titles for each in servers if each},
            has_news=table.clock.turn_version > shown.version or not table.running,
        )
        await delivery.run(answers)
        failures, dms_cut_at = delivery.failures, self._services.timekeeper.dms_cut_at
        failed_since = began if delivery.let_down else None
        if dms_cut_at is not None and _waits_on_a_dm(table, poster.posts):
            failed_since = dms_cut_at
        # A refusal stands until the table next changes; any other failure is tried again.
        retry, wait = not all(map(is_refusal, failures)), max(map(wait_asked, failures), default=0)
        behind = bool(delivery.put_off)
        report = Report(table.version, shown.version, failed_since, retry, clock() + wait, behind)
        if await self._posts.report(table, report, shown, poster.posts, clean=not failures):
            self.jobs.kick(table.id)  # perhaps by another process, whose newer board came first
        for channel_id in delivery.gone if table.running else ():
            await lost_places.lose(self._store, table.id, channel_id)
        for display in (each for each in table.displays if each != table.token_board):
            self._watch(table, display.place.channel_id, poster.message_id(board_slot(display)))
        return delivery.put_off

    def _watch(self, table: Table, channel_id: int, board_id: int | None) -> None:
        table_id, known, _ = self._boards.get(channel_id, ("", 0, 0))
        if not table.running or board_id is None:
            if table_id == table.id:
                del self._boards[channel_id]
        elif board_id != known:
            self._boards[channel_id] = table.id, board_id, 0


def _waits_on_a_dm(table: Table, shown: dict[Slot, Post]) -> bool:
    return any(
        post.message_id and not table.display_in(post.channel_id) and waits_for(table, reader)
        for (_, reader), post in shown.items()
    )
