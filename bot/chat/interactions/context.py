"""One interaction, from who made it to the answer that they get, whatever goes wrong."""

from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any, Concatenate, ParamSpec, TypeAlias

import discord
from structlog.contextvars import bind_contextvars

from bot.chat.delivery.avatars import AvatarFetcher
from bot.chat.delivery.events.publisher import EventPublisher
from bot.chat.delivery.poster import mentions_for
from bot.chat.delivery.publisher import TablePublisher
from bot.chat.delivery.reply import Editor, Reply
from bot.chat.delivery.round import Want
from bot.chat.gateway.connection import Connection
from bot.chat.gateway.errors import DISCORD_ERRORS, is_refusal, log_failure
from bot.chat.interactions import bans
from bot.chat.interactions.admission import Admission
from bot.chat.interactions.installs import lacks_bot
from bot.chat.messages.custom_id import CustomId
from bot.chat.messages.message import Blank, Message, modal
from bot.chat.messages.wording import Wording, language_of
from bot.club import servers
from bot.core import metrics
from bot.core.queues import Party
from bot.core.storage import BotFailure
from bot.services import Services
from bot.tables.lobby.access import Banned
from bot.tables.snapshot import Outdated, Person, TableSnapshot, TableTransaction
from data.models.settings import Member
from data.models.tables import Place
from games.core import Fact, Refusal, Text

Arguments = ParamSpec("Arguments")


class Client(Connection):
    """What an interaction needs of the bot. `bot/app.py` supplies it."""

    services: Services
    admission: Admission
    avatars: AvatarFetcher
    publisher: TablePublisher
    event_publisher: EventPublisher


Interaction: TypeAlias = discord.Interaction[Client]


class Context:
    def __init__(self, interaction: Interaction) -> None:
        self.interaction = interaction
        self.services = interaction.client.services
        self.publisher = interaction.client.publisher
        self.reply = Reply(interaction)
        self.place = place_of(interaction)
        self.outside = self.place if lacks_bot(interaction) else None  # the bot is not a member
        if self.outside:  # so it has no club, and is not the member's DM with the bot either
            self.place = Place(None, self.place.channel_id)
        person = person_of(interaction.user, language_of(interaction.locale))
        delay = (discord.utils.utcnow() - interaction.created_at).total_seconds()
        self.person = replace(person, channel_id=self.place.channel_id, delay=delay)
        self.member = Member(self.person.id)
        self.submitted = interaction.type is discord.InteractionType.modal_submit
        self.values: Sequence[str] = ()  # chosen in a menu, or typed in a form
        self.table_id: str | None = None  # the table last asked for
        self._names: Sequence[str] = ()
        self._banned_until: float | None = None

    @property
    def now(self) -> float:
        return self.services.storage.clock()

    @property
    def say(self) -> Wording:
        """In the member's language, with the names at the table last looked at."""
        return Wording(self.person.language, self._names)

    @property
    def party(self) -> Party:
        return Party(self.place.guild_id, frozenset([self.person.id]))

    @property
    def value(self) -> str:
        return self.values[0] if self.values else ""

    @property
    def manages(self) -> bool:
        return not self.outside and self.interaction.permissions.manage_guild

    @property
    def in_own_dm(self) -> bool:
        """Whether a lasting message here is for the member's eyes alone."""
        return self.place.guild_id is None and not self.outside

    def require_guild(self, refusal: str) -> int:
        if self.place.guild_id is None:
            raise Refusal(refusal)
        return self.place.guild_id

    def adopt(self, member: Member) -> None:
        self.member = member
        self.reply.on_private |= member.is_inbox(self.reply.clicked)
        language = member.language or language_of(self.interaction.locale)
        self.person = replace(self.person, language=language)

    async def consult_roster(self) -> None:
        """What the server makes of this member. It is kept in memory, and costs no query."""
        if (guild_id := self.place.guild_id) is None:
            return
        roster, person = await self.services.rosters.get(guild_id), self.person
        if person.id in roster.gone:
            await self.services.rosters.note_presence(guild_id, {person.id: True})
        self._banned_until = roster.banned_until(person.id, self.now)
        if self._banned_until and not bans.spares(self.interaction):
            raise Banned(self._banned_until)
        if self.manages or (roster.organises(person.roles) and not self._banned_until):
            self.person = replace(person, oversees=guild_id)

    async def read(self, table_id: str) -> TableSnapshot:
        self.table_id = table_id
        snapshot = await self.services.tables.read(table_id)
        self._enter(snapshot)
        return snapshot

    async def act(
        self,
        table_id: str,
        action: Callable[Concatenate[TableTransaction, Person, Arguments], object],
        *arguments: Arguments.args,
        **named: Arguments.kwargs,
    ) -> tuple[TableTransaction, Any]:
        """Have the table do one of its actions for the member. Returns what came of it."""

        def as_member(tx: TableTransaction) -> object:
            self._enter(tx)
            return action(tx, self.person, *arguments, **named)

        self.table_id = table_id
        return await self.services.tables.act(table_id, self.person, as_member)

    async def deliver(self, table_id: str, want: Want = Want.CLICKED) -> None:
        if not await self.publisher.answer(table_id, self.reply, self.person, want):
            raise Refusal("chat.not_shown")

    async def open_panel(self, snapshot: TableSnapshot, note: str = "") -> None:
        snapshot.require_seat(self.person.id)
        if not snapshot.started:
            raise Refusal("tables.not_started" if snapshot.table.running else "tables.closed")
        await self.publisher.open_panel(snapshot, self.reply, self.person, self.member, note)

    async def tell(self, key: str, /, **facts: Fact) -> None:
        """A private line, in place of the ephemeral menu that was clicked, if any."""
        await self.show(Message(self.say.line(key, **facts)))

    async def show(self, message: Message) -> Editor:
        payload = await message.payload()
        if self.reply.on_private:
            self.publisher.forget_panel(self.person.id, self.reply.clicked)
        return await self.reply.show(payload)

    async def aside(self, message: Message) -> None:
        """A new private message, which leaves the clicked one as it is."""
        await self.reply.private(await message.payload())

    async def share(self, message: Message) -> None:
        await self.check_may_share()
        await self.announce(message)

    async def check_may_share(self) -> None:
        """On the member's behalf, the bot posts only where they could, and where games belong."""
        if not getattr(self.interaction.permissions, self._right_to_send()):
            raise Refusal("club.may_not_share")
        allowed = (await servers.read(self.services.storage, self.place.guild_id)).channels
        if not self.place.among(allowed):
            raise Refusal("admin.share_elsewhere", channels=tuple(f"<#{n}>" for n in allowed))

    def check_rights(self, *more: str) -> None:
        """The bot's. Better to say so now than to open a table that cannot be shown."""
        if self.outside and not self.reply.may_post:
            raise Refusal("anywhere.may_not_post")
        needed = ("view_channel", self._right_to_send(), "attach_files", *more)
        lacking = [n for n in needed if not getattr(self.interaction.app_permissions, n)]
        if self.place.guild_id and lacking:
            rights = tuple(Text(f"chat.right.{n}") for n in lacking)
            raise Refusal("chat.missing_rights", rights=rights)

    async def announce(self, message: Message) -> None:
        mentions = await mentions_for(self.services.members, message.pings)
        await self.reply.announce(await message.payload(mentions))

    async def ask(self, title: str, to: CustomId, *blanks: Blank) -> None:
        if self.submitted:  # Discord takes no form in answer to a form
            raise Outdated
        if not await self.reply.ask(modal(title, to, blanks)):
            raise Refusal("chat.too_slow")

    def _right_to_send(self) -> str:
        return "send_messages_in_threads" if self.place.parent_id else "send_messages"

    def _enter(self, snapshot: TableSnapshot) -> None:
        if not snapshot.is_open_to(self.person.id, self.place, self.now):
            raise Refusal("tables.unknown")
        if self._banned_until and snapshot.seat_of(self.person.id) is None:
            raise Banned(self._banned_until)
        self._names = snapshot.names
        self.publisher.tokens.keep(snapshot.table, self.reply, self.person.id)


