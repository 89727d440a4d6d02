"""`mallette doctor --channel`: what a table asks of Discord, tried once with a real board."""

import time
from collections.abc import Collection, Iterator
from contextlib import AsyncExitStack, contextmanager, suppress
from dataclasses import dataclass, field, replace

import aiohttp
import discord

from bot.chat.delivery.poster import A_WEEK
from bot.chat.gateway.errors import DISCORD_ERRORS, code_of, is_ours, is_refusal
from bot.chat.messages.message import HUSHED, Payload, lines
from bot.chat.pages.table.board import board
from bot.cli import account
from bot.cli.common import Failure
from bot.cli.doctor import channel
from bot.cli.doctor.channel import Address, Room
from bot.cli.doctor.finding import Finding
from bot.tables import opening
from bot.tables.snapshot import TableSnapshot
from data.models.tables import NOWHERE, Player, Status, TableSetup
from games import Match
from games.showcase import FIRST_GAMES, NAMES, robot_moves

TITLE = "mallette doctor"

_THREAD_RIGHTS = ("create_public_threads", "read_message_history")
_NO_RIGHT = (50001, 50013)
_MENDS = {  # by Discord's code
    10003: "The channel was deleted meanwhile.",
    10008: "The board was deleted meanwhile. If another bot did that, have it spare this one.",
    160005: "The thread is locked. Unlock it, or give another.",
    160006: "The server has as many active threads as Discord allows. Close some.",
    200000: "AutoMod blocks it. Exempt the bot's role, in Server Settings, AutoMod.",
}


async def try_out(
    client: discord.Client, address: Address, servers: Collection[int]
) -> list[Finding]:
    try:
        with account.discord_failures():
            room = await channel.find(client, address, servers)
    except Failure as failure:
        return [Finding("Channel", str(failure), sound=False)]
    trial = _Trial(room)
    await trial.read_rights(client)
    async with trial.tidying:  # even after Ctrl-C
        await trial.play()
    return trial.findings


async def _boards() -> tuple[Payload, Payload]:
    """A table that is stored nowhere, before and after a move, as the bot would send it."""
    table = opening.new_table(FIRST_GAMES[0], NOWHERE, "en", TableSetup({}, "free"), time.time())
    table.players = [Player(seat + 1, name, "en") for seat, name in enumerate(NAMES[:2])]
    table.status = Status.PLAYING
    snapshot = TableSnapshot(table, Match(table.game, 2, seed=table.seed))

    async def shown() -> Payload:
        message = board(snapshot)
        text = lines(f"-# A test by `{TITLE}`, which deletes it at once.", message.text)
        return await replace(message, text=text).payload(HUSHED)

    before = await shown()
    next(robot_moves(snapshot.match))
    return before, await shown()


@dataclass
class _Trial:
    """It makes `Poster`'s requests itself, since that one works round the failures sought here."""

    room: Room
    findings: list[Finding] = field(default_factory=list)
    lacking: set[str] = field(default_factory=set)  # no step is tried that needs one of these
    tidying: AsyncExitStack = field(default_factory=AsyncExitStack)

    async def read_rights(self, client: discord.Client) -> None:
        with self._step("Channel"):
            lacking = await channel.lacking_rights(client, self.room)
            self.lacking.update(lacking)
            if lacking:
                raise Failure(channel.how_to_allow(self.room, lacking))
            self._passed("Channel", f"The bot has every permission needed in #{self.room}.")

    async def play(self) -> None:
        rights = channel.rights_to_post(self.room)
        if not self.lacking.isdisjoint(rights):
            return
        before, after = await _boards()
        with self._step("Post", *rights):
            sent = await self._post(self.room, before)
            self.tidying.push_async_callback(self._delete, sent)
            _check_whole(sent, before)
            controls = sum(map(len, before.rows))
            self._passed("Post", f"A board, with its picture and {controls} buttons.")
            with self._step("Edit", "attach_files"):
                partial = self.room.get_partial_message(sent.id)
                _check_whole(await partial.edit(**after.to_edit()), after)
                self._passed("Edit", "The board shows the next move.")
            await self._open_thread(sent, after)

    async def _open_thread(self, sent: discord.Message, payload: Payload) -> None:
        """From a message, as for a tournament's match: any other would leave a line behind."""
        if not channel.takes_threads(self.room):
            self._passed("Thread", "None can be opened here. To try that, give a text channel.")
        elif self.lacking.isdisjoint(_THREAD_RIGHTS):
            with self._step("Thread", *_THREAD_RIGHTS):
                thread = await sent.create_thread(name=TITLE, auto_archive_duration=A_WEEK)
                self.tidying.push_async_callback(self._remove, thread)
                if "send_messages_in_threads" not in self.lacking:
                    await self._post_in(thread, payload)

    async def _post_in(self, thread: discord.Thread, payload: Payload) -> None:
        with self._step("Thread", "send_messages_in_threads"):
            inner = await self._post(thread, payload)
            self.tidying.push_async_callback(self._delete, inner, quietly=True)
            self._passed("Thread", "Opened, with a board in it.")

    async def _post(self, room: Room, payload: Payload) -> discord.Message:
        try:
            return await room.send(**payload.to_send(), nonce=opening.new_id())
        except (aiohttp.ClientError, OSError) as error:
            stray = "If a board shows all the same, delete it."
            raise Failure(f"{account.explain(error)} {stray}") from error

    async def _delete(self, sent: discord.Message, *, quietly: bool = False) -> None:
        with self._step("Delete", leaves=sent.jump_url):
            with suppress(discord.NotFound):
                await sent.delete()
            if not quietly:
                self._passed("Delete", "The board is gone.")

    async def _remove(self, thread: discord.Thread) -> None:
        """Deleting one takes Manage Threads, for which the bot has no other use."""
        with self._step("Delete", leaves=thread.jump_url):
            try:
                with suppress(discord.NotFound):
                    await thread.delete()
                self._passed("Delete", "The thread is gone.")
            except discord.Forbidden:
                await thread.edit(archived=True)
                closed = "The thread is emptied and closed. Only a moderator may delete it"
                self._passed("Delete", f"{closed}: {thread.jump_url}")

    def _passed(self, subject: str, words: str) -> None:
        self.findings.append(Finding(subject, words))

    @contextmanager
    def _step(self, subject: str, *rights: str, leaves: str = "") -> Iterator[None]:
        """A failure ends the step alone. `rights` are those that it takes."""
        try:
            yield
        except (Failure, *DISCORD_ERRORS) as error:
            words = self._explain(error, rights) + (leaves and f" Delete it by hand: {leaves}")
            self.findings.append(Finding(subject, words, sound=False))

    def _explain(self, error: Exception, rights: Collection[str]) -> str:
        code = code_of(error)
        if isinstance(error, Failure):
            return str(error)
        if code in _NO_RIGHT and rights:
            return f"Discord refuses it. {channel.how_to_allow(self.room, rights)}"
        if code in _MENDS:
            return _MENDS[code]
        if is_refusal(error):
            blame = " That is a fault in Mallette: please report it." if is_ours(error) else ""
            return f"Discord refuses it: {' '.join(str(error).split()).rstrip('.')}.{blame}"
        return account.explain(error)


def _check_whole(shown: discord.Message, payload: Payload) -> None:
    if not payload.files:
        raise Failure("The picture cannot be drawn. Install Mallette and Pillow again.")
    if not shown.attachments or len(shown.components) != sum(map(bool, payload.rows)):
        raise Failure(
            "Discord took the board, but dropped its picture or its buttons. "
            "Check DISCORD_API_URL if you set it."
        )
