"""Puts a table's or a tournament's messages on Discord, and remembers what each one shows."""

import hashlib
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from typing import Final

import discord

from bot.chat.delivery.mentions import ring
from bot.chat.delivery.reply import Reply
from bot.chat.gateway.errors import DISCORD_ERRORS, is_ours, is_refusal
from bot.chat.messages.message import HUSHED, Mentions, Message, Payload
from bot.members.store import MemberStore
from data.models.posts import Post, PostKind, Slot

OLD = 55 * 60  # Discord rations the edits of messages that are over an hour old
A_WEEK: Final = 10080  # minutes, the longest that an idle thread stays open
_POST_ANEW = (10008, 30046, 50083)  # deleted; too many edits; in an archived thread


class Poster:
    """`left` has the digests that this process last left on show, and is kept up to date.

    A stored digest that is not among them may be wrong: a crash may have come between an edit and
    its note, or another process's edit may have crossed one of ours.

    Only `urgent` messages ping a member who is at rest.
    """

    def __init__(
        self,
        client: discord.Client,
        members: MemberStore,
        owner: str,
        shown: dict[Slot, Post],
        left: dict[Slot, str],
        save: Callable[[str, Slot, Post], Awaitable[None]],
        *,
        urgent: bool = False,
    ) -> None:
        self.posts = dict(shown)
        self.spared: list[int] = []  # whom a message was for, but could not mention
        self._client = client
        self._members = members
        self._clock = members.storage.clock
        self._owner = owner
        self._left = left
        self._save = save
        self._urgent = urgent

    def message_id(self, slot: Slot) -> int | None:
        return self.posts[slot].message_id if slot in self.posts else None

    def digest(self, slot: Slot) -> str:
        return self.posts[slot].digest if slot in self.posts else ""

    def refused(self, slot: Slot) -> bool:
        return slot in self.posts and self.posts[slot].message_id is None

    def is_old(self, slot: Slot) -> bool:
        return slot in self.posts and self._clock() - self.posts[slot].sent_at > OLD

    def outdate(self, slot: Slot) -> None:
        self._shows(slot, "")

    async def update(self, slot: Slot, message: Message, reply: Reply) -> None:
        """Edit the post through a click on it. Should that fail, `show` still follows."""
        if not message.digest == self.digest(slot) == self._left.get(slot):
            self._shows(slot, "")
            with suppress(discord.NotFound):
                if await reply.update(await message.payload()):
                    self._shows(slot, message.digest)

    async def publish(
        self, slot: Slot, message: Message, reply: Reply, channel_id: int, *, ping: bool
    ) -> None:
        """Post anew, as the answer to an interaction if that is still possible."""
        payload = await message.payload(await self._mentions(message, quiet=not ping))
        message_id = await reply.publish(payload)
        if message_id is None:
            await self._send(slot, payload, channel_id, message.digest)
        else:
            self.spared += payload.mentions.spared
            await self._replace(slot, channel_id, message_id, message.digest)

    async def show(
        self,
        slot: Slot,
        message: Message,
        channel_id: int,
        *,
        anew: bool = False,
        quiet: bool = False,
    ) -> None:
        """Edit the post in place; or send it if it is new, gone or wanted `anew`."""
        # A doubt is worth an edit, but not a new message.
        trusted = self._left.get(slot) == message.digest or self.is_old(slot) or anew
        if message.digest == self.digest(slot) and trusted:
            return
        payload, message_id = await message.payload(), self.message_id(slot)
        if message_id and not anew:
            self._shows(slot, "")  # a failed edit may yet have been made
            try:
                await self._message(channel_id, message_id).edit(**payload.to_edit())
                self._shows(slot, message.digest)
                return
            except discord.RateLimited:
                pass  # a long wait, such as 30046's, whose code discord.py does not pass on
            except discord.HTTPException as error:
                if error.code not in _POST_ANEW:
                    raise
        mentions = await self._mentions(message, quiet=quiet or bool(message_id))
        await self._send(slot, replace(payload, mentions=mentions), channel_id, message.digest)

    async def show_by_dm(
        self,
        slot: Slot,
        message: Message,
        *,
        digest: str = "",
        quiet: bool = False,
        anew: bool = False,
    ) -> None:
        """As `show`, or as `send` given a `digest`. A closed DM is noted, and not tried again."""
        try:
            known = self.posts[slot].channel_id if slot in self.posts else None
            channel_id = known or (await self._client.create_dm(discord.Object(slot[1]))).id
            if digest:
                await self.send(slot, message, channel_id, digest=digest)
            else:
                await self.show(slot, message, channel_id, quiet=quiet, anew=anew)
        except discord.HTTPException as error:
            if not is_refusal(error) or is_ours(error):
                raise
            self.posts[slot] = Post(None, None, "", self._clock())

    async def send(self, slot: Slot, message: Message, channel_id: int, *, digest: str) -> None:
        await self._send(
            slot, await message.payload(await self._mentions(message)), channel_id, digest
        )

    async def amend(self, slot: Slot, message: Message, digest: str) -> None:
        """Edit what `send` posted. If its reader has deleted it, it is not worth a second ping."""
        post = self.posts[slot]
        if post.channel_id and post.message_id:
            payload = await message.payload()
            try:
                await self._message(post.channel_id, post.message_id).edit(**payload.to_edit())
            except discord.HTTPException as error:
                if not is_refusal(error) or is_ours(error):
                    raise
        self._shows(slot, digest)

    async def leave_word(self, message: Message, channel_id: int) -> None:
        """A silent mention, which is not kept track of."""
        payload = await message.payload(Mentions(tuple(message.pings), silent=True))
        await self._client.get_partial_messageable(channel_id).send(**payload.to_send())

    async def withdraw(self, slot: Slot) -> None:
        if post := self.posts.pop(slot, None):
            await self._delete(post)

    async def _mentions(self, message: Message, *, quiet: bool = False) -> Mentions:
        if quiet:
            return HUSHED
        if self._urgent:
            return Mentions(tuple(message.pings))
        return await ring(self._members, message.pings)

    async def _send(self, slot: Slot, payload: Payload, channel_id: int, digest: str) -> None:
        # The same after a crash, so that Discord gives back the first message instead of a second.
        # A notice's name is unique, whether or not the last one's removal was stored.
        after = None if slot[0] == PostKind.NOTICE else self.message_id(slot)
        name = digest.partition("@")[0]
        nonce = hashlib.sha256(f"{self._owner}/{slot[0]}/{slot[1]}/{after}/{name}".encode())
        channel = self._client.get_partial_messageable(channel_id)
        sent = await channel.send(**payload.to_send(), nonce=nonce.hexdigest()[:25])
        self.spared += payload.mentions.spared
        await self._replace(slot, channel_id, sent.id, digest)

    async def _replace(self, slot: Slot, channel_id: int, message_id: int, digest: str) -> None:
        old = self.posts.get(slot)
        self.posts[slot] = Post(channel_id, message_id, digest, self._clock())
        self._left[slot] = digest
        await self._save(self._owner, slot, self.posts[slot])  # at once, or it may be a stray
        if old and old.message_id != message_id:
            await self._delete(old)

    async def _delete(self, post: Post) -> None:
        if post.channel_id and post.message_id:
            with suppress(
                *DISCORD_ERRORS
            ):  # if it stays, its buttons only lead to the current ones
                await self._message(post.channel_id, post.message_id).delete()

    def _shows(self, slot: Slot, digest: str) -> None:
        self.posts[slot] = replace(self.posts[slot], digest=digest)
        self._left[slot] = digest

    def _message(self, channel_id: int, message_id: int) -> discord.PartialMessage:
        return self._client.get_partial_messageable(channel_id).get_partial_message(message_id)
