"""Keeps Discord in step with each tournament: a thread for each match, and the bracket."""

import logging
from dataclasses import replace

import discord

from bot.chat.delivery.poster import A_WEEK, Poster
from bot.chat.gateway.errors import DISCORD_ERRORS, UNKNOWN_CHANNEL, code_of, in_words, wait_asked
from bot.chat.messages.message import lines
from bot.chat.messages.wording import Wording
from bot.chat.pages import tournament as pages
from bot.core.jobs import Jobs
from bot.events import matches
from bot.services import Services
from bot.tables.opening import NeedsRoom
from bot.tables.timekeeper import BATCH
from data.models.events import Tournament
from data.models.posts import BOARD, PostKind

log = logging.getLogger(__name__)

_UNKNOWN_MESSAGE, _HAS_THREAD = 10008, 160004
_NO_RIGHT = (50001, 50013)  # no access; no permission


class TournamentPublisher:
    def __init__(self, client: discord.Client, services: Services) -> None:
        self.jobs = Jobs(self._publish, logged_as="tournament")
        self._client = client
        self._events = services.tournaments
        self._store = services.tables
        self._members = services.members

    async def tick(self) -> None:
        for key in await self._events.due(BATCH):
            self.jobs.kick(key)

    async def _publish(self, key: str) -> None:
        events = self._events
        shown = await events.posts(key)
        poster = Poster(self._client, self._members, key, dict(shown), {}, events.save_post)
        tournament = await events.change(key)
        failure: Exception | None = None
        opened = False
        try:
            for number in matches.to_open(tournament):
                await self._open_match(poster, tournament, number)
                opened = True
        except DISCORD_ERRORS as error:
            failure = error
        tournament = await events.change(key) if opened else tournament
        await matches.clear_tables(self._store, tournament)
        try:
            anew = opened or not tournament.running
            await self._show(poster, tournament, anew=anew, unopened=failure)
        except DISCORD_ERRORS as error:
            failure = max(error, failure or error, key=wait_asked)
        if failure:
            log.warning("Tournament %s cannot be shown: %s", key, in_words(failure))
        wait, done = wait_asked(failure) if failure else None, not matches.to_open(tournament)
        if failure and code_of(failure) == UNKNOWN_CHANNEL:
            await events.cancel(key)
            tournament, wait, done = await events.read(key), None, True
        edited = {slot: post for slot, post in poster.posts.items() if post != shown.get(slot)}
        await events.report(tournament, edited, wait, done=done)

    async def _open_match(self, poster: Poster, tournament: Tournament, number: int) -> None:
        """A thread made from a message takes its id, so one made before a crash is found again."""
        pairing, slot = tournament.pairings[number], (PostKind.MATCH, number)
        say, channel_id = Wording(tournament.language), tournament.channel_id
        # A game that was closed early may have lost its thread.
        if poster.digest(slot) != (name := str(pairing.voids)):
            await poster.send(slot, pages.call(tournament, pairing, say), channel_id, digest=name)
        thread_id = poster.message_id(slot)
        assert thread_id is not None
        title = pages.thread_name(tournament, pairing, say)
        try:
            await self._make_thread(tournament, thread_id, title)
            await matches.open_table(self._store, tournament, number, thread_id)
        except (discord.NotFound, NeedsRoom) as error:
            if isinstance(error, discord.NotFound) and error.code != _UNKNOWN_MESSAGE:
                raise
            poster.note(slot, "")  # the next round of work calls the match anew

    async def _make_thread(self, tournament: Tournament, message_id: int, name: str) -> None:
        if self._client.get_channel(message_id):
            return
        channel_id, guild_id = tournament.channel_id, tournament.guild_id
        channel = self._client.get_partial_messageable(channel_id, guild_id=guild_id)
        call = channel.get_partial_message(message_id)
        try:
            await call.create_thread(name=name, auto_archive_duration=A_WEEK)
        except discord.HTTPException as error:
            if error.code != _HAS_THREAD:
                raise

    async def _show(
        self, poster: Poster, tournament: Tournament, *, anew: bool, unopened: Exception | None
    ) -> None:
        """`unopened` is what kept a match from opening."""
        numbers, say = range(len(tournament.pairings)), Wording(tournament.language)
        threads = {number: poster.message_id((PostKind.MATCH, number)) for number in numbers}
        denied = unopened is not None and code_of(unopened) in _NO_RIGHT
        message = pages.board(tournament, say, threads, stalled=denied)
        if unopened and not denied and tournament.running:
            message = replace(message, text=lines(message.text, say.line("tournament.delayed")))
        await poster.show(BOARD, message, tournament.channel_id, anew=anew)