async def serve(interaction: Interaction, handle: Callable[[Context], Awaitable[None]]) -> None:
    """Every command and click comes through here."""
    ctx = Context(interaction)
    bind_contextvars(server=interaction.guild_id, channel=interaction.channel_id)
    try:
        # Held to the last word, so that a shutdown leaves nobody unanswered.
        with interaction.client.admission.admitting(ctx.person.id), metrics.INTERACTIONS.time():
            await _attend(ctx, handle)
    except Refusal as turned_away:
        await _apologise(ctx, turned_away)
        await ctx.reply.close()


async def _attend(ctx: Context, handle: Callable[[Context], Awaitable[None]]) -> None:
    try:
        await ctx.services.timekeeper.catch_up()
        ctx.adopt(await ctx.services.members.one(ctx.person.id))
        await ctx.consult_roster()
        ctx.interaction.client.avatars.saw(ctx.place.guild_id, ctx.interaction.user)
        await handle(ctx)
        if ctx.reply.owes_words:
            await ctx.tell("chat.done")
    except Exception as error:
        if isinstance(error, Refusal):
            refusal, let_down = error, isinstance(error, BotFailure)
        else:
            refusal, let_down = Refusal("chat.error"), not is_refusal(error)
            log_failure("An interaction cannot be answered", error)
        if let_down and ctx.table_id:
            ctx.services.tables.failed(ctx.table_id, ctx.person.id)
        await _apologise(ctx, refusal)
    finally:
        await ctx.reply.close()


async def _apologise(ctx: Context, refusal: Refusal) -> None:
    with suppress(*DISCORD_ERRORS):
        await ctx.aside(Message(ctx.say(refusal.text)))


def person_of(user: discord.User | discord.Member, language: str) -> Person:
    roles = user.roles if isinstance(user, discord.Member) else ()
    return Person(user.id, user.display_name, language, frozenset(role.id for role in roles))


def place_of(interaction: Interaction) -> Place:
    channel = interaction.channel
    parent_id = channel.parent_id if isinstance(channel, discord.Thread) else None
    place = Place(interaction.guild_id, interaction.channel_id or 0, parent_id)
    return interaction.client.locate(place)
