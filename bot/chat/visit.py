"""One interaction, from who made it to the answer that they get, whatever goes wrong."""

import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, TypeAlias

import discord
from structlog.contextvars import bind_contextvars

from bot import metrics
from bot.chat.address import Address
from bot.chat.bell import ring
from bot.chat.delivery import Want
from bot.chat.message import Blank, Message, modal
from bot.chat.reply import Reply
from bot.chat.trouble import TROUBLE, in_words, is_ours, is_refusal
from bot.chat.voice import Voice, language_of
from bot.tables.house import Letdown
from bot.tables.queues import Party
from bot.tables.session import CATEGORY_OF, Person, Place, Session, Work
from data.preferences import Member, load_server
from games.core import Fact, Refusal

if TYPE_CHECKING:
    from bot.chat.client import Mallette

log = logging.getLogger(__name__)

Interaction: TypeAlias = "discord.Interaction[Mallette]"


class Visit:
    def __init__(self, interaction: Interaction) -> None:
        self.interaction = interaction
        self.house = interaction.client.house
        self.courier = interaction.client.courier
        self.reply = Reply(interaction)
        self.person = person_of(interaction.user, language_of(interaction.locale))
        self.member = Member(self.person.id)
        self.place = place_of(interaction)
        self.values: Sequence[str] = ()  # chosen in a menu, or typed in a form
        self.table_id: str | None = None  # the table last asked for
        self._names: Sequence[str] = ()

    @property
    def say(self) -> Voice:
        """In the visitor's language, with the names at the table last looked at."""
        return Voice(self.person.language, self._names)

    @property
    def party(self) -> Party:
        return Party.of_member(self.place.guild_id, self.person.id)

    @property
    def value(self) -> str:
        return self.values[0] if self.values else ""

    @property
    def submitted(self) -> bool:
        return self.interaction.type is discord.InteractionType.modal_submit

    def adopt(self, member: Member) -> None:
        self.member = member
        language = member.language or language_of(self.interaction.locale)
        self.person = replace(self.person, language=language)

    async def read(self, table_id: str) -> Session:
        self.table_id = table_id
        session = await self.house.read(table_id)
        self._enter(session)
        return session

    @asynccontextmanager
    async def changing(self, table_id: str) -> AsyncIterator[Work]:
        self.table_id = table_id
        async with self.house.changing(table_id, self.person.id) as work:
            self._enter(work)
            yield work

    async def deliver(self, table_id: str, want: Want = Want.CLICKED) -> None:
        if not await self.courier.answer(table_id, self.reply, self.person, want):
            raise Refusal("chat.not_shown")

    async def open_panel(self, session: Session, note: str = "") -> None:
        if session.seat_of(self.person.id) is None:
            raise Refusal("tables.spectator")
        await self.courier.open_panel(session, self.reply, self.person, self.member, note)

    async def tell(self, key: str, /, **facts: Fact) -> None:
        """A private line, in place of the ephemeral menu that was clicked, if any."""
        await self.show(Message(self.say.line(key, **facts)))

    async def show(self, message: Message) -> None:
        parcel = await message.parcel()
        if self.reply.on_ephemeral:
            self.courier.forget_panel(self.person.id, self.reply.clicked)
        await self.reply.show(parcel)

    async def aside(self, message: Message) -> None:
        """A new private message, which leaves the clicked one as it is."""
        await self.reply.private(await message.parcel())

    async def share(self, message: Message) -> None:
        await self.check_may_share()
        await self.announce(message)

    async def check_may_share(self) -> None:
        """On the visitor's behalf, the bot posts only where they could, and where games belong."""
        has = self.interaction.permissions
        if not (has.send_messages_in_threads if self.place.parent_id else has.send_messages):
            raise Refusal("club.may_not_share")
        async with self.house.reading() as db:
            allowed = (await load_server(db, self.place.guild_id)).channels
        if not self.place.among(allowed):
            raise Refusal("admin.share_elsewhere", channels=tuple(f"<#{n}>" for n in allowed))

    async def announce(self, message: Message) -> None:
        await self.reply.announce(await message.parcel(await ring(self.house, message.pings)))

    async def ask(self, title: str, to: Address, *blanks: Blank) -> None:
        if not await self.reply.ask(modal(title, to, blanks)):
            raise Refusal("chat.too_slow")

    def _enter(self, session: Session) -> None:
        """A table is for its own channel, and for its players wherever they are.

        An attempt at a daily puzzle opens to the rest of its server once the day is over.
        """
        table = session.table
        if table.private:
            here = table.guild_id == self.place.guild_id and not table.sealed(self.house.clock())
        else:
            here = table.channel_id == self.place.channel_id
        if not here and session.seat_of(self.person.id) is None:
            raise Refusal("tables.unknown")
        self._names = session.names


async def serve(interaction: Interaction, handle: Callable[[Visit], Awaitable[None]]) -> None:
    """Every command and click comes through here."""
    visit = Visit(interaction)
    if interaction.guild_id or visit.house.peers.alone:  # a DM may be about a peer's server
        CATEGORY_OF.set(partial(_category_of, interaction.client))
    bind_contextvars(server=interaction.guild_id, channel=interaction.channel_id)
    try:
        # Held to the last word, so that a shutdown leaves nobody unanswered.
        with interaction.client.door.admitting(visit.person.id), metrics.INTERACTIONS.time():
            await _attend(visit, handle)
    except Refusal as turned_away:
        await _apologise(visit, turned_away)
        await visit.reply.close()


async def _attend(visit: Visit, handle: Callable[[Visit], Awaitable[None]]) -> None:
    try:
        await visit.interaction.client.catch_up()
        visit.adopt((await visit.house.roster.get([visit.person.id]))[visit.person.id])
        await handle(visit)
        if visit.reply.owes_words:
            await visit.tell("chat.done")
    except Refusal as refusal:
        if isinstance(refusal, Letdown) and visit.table_id:
            visit.house.failed(visit.table_id, visit.person.id)
        await _apologise(visit, refusal)
    except Exception as error:
        if visit.table_id and not is_refusal(error):
            visit.house.failed(visit.table_id, visit.person.id)
        if is_ours(error):
            log.exception("An interaction failed")
        else:
            log.warning("An interaction cannot be answered: %s", in_words(error))
        await _apologise(visit, Refusal("chat.error"))
    finally:
        await visit.reply.close()


async def _apologise(visit: Visit, refusal: Refusal) -> None:
    with suppress(*TROUBLE):
        await visit.aside(Message(visit.say(refusal.text)))


def person_of(user: discord.User | discord.Member, language: str) -> Person:
    roles = user.roles if isinstance(user, discord.Member) else ()
    return Person(user.id, user.display_name, language, frozenset(role.id for role in roles))


def place_of(interaction: Interaction) -> Place:
    channel = interaction.channel
    parent_id = channel.parent_id if isinstance(channel, discord.Thread) else None
    return Place(interaction.guild_id, interaction.channel_id or 0, parent_id)


def _category_of(client: discord.Client, place: Place) -> int | None:
    guild = client.get_guild(place.guild_id or 0)
    channel = guild.get_channel(place.parent_id or place.channel_id) if guild else None
    return channel.category_id if channel else None
