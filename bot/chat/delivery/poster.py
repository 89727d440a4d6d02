"""Puts a table's or a tournament's messages on Discord, and remembers what each one shows."""

import hashlib
from collections.abc import Awaitable, Callable, Collection
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Final

import discord

from bot.chat.delivery.reply import Reply
from bot.chat.gateway.errors import DISCORD_ERRORS, is_final
from bot.chat.messages.message import HUSHED, Mentions, Message, Payload
from bot.members.store import MemberStore
from bot.tables.clocks import quiet_hours
from data.models.posts import Post, PostKind, Slot

OLD = 55 * 60  # Discord rations the edits of messages that are over an hour old
A_WEEK: Final = 10080  # minutes, the longest that an idle thread stays open
_POST_ANEW = (10008, 30046, 50083)  # deleted; too many edits; in an archived thread


@dataclass
class Poster:
    """`left` has the digests that this process last left on show, and is kept up to date.

    A stored digest that is not among them may be wrong: a crash may have come between an edit and
    its note, or another process's edit may have crossed one of ours.

    Only `urgent` messages ping a member who is at rest.
    """

    client: discord.Client
    members: MemberStore
    owner: str  # the table or tournament
    posts: dict[Slot, Post]
    left: dict[Slot, str]
    save: Callable[[str, Slot, Post], Awaitable[None]]
    urgent: bool = False
    spared: list[int] = field(default_factory=list)  # whom a message was for, but could not mention

    def message_id(self, slot: Slot) -> int | None:
        return self.posts[slot].message_id if slot in self.posts else None

    def digest(self, slot: Slot) -> str:
        return self.posts[slot].digest if slot in self.posts else ""

    def refused(self, slot: Slot) -> bool:
        return slot in self.posts and self.posts[slot].message_id is None

    def is_old(self, slot: Slot) -> bool:
        return slot in self.posts and self.members.storage.clock() - self.posts[slot].sent_at > OLD

    def shows(self, slot: Slot, message: Message, *, anew: bool = False) -> bool:
        """A doubt is worth an edit, but not a new message."""
        trusted = self.left.get(slot) == message.digest or self.is_old(slot) or anew
        return message.digest == self.digest(slot) and trusted

    def note(self, slot: Slot, digest: str) -> None:
        """What the post now shows; or with no digest, that this is not known."""
        self.posts[slot] = replace(self.posts[slot], digest=digest)
        self.left[slot] = digest

    async def update(self, slot: Slot, message: Message, reply: Reply) -> None:
        """Edit the post through a click on it. Should that fail, `show` still follows."""
        if not message.digest == self.digest(slot) == self.left.get(slot):
            self.note(slot, "")
            with suppress(discord.NotFound):
                if await reply.update(await message.payload()):
                    self.note(slot, message.digest)

    async def publish(
        self, slot: Slot, message: Message, reply: Reply, channel_id: int, *, ping: bool
    ) -> None:
        """Post anew, as the answer to an interaction if that is still possible."""
        payload = await message.payload(await self._mentions(message, quiet=not ping))
        await self._send(slot, payload, channel_id, message.digest, await reply.publish(payload))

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
        if self.shows(slot, message, anew=anew):
            return
        payload, sent = await message.payload(), self._message(self.posts.get(slot))
        if sent and not anew:
            self.note(slot, "")  # a failed edit may yet have been made
            try:
                await sent.edit(**payload.to_edit())
                self.note(slot, message.digest)
                return
            except discord.RateLimited:
                pass  # a long wait, such as 30046's, whose code discord.py does not pass on
            except discord.HTTPException as error:
                if error.code not in _POST_ANEW:
                    raise
        mentions = await self._mentions(message, quiet=quiet or bool(sent))
        await self._send(slot, replace(payload, mentions=mentions), channel_id, message.digest)

    async def by_dm(self, slot: Slot, post: Callable[[int], Awaitable[None]]) -> None:
        """Give `post` the channel of its reader's DM. One that is closed is noted as refused."""
        try:
            known = self.posts[slot].channel_id if slot in self.posts else None
            await post(known or (await self.client.create_dm(discord.Object(slot[1]))).id)
        except discord.HTTPException as error:
            if not is_final(error):
                raise
            self.posts[slot] = Post(None, None, "", self.members.storage.clock())

    async def send(self, slot: Slot, message: Message, channel_id: int, *, digest: str) -> None:
        payload = await message.payload(await self._mentions(message))
        await self._send(slot, payload, channel_id, digest)

    async def amend(self, slot: Slot, message: Message, digest: str) -> None:
        """Edit what `send` posted. If its reader has deleted it, it is not worth a second ping."""
        try:
            if sent := self._message(self.posts[slot]):
                await sent.edit(**(await message.payload()).to_edit())
        except discord.HTTPException as error:
            if not is_final(error):
                raise
        self.note(slot, digest)

    async def leave_word(self, message: Message, channel_id: int) -> None:
        """A silent mention, which is not kept track of."""
        payload = await message.payload(Mentions(tuple(message.pings), silent=True))
        await self.client.get_partial_messageable(channel_id).send(**payload.to_send())

    async def record(self, slot: Slot, channel_id: int, message_id: int, digest: str) -> None:
        self.posts[slot] = Post(channel_id, message_id, digest, self.members.storage.clock())
        self.left[slot] = digest
        await self.save(self.owner, slot, self.posts[slot])  # at once, or it may be a stray

    async def withdraw(self, slot: Slot) -> None:
        await self._delete(self.posts.pop(slot, None))

    async def _mentions(self, message: Message, *, quiet: bool = False) -> Mentions:
        if quiet:
            return HUSHED
        if self.urgent:
            return Mentions(tuple(message.pings))
        return await mentions_for(self.members, message.pings)

    async def _send(
        self, slot: Slot, payload: Payload, channel_id: int, digest: str, sent_id: int | None = None
    ) -> None:
        """In place of the slot's last post. With a `sent_id`, an interaction has sent it."""
        old = self.posts.get(slot)
        if sent_id is None:
            channel = self.client.get_partial_messageable(channel_id)
            sent_id = (await channel.send(**payload.to_send(), nonce=self._nonce(slot, digest))).id
        self.spared += payload.mentions.spared
        await self.record(slot, channel_id, sent_id, digest)
        if old and old.message_id != sent_id:
            await self._delete(old)

    def _nonce(self, slot: Slot, digest: str) -> str:
        """The same after a crash, so that Discord gives back the first message."""
        # A notice's name is unique, whether or not the last one's removal was stored.
        after = None if slot[0] == PostKind.NOTICE else self.message_id(slot)
        whole = f"{self.owner}/{slot[0]}/{slot[1]}/{after}/{digest.partition('@')[0]}"
        return hashlib.sha256(whole.encode()).hexdigest()[:25]

    async def _delete(self, post: Post | None) -> None:
        if sent := self._message(post):
            with suppress(*DISCORD_ERRORS):  # if it stays, its buttons lead to the current ones
                await sent.delete()

    def _message(self, post: Post | None) -> discord.PartialMessage | None:
        if not (post and post.channel_id and post.message_id):
            return None
        channel = self.client.get_partial_messageable(post.channel_id)
        return channel.get_partial_message(post.message_id)


async def mentions_for(store: MemberStore, user_ids: Collection[int]) -> Mentions:
    """Whom a new message notifies: none who is in their quiet hours or on holiday."""
    members, now = await store.get(user_ids), store.storage.clock()
    resting = tuple(each for each in user_ids if quiet_hours.is_resting(members[each], now))
    awake = tuple(each for each in user_ids if each not in resting)
    # Discord silences a message for all its readers or for none.
    return Mentions(awake, spared=resting) if awake else Mentions(resting, silent=bool(resting))
