"""Keeps Discord in step with each tournament: a thread for each match, and the bracket."""

import logging
from dataclasses import replace

import discord

from bot.chat.message import lines
from bot.chat.pages import tournament as pages
from bot.chat.poster import A_WEEK, Poster
from bot.chat.trouble import TROUBLE, UNKNOWN_CHANNEL, code_of, in_words, wait_asked
from bot.chat.voice import Voice
from bot.tables.drains import Drains
from bot.tables.house import House
from bot.tables.opening import NeedsRoom
from bot.tables.timekeeper import BATCH
from bot.tables.tournaments import matches, office
from data import tournaments
from data.posts import BOARD, Kind
from data.schema import tournament_posts
from data.tables import Shards
from data.tournaments import Tournament

log = logging.getLogger(__name__)

MOST_FAILURES = 100  # in a row, which takes about three days
_UNKNOWN_MESSAGE, _HAS_THREAD = 10008, 160004
_NO_RIGHT = (50001, 50013)  # no access; no permission


class Director:
    def __init__(self, client: discord.Client, house: House, shards: Shards) -> None:
        self.drains = Drains(self._direct, logged_as="tournament")
        self._client = client
        self._house = house
        self._shards = shards

    async def tick(self, now: float) -> None:
        async with self._house.reading() as db:
            for key in await tournaments.due(db, now, self._shards, BATCH):
                self.drains.kick(key)

    async def call_off(self, guild_id: int, channel_id: int | None = None) -> None:
        async with self._house.reading() as db:
            found = await tournaments.of_server(db, guild_id, channel_id)
        for key in found:
            await office.cancel(self._house, key)

    async def _direct(self, key: str) -> None:
        poster = Poster(self._client, self._house, key, {}, tournament_posts)
        async with self._house.reading() as db:
            await poster.load(db)
        tournament = await office.refresh(self._house, key)
        trouble: Exception | None = None
        opened = False
        try:
            for number in matches.to_open(tournament):
                await self._open_match(poster, tournament, number)
                opened = True
        except TROUBLE as error:
            trouble = error
        tournament = await office.refresh(self._house, key) if opened else tournament
        await matches.clear_tables(self._house, tournament)
        try:
            await self._show(poster, tournament, anew=opened, unopened=trouble)
        except TROUBLE as error:
            trouble = max(error, trouble or error, key=wait_asked)
        await self._finish(poster, tournament, trouble)

    async def _open_match(self, poster: Poster, tournament: Tournament, number: int) -> None:
        """A thread made from a message takes its id, so one made before a crash is found again."""
        pairing, slot = tournament.pairings[number], (Kind.MATCH, number)
        say, channel_id = Voice(tournament.language), tournament.channel_id
        # A game that was closed early may have lost its thread.
        if poster.digest(slot) != (name := str(pairing.voids)):
            await poster.send(slot, pages.call(tournament, pairing, say), channel_id, digest=name)
        thread_id = poster.message_id(slot)
        assert thread_id is not None
        try:
            await self._make_thread(
                channel_id, thread_id, pages.thread_name(tournament, pairing, say)
            )
            await matches.open_table(self._house, tournament, number, thread_id)
        except (discord.NotFound, NeedsRoom) as error:
            if isinstance(error, discord.NotFound) and error.code != _UNKNOWN_MESSAGE:
                raise
            poster.outdate(slot)  # the next round of work calls the match anew

    async def _make_thread(self, channel_id: int, message_id: int, name: str) -> None:
        if self._client.get_channel(message_id):
            return
        try:
            await self._client.http.start_thread_with_message(
                channel_id,
                message_id,
                name=name,
                auto_archive_duration=A_WEEK,  # type: ignore[arg-type]
            )
        except discord.HTTPException as error:
            if error.code != _HAS_THREAD:
                raise

    async def _show(
        self, poster: Poster, tournament: Tournament, *, anew: bool, unopened: Exception | None
    ) -> None:
        """`unopened` is what kept a match from opening."""
        threads = {n: poster.message_id((Kind.MATCH, n)) for n in range(len(tournament.pairings))}
        say = Voice(tournament.language)
        denied = unopened is not None and code_of(unopened) in _NO_RIGHT
        message = pages.board(tournament, say, threads, stalled=denied)
        if unopened and not denied and tournament.running:
            message = replace(message, text=lines(message.text, say.line("director.delayed")))
        await poster.show(
            BOARD, message, tournament.channel_id, anew=anew or not tournament.running
        )

    async def _finish(
        self, poster: Poster, tournament: Tournament, trouble: Exception | None
    ) -> None:
        hopeless = isinstance(trouble, discord.NotFound) and trouble.code == UNKNOWN_CHANNEL
        async with self._house.writing() as db:
            await poster.save(db)
            if trouble:
                log.warning("Tournament %s cannot be shown: %s", tournament.id, in_words(trouble))
                since = self._house.clock() + wait_asked(trouble)
                failures = await tournaments.retry_later(db, tournament.id, since)
                hopeless |= failures >= MOST_FAILURES
            if hopeless or not (trouble or matches.to_open(tournament)):
                await tournaments.rest(db, tournament, office.sign_up_ends(tournament))
        if hopeless:
            await office.cancel(self._house, tournament.id)
