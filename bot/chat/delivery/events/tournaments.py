"""Shows a tournament or an evening: a thread for each match, the board, and entrants' notices."""

import logging
from dataclasses import replace
from functools import partial

import discord

from bot.chat.delivery.poster import A_WEEK, Poster
from bot.chat.gateway.errors import (
    DISCORD_ERRORS,
    UNKNOWN_CHANNEL,
    code_of,
    in_words,
    is_final,
    wait_asked,
)
from bot.chat.messages.message import lines
from bot.chat.messages.wording import Wording
from bot.chat.pages.events import messages as pages
from bot.chat.pages.events.parts import View
from bot.events import matches
from bot.services import Services
from bot.tables.opening import NeedsRoom
from bot.tables.paces import PACES
from data.models.events import Entrant, EventNotice, Tournament
from data.models.posts import BOARD, Post, PostKind, threads_in
from data.models.settings import Notify
from data.models.tables import Status

log = logging.getLogger(__name__)

AT_A_TIME = 20  # matches opened before the board and the notices get their turn

_UNKNOWN_MESSAGE, _HAS_THREAD = 10008, 160004
_NO_RIGHT = (50001, 50013)  # no access; no permission
_AFTER_THE_END = ("missed", "withdrawn", "deserted")  # the notices that are still worth sending


async def publish(client: discord.Client, services: Services, key: str) -> None:
    events, shown = services.tournaments, await services.tournaments.posts(key)
    poster = Poster(client, services.members, key, dict(shown), {}, events.save_post)
    tournament = await events.change(key)
    failure: Exception | None = None
    opened = False
    try:
        for number in await services.storage.read(matches.with_room, tournament, AT_A_TIME):
            await _open_match(services, poster, tournament, number)
            opened = True
    except DISCORD_ERRORS as error:
        failure = error
    tournament = await events.change(key) if opened else tournament
    await matches.clear_tables(services.tables, tournament)
    done = not await services.storage.read(matches.with_room, tournament, 1)
    try:
        anew = (opened and (done or bool(failure))) or not tournament.running
        await _show(poster, tournament, anew=anew, unopened=failure)
        await _notify(poster, tournament)
    except DISCORD_ERRORS as error:
        failure = max(error, failure or error, key=wait_asked)
    if failure:
        log.warning("Tournament %s cannot be shown: %s", key, in_words(failure))
    wait = wait_asked(failure) if failure else None
    if failure and code_of(failure) == UNKNOWN_CHANNEL:
        tournament, wait, done = await events.cancel(key), None, True
    now = {slot: poster.posts.get(slot) for slot in {*shown, *poster.posts}}
    edited = {slot: post for slot, post in now.items() if post != shown.get(slot)}
    await events.report(tournament, edited, wait, done=done)


async def _open_match(
    services: Services, poster: Poster, tournament: Tournament, number: int
) -> None:
    """A thread made from a message takes its id, so one made before a crash is found again."""
    slot, say = (PostKind.MATCH, number), Wording(tournament.language)
    # A game that was closed early may have lost its thread.
    if poster.digest(slot) != (name := str(tournament.pairings[number].voids)):
        call = pages.call(tournament, number, say)
        await poster.send(slot, call, tournament.channel_id, digest=name)
    thread_id = poster.message_id(slot)
    assert thread_id is not None
    title = pages.thread_name(tournament, number, say)
    try:
        await _make_thread(poster.client, tournament, thread_id, title)
        await matches.open_table(services.tables, tournament, number, thread_id)
    except (discord.NotFound, NeedsRoom) as error:
        if isinstance(error, discord.NotFound) and error.code != _UNKNOWN_MESSAGE:
            raise
        poster.note(slot, "")  # the next round of work calls the match anew


async def _make_thread(
    client: discord.Client, tournament: Tournament, message_id: int, name: str
) -> None:
    if client.get_channel(message_id):
        return
    channel = client.get_partial_messageable(tournament.channel_id, guild_id=tournament.guild_id)
    try:
        call = channel.get_partial_message(message_id)
        await call.create_thread(name=name, auto_archive_duration=A_WEEK)
    except discord.HTTPException as error:
        if error.code != _HAS_THREAD:
            raise


async def _show(
    poster: Poster, tournament: Tournament, *, anew: bool, unopened: Exception | None
) -> None:
    """`unopened` is what kept a match from opening."""
    say = Wording(tournament.language)
    message = pages.board(tournament, View(threads_in(poster.posts)), say)
    if unopened and tournament.running:
        why = "tournament.stalled" if code_of(unopened) in _NO_RIGHT else "tournament.delayed"
        message = replace(message, text=lines(message.text, say.line(why)))
    await poster.show(BOARD, message, tournament.channel_id, anew=anew)


async def _notify(poster: Poster, tournament: Tournament) -> None:
    owed = {
        each.user_id: each
        for each in tournament.entrants
        if each.user_id
        and each.notice
        and (tournament.running or EventNotice.parse(each.notice).kind in _AFTER_THE_END)
    }
    for kind, user_id in list(poster.posts):
        if kind == PostKind.NOTICE and user_id not in owed:
            await poster.withdraw((kind, user_id))
    # Whoever plays live has a clock that no rest stops.
    poster.urgent = PACES[tournament.pace].realtime and tournament.status is not Status.LOBBY
    for user_id, entrant in owed.items():
        if poster.digest((PostKind.NOTICE, user_id)) != entrant.notice:
            await _send_notice(poster, tournament, entrant, user_id)


async def _send_notice(
    poster: Poster, tournament: Tournament, entrant: Entrant, user_id: int
) -> None:
    """By DM if they prefer it; or else where it happened."""
    slot, notice = (PostKind.NOTICE, user_id), EventNotice.parse(entrant.notice)
    thread_id = poster.message_id((PostKind.MATCH, notice.about)) if notice.table else None
    member, send = await poster.members.one(user_id), partial(poster.send, digest=entrant.notice)
    await poster.withdraw(slot)
    if member.notify != Notify.CHANNEL and not poster.urgent:
        say = Wording(member.language or entrant.language)
        by_dm = partial(send, slot, pages.notice(tournament, entrant, thread_id, say))
        await poster.by_dm(slot, by_dm)
    if not poster.message_id(slot):
        message = pages.notice(tournament, entrant, thread_id, Wording(tournament.language))
        try:
            await send(slot, message, thread_id or tournament.channel_id)
        except discord.HTTPException as error:
            if not is_final(error):
                raise
            # A thread that is gone or locked must not hold up the event.
            poster.posts[slot] = Post(None, None, entrant.notice, poster.members.storage.clock())
