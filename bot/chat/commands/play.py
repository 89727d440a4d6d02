"""`/play` and the rematch: opening a table, in this channel or in a thread of its own."""

import asyncio
from contextlib import suppress
from dataclasses import replace
from functools import partial
from weakref import WeakValueDictionary

import discord

from bot.chat.address import Address
from bot.chat.commands.lobby import offer_terms
from bot.chat.delivery import Want
from bot.chat.message import Button, Message, cut
from bot.chat.pages import catalogue, terms
from bot.chat.pages.notices import link
from bot.chat.poster import A_WEEK
from bot.chat.router import verb
from bot.chat.slash import command
from bot.chat.suggestions import suggest_games, suggest_options, suggest_presets
from bot.chat.trouble import TROUBLE
from bot.chat.visit import Visit, person_of
from bot.chat.voice import Voice
from bot.tables import opening
from bot.tables.clocks import PACES
from bot.tables.opening import NeedsRoom, Request
from bot.tables.session import Session
from bot.tables.terms import NewTerms
from data import posts
from games import search
from games.core import AnyGame, Quoted, Refusal, Text
from games.match import LEVELS

_OPENING: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()  # by member


@command(
    "play",
    game=suggest_games,
    preset=suggest_presets,
    options=suggest_options,
    opponents=("open", "robots"),
    pace=tuple(PACES),
    level=LEVELS,
)
async def play(
    visit: Visit,
    game: str | None = None,
    opponents: str = "open",
    with_: discord.User | None = None,
    players: int | None = None,
    preset: str | None = None,
    options: str = "",
    pace: str | None = None,
    stake: int | None = None,
    level: int | None = None,
) -> None:
    if game is None:
        # The launcher's buttons cannot carry these, and would open another table than was asked.
        if options or any(
            each is not None for each in (with_, players, preset, pace, stake, level)
        ):
            raise Refusal("chat.which_game")
        await visit.show(catalogue.browse(catalogue.Shelf(), visit.say))
        return
    robots = opponents == "robots"
    if with_ and with_ == visit.interaction.client.user:
        with_, robots = None, True
    if with_ and with_.bot:
        raise Refusal("chat.not_a_bot")
    guests = (person_of(with_, visit.person.language),) if with_ else ()
    request = Request(
        search.find(game),
        robots,
        guests,
        players,
        preset,
        options,
        pace,
        stake,
        level or Request.level,
    )
    await _open(visit, request)


@verb("open")
async def open_from_card(visit: Visit, to: Address) -> None:
    game = search.find(to.argument)
    # A casino game's one button is *Play*, and that is against the house.
    await _open(visit, Request(game, robots=to.decision == "robots" and game.family != "casino"))


@verb("rematch")
async def rematch(visit: Visit, to: Address) -> None:
    last = await visit.read(to.table)
    try:
        manager = manages(visit) and visit.place.guild_id == last.table.guild_id
        session = await opening.rematch(visit.house, last, visit.person, manager=manager)
    except NewTerms as changed:
        await offer_terms(visit, changed.table_id, Address("join"))
        return
    except NeedsRoom as crowded:
        await _point_to(visit, crowded.busy)
        return
    if session.table.channel_id != visit.place.channel_id:
        await visit.aside(_signpost(visit, "chat.opened_in", session))
    elif session.table.version == 1:
        await visit.deliver(session.table.id, Want.NEW_BOARD)


async def _open(visit: Visit, request: Request) -> None:
    check_rights(visit)
    await _check_membership(visit)
    # One at a time, or each of many requests could make a thread before a limit refused it.
    async with _OPENING.setdefault(visit.person.id, asyncio.Lock()):
        session = await _find_room(visit, request)
    if session:
        await visit.deliver(session.table.id, Want.NEW_BOARD)


async def _find_room(visit: Visit, request: Request) -> Session | None:
    """The table, if it has opened in the visitor's own channel."""
    open_at = partial(
        opening.open_table,
        visit.house,
        opener=visit.person,
        request=request,
        manager=manages(visit),
    )
    parent = _thread_parent(visit)
    may_move = parent is not None and visit.place.parent_id is None
    try:
        return await open_at(visit.place, may_move=may_move)
    except NeedsRoom as crowded:
        if parent and (thread := await _new_thread(visit, parent, request.game, crowded.language)):
            place = replace(visit.place, channel_id=thread.id, parent_id=thread.parent_id)
            await visit.show(_signpost(visit, "chat.opened_in", await open_at(place)))
            with suppress(*TROUBLE):
                await thread.add_user(visit.interaction.user)
        elif crowded.busy:
            await _point_to(visit, crowded.busy)
        else:
            return await open_at(visit.place)
    return None


async def _point_to(visit: Visit, table_id: str | None) -> None:
    if table_id is None:
        raise Refusal("tables.rematch_taken")
    async with visit.house.reading() as db:
        board = (await posts.load(db, table_id)).get(posts.BOARD)
    session = await visit.house.read(table_id)
    await visit.aside(_signpost(visit, "chat.busy", session, board.message_id if board else None))


def _signpost(visit: Visit, key: str, session: Session, board_id: int | None = None) -> Message:
    say, table = visit.say, session.table
    text = say.line(key, game=terms.name(session.game), channel=str(table.channel_id))
    return Message(text, [(Button(say.word("chat.button.see"), link(table, board_id)),)])


def manages(visit: Visit) -> bool:
    return visit.interaction.permissions.manage_guild


def check_rights(visit: Visit, *more: str) -> None:
    """Better to say so now than to open a table that cannot be shown."""
    place = visit.place
    if place.guild_id:
        sending = "send_messages_in_threads" if place.parent_id else "send_messages"
        has = visit.interaction.app_permissions
        needed = ("view_channel", sending, "attach_files", *more)
        if missing := tuple(Text(f"chat.right.{n}") for n in needed if not getattr(has, n)):
            raise Refusal("chat.missing_rights", rights=missing)


async def _check_membership(visit: Visit) -> None:
    """A command reaches the bot from a private thread that it is not in, with all rights shown."""
    channel = visit.interaction.channel
    if isinstance(channel, discord.Thread) and channel.is_private():
        try:
            await channel.join()
        except discord.Forbidden:
            raise Refusal("chat.private_thread") from None


def _thread_parent(visit: Visit) -> discord.TextChannel | None:
    """The channel in which the bot could open a thread for this table."""
    has, channel = visit.interaction.app_permissions, visit.interaction.channel
    if isinstance(channel, discord.Thread) and not channel.is_private():
        channel = channel.parent
    allowed = has.create_public_threads and has.send_messages_in_threads
    return channel if allowed and isinstance(channel, discord.TextChannel) else None


async def _new_thread(
    visit: Visit, parent: discord.TextChannel, game: AnyGame, language: str
) -> discord.Thread | None:
    say = Voice(language)
    name = f"{say.label(terms.name(game))} · {say.label(Quoted(visit.person.name))}"
    try:
        return await parent.create_thread(
            name=cut(name, 100),
            type=discord.ChannelType.public_thread,
            auto_archive_duration=A_WEEK,  # type: ignore[arg-type]
        )
    except TROUBLE:
        return None
