"""The one road by which a tournament or an evening is changed."""

import asyncio
import pickle
from collections.abc import Awaitable, Callable
from typing import TypeAlias

from bot.core.calendar import DAY
from bot.core.storage import Storage
from bot.events import draw, evening, results
from bot.events.formats import FORMATS
from bot.events.schedule import EventStore
from bot.events.transaction import TournamentTransaction
from bot.tables.snapshot import TableTransaction
from data import schema
from data.engine.transaction import Db
from data.events import schedule, tournaments
from data.models.events import Tournament
from data.models.posts import Post, Slot
from data.models.tables import Status
from games.core import Refusal

SIGN_UP = 7 * DAY

Action: TypeAlias = Callable[[TournamentTransaction], Awaitable[None]]


class TournamentStore(EventStore):
    """`on_end` hear of one that has ended with a winner, within its last transaction.

    `standings.podium` names those to honour.
    """

    def __init__(self, storage: Storage) -> None:
        super().__init__(storage, schema.tournaments, schema.tournament_posts)
        self.on_end: list[Action] = []

    async def read(self, key: str) -> Tournament:
        return await self.storage.read(find, key)

    async def running(self, guild_id: int, channel_id: int | None = None) -> list[Tournament]:
        async with self.storage.reading() as db:
            keys = await tournaments.running(db, guild_id=guild_id, channel_id=channel_id)
            return [await find(db, key) for key in keys]

    async def change(self, key: str, action: Action | None = None) -> Tournament:
        """The action sees every result so far, in one transaction. All that follows is done."""
        tournament = await self._commit(key, action)
        while draw.owes_round(tournament):
            tournament = await self._draw_round(tournament)
        return tournament

    async def cancel(self, key: str) -> Tournament:
        return await self.change(key, TournamentTransaction.cancel)

    async def report(
        self,
        tournament: Tournament,
        shown: dict[Slot, Post | None],
        wait: float | None,
        *,
        done: bool,
    ) -> None:
        """End a round of showing. If it failed, `wait` is the seconds that Discord asked for."""
        key = tournament.id
        for slot, post in shown.items():
            await self.save_post(key, slot, post)
        if wait is None and done:
            await self.rest(key, tournament.version, _next_due(tournament))
        elif wait is not None and not await self.retry(key, wait):
            await self.report(await self.cancel(key), {}, None, done=True)

    async def _draw_round(self, known: Tournament) -> Tournament:
        """Aside, and outside any transaction. It is dropped if the event changes meanwhile."""
        pairings = await asyncio.to_thread(FORMATS[known.format].next_matches, known)

        async def add(tx: TournamentTransaction) -> None:
            if tx.tournament.version == known.version:
                draw.add_round(tx.tournament, pairings)

        return await self._commit(known.id, add)

    async def _commit(self, key: str, action: Action | None) -> Tournament:
        async with self.storage.writing() as db:
            before = await find(db, key, lock=True)
            # A round robin of 128 has 8,128 matches, which `deepcopy` takes ten times as long over.
            copy = pickle.loads(pickle.dumps(before))
            tx = TournamentTransaction(copy, db, self.storage.clock())
            if before.status is Status.PLAYING:
                await results.read(db, tx.tournament, tx.now)
            await _follow_up(tx)
            if action:
                await action(tx)
                await _follow_up(tx)
            if tx.tournament != before:
                await tournaments.save(db, tx.tournament, tx.now)
            if before.running and tx.tournament.status is Status.OVER:
                for subscriber in self.on_end:
                    await subscriber(tx)
        return tx.tournament


async def wake(tx: TableTransaction) -> None:
    """It subscribes to the end of every table. The event reads the result at the next tick."""
    if tx.policy.fixture and tx.table.event_id:
        await schedule.wake(tx.db, schema.tournaments, tx.table.event_id, tx.now)


async def find(db: Db, key: str, *, lock: bool = False) -> Tournament:
    if (tournament := await tournaments.load(db, key, lock=lock)) is None:
        raise Refusal("tournament.unknown")
    return tournament


def sign_up_ends(tournament: Tournament) -> float:
    patience = evening.IDLE if tournament.is_evening else SIGN_UP
    return tournament.starts_at or tournament.opened_at + patience


async def start(tx: TournamentTransaction) -> None:
    draw.make(tx.tournament)
    if tx.tournament.is_evening:
        await evening.call_round(tx)


def _next_due(tournament: Tournament) -> float | None:
    if tournament.status is not Status.PLAYING:
        return sign_up_ends(tournament) if tournament.running else None
    moments = [pairing.remind_at for pairing in tournament.pairings if pairing.table]
    return min(filter(None, [*moments, evening.ends_at(tournament)]), default=None)


async def _follow_up(tx: TournamentTransaction) -> None:
    tournament = tx.tournament
    if tournament.status is Status.LOBBY and sign_up_ends(tournament) <= tx.now:
        enough = len(tournament.entrants) >= draw.fewest(tournament)
        await (start(tx) if tournament.starts_at and enough else tx.cancel())
    if tournament.status is not Status.PLAYING:
        return
    draw.advance(tournament)
    if draw.owes_round(tournament):
        draw.admit(tournament)
    elif draw.is_played_out(tournament):
        await tx.finish()
    elif tournament.is_evening and tournament.all_decided:
        await evening.wait_for_host(tx)
