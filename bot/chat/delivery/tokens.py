"""A board where the bot is not a member, and has only the tokens of its players' interactions.

A token is a secret that lasts a quarter of an hour, so none is stored. With none at hand, a board
waits for the next click.
"""

from collections.abc import Awaitable, Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

import discord
from cachetools import TTLCache

from bot.chat.delivery.poster import Poster, mentions_for
from bot.chat.delivery.reply import TOKEN_LIFE, Reply
from bot.chat.gateway.errors import DISCORD_ERRORS, is_final
from bot.chat.messages.message import HUSHED, Mentions, Message, Payload
from bot.core.storage import Clock
from data.models.posts import Post, Slot
from data.models.tables import Table

TABLES = 20_000
SPARE = 6  # tokens kept for follow-ups, besides the latest that can edit each message


@dataclass
class Token:
    reply: Reply
    user_id: int
    since: float
    may_post: bool  # looking at a finished game must not bring its board back
    buried: bool = False  # its click left a notice under the board that cannot be deleted


class Tokens:
    """By table, the latest first. `deliver` is called when an interaction has had its answer."""

    def __init__(self, clock: Clock, deliver: Callable[[str], object]) -> None:
        self._clock, self.deliver = clock, deliver
        self._held: TTLCache[str, list[Token]] = TTLCache(TABLES, TOKEN_LIFE, clock)

    def keep(self, table: Table, reply: Reply, user_id: int) -> None:
        """If the interaction was made at the table's board."""
        board, held = table.token_board, self.of(table.id)
        if board is None or board.place.channel_id != reply.channel_id:
            return
        if all(token.reply is not reply for token in held):
            reply.keep_clicked = True
            reply.on_close.append(partial(self.deliver, table.id))
            latest = Token(reply, user_id, self._clock(), table.running and reply.may_post)
            self._held[table.id] = list(_worth_keeping([latest, *held]))

    def of(self, table_id: str) -> list[Token]:
        now = self._clock()
        return [token for token in self._held.get(table_id, ()) if now - token.since < TOKEN_LIFE]

    def forget_expired(self) -> None:
        self._held.expire()


def _worth_keeping(tokens: list[Token]) -> Iterator[Token]:
    reached: set[int] = set()
    for number, token in enumerate(tokens):
        if number < SPARE or not token.reply.reach <= reached:
            reached |= token.reply.reach
            yield token


@dataclass
class TokenPoster:
    """What `Poster` does through a channel, as far as the tokens allow. It shares its notes."""

    poster: Poster
    tokens: Tokens
    channel_id: int

    async def publish(self, slot: Slot, message: Message, reply: Reply, *, ping: bool) -> None:
        """Post anew, as the answer to an interaction."""
        payload = await message.payload(await self._mentions(message) if ping else HUSHED)
        if not reply.may_post:
            await reply.private(payload)
        elif sent_id := await reply.announce(payload):
            await self._replace(slot, sent_id, message.digest)

    async def update(self, slot: Slot, message: Message, reply: Reply, moved: Message) -> None:
        """For a click. A board that was replaced but could not be deleted says that it `moved`."""
        if reply.clicked and self.poster.message_id(slot) is None:
            await self._replace(slot, reply.clicked, "")  # a crash came before it was noted
        if reply.clicked == self.poster.message_id(slot):
            await self.poster.update(slot, message, reply)
        elif all(post.message_id != reply.clicked for post in self.poster.posts.values()):
            await reply.update(await moved.payload())

    async def show(self, slot: Slot, message: Message) -> None:
        """Edit the post; or if no token reaches it any more, post it anew."""
        poster, sent_id = self.poster, self.poster.message_id(slot)
        if any(token.buried for token in self._senders()):
            for token in self._tokens():
                token.buried = False
            await self._send(slot, await message.payload(HUSHED), message.digest)
            sent_id = poster.message_id(slot)
        if message.digest == poster.digest(slot) == poster.left.get(slot):
            return
        for token in self._reaching(sent_id):
            poster.note(slot, "")  # a failed edit may yet have been made
            if await _done(token, token.reply.edit(sent_id or 0, await message.payload())):
                poster.note(slot, message.digest)
                return
        # An interaction that is still being answered may be about to reach it.
        settled = all(token.reply.closed for token in self._tokens())
        if settled and message.digest != poster.digest(slot) and self._senders():
            await self._send(slot, await message.payload(HUSHED), message.digest)

    async def notify(self, slot: Slot, message: Message | None, digest: str) -> None:
        """In place of its reader's last notice. Whoever clicked last needs none."""
        if digest != self.poster.digest(slot):
            old, tokens = self.poster.posts.pop(slot, None), self._tokens()
            if old and tokens and not self._reaching(old.message_id):
                tokens[0].buried = True
                self.tokens.deliver(self.poster.owner)
            await self._delete(old)
            if message and (senders := self._senders()) and senders[0].user_id != slot[1]:
                await self._send(slot, await message.payload(await self._mentions(message)), digest)

    async def _send(self, slot: Slot, payload: Payload, digest: str) -> None:
        for token in self._senders():
            try:
                sent_id = await token.reply.announce(payload)
            except discord.HTTPException as error:
                if not is_final(error):
                    raise
                sent_id = None  # it has run out, or has had its five follow-ups
            if sent_id:
                await self._replace(slot, sent_id, digest)
                return
            token.may_post = False

    async def _replace(self, slot: Slot, sent_id: int, digest: str) -> None:
        old = self.poster.posts.get(slot)
        await self.poster.record(slot, self.channel_id, sent_id, digest)
        await self._delete(old)

    async def _delete(self, post: Post | None) -> None:
        if post and post.message_id and (reaching := self._reaching(post.message_id)):
            with suppress(*DISCORD_ERRORS):  # if it stays, its buttons lead to the current ones
                await reaching[0].reply.delete(post.message_id)

    async def _mentions(self, message: Message) -> Mentions:
        return await mentions_for(self.poster.members, message.pings)

    def _tokens(self) -> list[Token]:
        return self.tokens.of(self.poster.owner)

    def _reaching(self, message_id: int | None) -> list[Token]:
        return [token for token in self._tokens() if message_id in token.reply.reach]

    def _senders(self) -> list[Token]:
        return [token for token in self._tokens() if token.may_post and token.reply.may_follow_up]


async def _done(token: Token, edit: Awaitable[None]) -> bool:
    try:
        await edit
    except discord.HTTPException as error:
        if not is_final(error):
            raise
        token.reply.reach.clear()  # the token has run out, or its message is deleted
        return False
    return True
