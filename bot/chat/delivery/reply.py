"""The answer to one interaction: within Discord's three seconds, and never in the wrong place."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from enum import Enum, auto
from typing import TypeAlias

import discord

from bot.chat.gateway import errors
from bot.chat.gateway.errors import DISCORD_ERRORS, Result, in_time, in_words
from bot.chat.messages.message import Payload

log = logging.getLogger(__name__)

PATIENCE = 1.5  # seconds before a slow answer is deferred, which leaves the rest for the network
TOKEN_LIFE = 14 * 60  # seconds: a minute less than Discord's
_ALREADY_ANSWERED = 40060

Editor: TypeAlias = Callable[[Payload], Awaitable[object]]


class _Stage(Enum):
    OPEN = auto()
    ON_CLICKED = auto()  # the "original response" is now the message that was clicked
    THINKING = auto()  # it is a private spinner
    ANSWERED = auto()
    ASKED = auto()  # by a form
    LOST = auto()  # it ran out, or an answer that we know nothing of was taken


class Reply:
    def __init__(self, interaction: discord.Interaction) -> None:
        self._interaction = interaction
        self._response = interaction.response
        self._stage = _Stage.OPEN
        self._turn = asyncio.Lock()
        self._stalling: asyncio.Task[None] | None = None
        self.shown: int | None = None  # the id of the private message last sent or shown
        message = interaction.message
        self.clicked = message.id if message else None  # the message whose control was used
        # It is the member's own, and no table's: an ephemeral message, or their inbox.
        self.on_private = message is not None and message.flags.ephemeral
        self.channel_id = interaction.channel_id
        # For a board that only tokens can edit: see `tokens.py`.
        self.keep_clicked = False  # private words then follow up, and leave the click its message
        self.reach: set[int] = set()  # the messages for all that the token can edit
        self.closed = False
        self.on_close: list[Callable[[], object]] = []
        self._original: int | None = None
        self._hidden = False  # Discord has made private what was for all
        self._watch = asyncio.get_running_loop().call_later(PATIENCE, self._stall)

    async def private(self, payload: Payload) -> Editor:
        """A new message that its reader alone sees. It can be edited while the token lasts."""
        if self.keep_clicked and self.clicked and not self.on_private:
            await self._defer()
        async with self._turn:
            if self._stage is _Stage.OPEN:
                sending = self._response.send_message(**payload.to_send(), ephemeral=True)
                self.shown = (await self._first_answer(sending)).message_id
            elif self._stage is _Stage.LOST:
                return _nowhere
            elif self._stage is _Stage.THINKING:
                self.shown = (await self._edit_original(payload)).id
                self._stage = _Stage.ANSWERED
            else:
                # Editing the original response here could put a hand on the public board.
                followup = self._interaction.followup
                sent = await in_time(followup.send(**payload.to_send(), ephemeral=True, wait=True))
                self.shown = sent.id
                return lambda later: in_time(followup.edit_message(sent.id, **later.to_edit()))
            return self._edit_original

    async def show(self, payload: Payload) -> Editor:
        """In place of the clicked message if that is private, else as a new private one."""
        if self.on_private and await self.update(payload):
            self.shown = self.clicked
            return self._edit_original
        return await self.private(payload)

    async def update(self, payload: Payload) -> bool:
        """Rewrite the clicked message, if the interaction still can."""
        async with self._turn:
            if self._stage is _Stage.OPEN and self.clicked:
                editing = self._response.edit_message(**payload.to_edit())
                await self._first_answer(editing, _Stage.ON_CLICKED)
                self._reach_clicked()
            elif self._stage is _Stage.ON_CLICKED:
                await self._edit_original(payload)
            return self._stage is _Stage.ON_CLICKED

    async def publish(self, payload: Payload) -> int | None:
        """Answer with a message for all, and return its id; None if it is too late for that."""
        async with self._turn:
            if self._stage is not _Stage.OPEN:
                return None
            try:
                sent = await self._first_answer(self._response.send_message(**payload.to_send()))
            except DISCORD_ERRORS as error:
                if errors.is_ours(error):
                    raise
                log.warning("An answer may not have been posted: %s", in_words(error))
                taken = not errors.is_refusal(error) or errors.code_of(error) == _ALREADY_ANSWERED
                return await self._published() if taken else None
            self._hidden = sent.is_ephemeral()
            return sent.message_id or await self._published()

    async def announce(self, payload: Payload) -> int | None:
        """A message for all, however late. Returns its id, if they can see it."""
        if sent_id := await self.publish(payload):
            self._original = sent_id
        else:
            async with self._turn:
                if self._stage is _Stage.THINKING:
                    # A first follow-up would take the spinner's place, and be as private as it.
                    await in_time(self._interaction.edit_original_response(content="✓"))
                    self._stage = _Stage.ANSWERED
                if self._stage is not _Stage.LOST:
                    followup = self._interaction.followup
                    sent = await in_time(followup.send(**payload.to_send(), wait=True))
                    sent_id, self._hidden = sent.id, sent.flags.ephemeral
        if sent_id is None or self._hidden:
            return None
        self.reach.add(sent_id)
        return sent_id

    async def edit(self, message_id: int, payload: Payload) -> None:
        """One that is within `reach`."""
        if message_id == self._original:
            await self._edit_original(payload)
        else:
            await in_time(self._interaction.followup.edit_message(message_id, **payload.to_edit()))

    async def delete(self, message_id: int) -> None:
        self.reach.discard(message_id)
        if message_id == self._original:
            await in_time(self._interaction.delete_original_response())
        else:
            await in_time(self._interaction.followup.delete_message(message_id))

    @property
    def may_post(self) -> bool:
        """On a server without the bot, an answer is for all only if its member could post it."""
        has, channel = self._interaction.permissions, self._interaction.channel
        in_thread = isinstance(channel, discord.Thread)
        may_send = has.send_messages_in_threads if in_thread else has.send_messages
        return self._interaction.guild_id is None or (may_send and has.use_external_apps)

    @property
    def may_follow_up(self) -> bool:
        return self.closed and self._stage in (_Stage.ON_CLICKED, _Stage.ANSWERED)

    async def think(self) -> None:
        """Show a private spinner at once, for an answer that will take seconds."""
        async with self._turn:
            if self._stage is _Stage.OPEN:
                deferring = self._response.defer(ephemeral=True, thinking=True)
                await self._first_answer(deferring, _Stage.THINKING)

    async def ask(self, form: discord.ui.Modal) -> bool:
        """Open a form, which only a first answer can do."""
        async with self._turn:
            if self._stage is not _Stage.OPEN:
                return False
            await self._first_answer(self._response.send_modal(form), _Stage.ASKED)
            return True

    @property
    def owes_words(self) -> bool:
        """Whether a command still has nothing to show for itself."""
        return self._stage is _Stage.THINKING or (self._stage is _Stage.OPEN and not self.clicked)

    async def close(self) -> None:
        self._watch.cancel()
        await self._defer()
        self.closed = True
        for listener in self.on_close:
            listener()

    def _reach_clicked(self) -> None:
        if self.clicked and not self.on_private:
            self._original = self.clicked
            self.reach.add(self.clicked)

    def _stall(self) -> None:
        self._stalling = asyncio.create_task(self._defer())

    async def _defer(self) -> None:
        async with self._turn:
            if self._stage is not _Stage.OPEN:
                return
            try:
                await in_time(self._response.defer(ephemeral=True, thinking=not self.clicked))
                self._stage = _Stage.ON_CLICKED if self.clicked else _Stage.THINKING
                self._reach_clicked()
            except DISCORD_ERRORS as error:
                log.warning("An interaction cannot be acknowledged: %s", in_words(error))
                self._stage = _Stage.LOST

    async def _first_answer(self, call: Awaitable[Result], to: _Stage = _Stage.ANSWERED) -> Result:
        """Once Discord has turned an interaction down, nothing more is sent on it."""
        try:
            result, self._stage = await in_time(call), to
        except DISCORD_ERRORS as error:
            if isinstance(error, errors.Stalled) or errors.is_final(error):
                self._stage = _Stage.LOST
            raise
        return result

    async def _published(self) -> int | None:
        """The id of the message for all that answered, if Discord has one."""
        try:
            message = await in_time(self._interaction.original_response())
        except DISCORD_ERRORS:
            return None
        self._stage = _Stage.ANSWERED
        return None if message.flags.ephemeral or message.id == self.clicked else message.id

    async def _edit_original(self, payload: Payload) -> discord.InteractionMessage:
        return await in_time(self._interaction.edit_original_response(**payload.to_edit()))


async def _nowhere(payload: Payload) -> None:
    """Edits a message that could not be sent."""
