"""Puts a table's or a tournament's messages on Discord, and remembers what each one shows."""

import hashlib
from contextlib import suppress
from dataclasses import replace

import discord
import sqlalchemy

from bot.chat.bell import HUSHED, Bell, ring
from bot.chat.message import Message, Parcel
from bot.chat.reply import Reply
from bot.chat.trouble import TROUBLE, is_ours, is_refusal
from bot.tables.house import House
from data import posts, schema
from data.database import Db
from data.posts import Post, Slot
from data.tables import Table

OLD = 55 * 60  # Discord rations the edits of messages that are over an hour old
A_WEEK = 10080  # minutes, the longest that an idle thread stays open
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
        house: House,
        owner: str,
        left: dict[Slot, str],
        shelf: sqlalchemy.Table = schema.posts,
        *,
        urgent: bool = False,
    ) -> None:
        self._urgent = urgent
        self.spared: list[int] = []  # whom a message was for, but could not mention
        self._client = client
        self._house = house
        self._owner = owner
        self._shelf = shelf
        self._left = left
        self.posts: dict[Slot, Post] = {}
        self._unsaved: set[Slot] = set()

    async def load(self, db: Db) -> None:
        self.posts = await posts.load(db, self._owner, self._shelf)

    async def save(self, db: Db) -> None:
        for slot in sorted(self._unsaved):
            await posts.save(db, self._owner, slot, self.posts.get(slot), self._shelf)

    def message_id(self, slot: Slot) -> int | None:
        return self.posts[slot].message_id if slot in self.posts else None

    def digest(self, slot: Slot) -> str:
        return self.posts[slot].digest if slot in self.posts else ""

    def refused(self, slot: Slot) -> bool:
        return slot in self.posts and self.posts[slot].message_id is None

    def is_old(self, slot: Slot) -> bool:
        return slot in self.posts and self._house.clock() - self.posts[slot].sent_at > OLD

    def outdate(self, slot: Slot) -> None:
        self._shows(slot, "")

    async def update(self, slot: Slot, message: Message, reply: Reply) -> None:
        """Edit the post through a click on it. Should that fail, `show` still follows."""
        if not message.digest == self.digest(slot) == self._left.get(slot):
            self._shows(slot, "")
            with suppress(discord.NotFound):
                if await reply.update(await message.parcel()):
                    self._shows(slot, message.digest)

    async def publish(
        self, slot: Slot, message: Message, reply: Reply, table: Table, *, ping: bool
    ) -> None:
        """Post anew, as the answer to an interaction if that is still possible."""
        parcel = await message.parcel(await self._bell(message, quiet=not ping))
        message_id = await reply.publish(parcel)
        if message_id is None:
            await self._send(slot, parcel, table.channel_id, message.digest)
        else:
            self.spared += parcel.bell.spared
            await self._replace(slot, table.channel_id, message_id, message.digest)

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
        parcel, message_id = await message.parcel(), self.message_id(slot)
        if message_id and not anew:
            self._shows(slot, "")  # a failed edit may yet have been made
            try:
                await self._message(channel_id, message_id).edit(**parcel.to_edit())
                self._shows(slot, message.digest)
                return
            except discord.RateLimited:
                pass  # a long wait, such as 30046's, whose code discord.py does not pass on
            except discord.HTTPException as error:
                if error.code not in _POST_ANEW:
                    raise
        bell = await self._bell(message, quiet=quiet or bool(message_id))
        await self._send(slot, replace(parcel, bell=bell), channel_id, message.digest)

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
            self.posts[slot] = Post(None, None, "", self._house.clock())
            self._unsaved.add(slot)

    async def send(self, slot: Slot, message: Message, channel_id: int, *, digest: str) -> None:
        await self._send(slot, await message.parcel(await self._bell(message)), channel_id, digest)

    async def amend(self, slot: Slot, message: Message, digest: str) -> None:
        """Edit what `send` posted. If its reader has deleted it, it is not worth a second ping."""
        post = self.posts[slot]
        if post.channel_id and post.message_id:
            parcel = await message.parcel()
            try:
                await self._message(post.channel_id, post.message_id).edit(**parcel.to_edit())
            except discord.HTTPException as error:
                if not is_refusal(error) or is_ours(error):
                    raise
        self._shows(slot, digest)

    async def leave_word(self, message: Message, channel_id: int) -> None:
        """A silent mention, which is not kept track of."""
        parcel = await message.parcel(Bell(tuple(message.pings), silent=True))
        await self._client.get_partial_messageable(channel_id).send(**parcel.to_send())

    async def withdraw(self, slot: Slot) -> None:
        if post := self.posts.pop(slot, None):
            self._unsaved.add(slot)
            await self._delete(post)

    async def _bell(self, message: Message, *, quiet: bool = False) -> Bell:
        if quiet:
            return HUSHED
        if self._urgent:
            return Bell(tuple(message.pings))
        return await ring(self._house, message.pings)

    async def _send(self, slot: Slot, parcel: Parcel, channel_id: int, digest: str) -> None:
        # The same after a crash, so that Discord gives back the first message instead of a second.
        # A notice's name is unique, whether or not the last one's removal was stored.
        after = None if slot[0] == posts.Kind.NOTICE else self.message_id(slot)
        name = digest.partition("@")[0]
        nonce = hashlib.sha256(f"{self._owner}/{slot[0]}/{slot[1]}/{after}/{name}".encode())
        channel = self._client.get_partial_messageable(channel_id)
        sent = await channel.send(**parcel.to_send(), nonce=nonce.hexdigest()[:25])
        self.spared += parcel.bell.spared
        await self._replace(slot, channel_id, sent.id, digest)

    async def _replace(self, slot: Slot, channel_id: int, message_id: int, digest: str) -> None:
        old = self.posts.get(slot)
        self.posts[slot] = Post(channel_id, message_id, digest, self._house.clock())
        self._left[slot] = digest
        self._unsaved.add(slot)
        async with self._house.writing() as db:  # at once: an id that is lost is a stray message
            await posts.save(db, self._owner, slot, self.posts[slot], self._shelf)
        self._unsaved.discard(slot)
        if old and old.message_id != message_id:
            await self._delete(old)

    async def _delete(self, post: Post) -> None:
        if post.channel_id and post.message_id:
            with suppress(*TROUBLE):  # if it stays, its buttons only lead to the current ones
                await self._message(post.channel_id, post.message_id).delete()

    def _shows(self, slot: Slot, digest: str) -> None:
        self.posts[slot] = replace(self.posts[slot], digest=digest)
        self._left[slot] = digest
        self._unsaved.add(slot)

    def _message(self, channel_id: int, message_id: int) -> discord.PartialMessage:
        return self._client.get_partial_messageable(channel_id).get_partial_message(message_id)
