"""The one road by which a tournament is changed, and its pool."""

from collections import Counter
from collections.abc import Awaitable, Callable
from copy import deepcopy
from dataclasses import dataclass

from bot.core.calendar import DAY
from bot.core.storage import Storage
from bot.events import draw, standings
from bot.events.schedule import EventStore
from bot.tables.snapshot import Person, TableTransaction
from bot.tables.stakes import escrow
from data import schema
from data.club import ledger
from data.club.ledger import HOUSE, Account, Ledger, Reason
from data.engine.database import Db
from data.events import schedule, tournaments
from data.members import settings
from data.models.events import Pairing, Tournament, Verdict
from data.models.posts import Post, Slot
from data.models.tables import Status, TableKind
from data.tables import results, tables
from games.core import Refusal

SIGN_UP = 7 * DAY


@dataclass
class TournamentTransaction:
    """A tournament within the transaction that will store it."""

    tournament: Tournament
    db: Db
    now: float

    @property
    def _book(self) -> Ledger:
        return Ledger(self.db, self.tournament.guild_id, self.now)

    async def collect(self, person: Person, amount: int) -> None:
        if amount:
            server = await settings.load_server(self.db, self.tournament.guild_id)
            await escrow.spendable(self._book, server, person.id, person.name, amount)
            await self.pay([(person.id, -amount)])

    async def pay(self, amounts: list[tuple[int | None, int]], *, won: bool = False) -> None:
        """From the pool to members. What was an erased member's goes to the house."""
        tournament = self.tournament
        moved: Counter[Account] = Counter()
        for user_id, amount in amounts:
            moved[HOUSE if user_id is None else ledger.wallet(user_id)] += amount
            moved[ledger.pool(tournament.id)] -= amount
        contest = None if won else tournament.id
        with escrow.refusing_overdrafts():
            await self._book.transfer(Reason.TOURNAMENT, moved, tournament.game, contest)

    async def cancel(self) -> None:
        """Everyone gets back what they put in."""
        tournament = self.tournament
        if tournament.running:
            tournament.status = Status.CANCELLED
            fees = [(entrant.user_id, tournament.fee) for entrant in tournament.entrants]
            await self.pay([*fees, (tournament.organiser_id, tournament.donation)])


class TournamentStore(EventStore):
    def __init__(self, storage: Storage) -> None:
        super().__init__(storage, schema.tournaments, schema.tournament_posts)

    async def read(self, key: str) -> Tournament:
        return await self.storage.read(find, key)

    async def running(self, guild_id: int, channel_id: int | None = None) -> list[Tournament]:
        async with self.storage.reading() as db:
            keys = await tournaments.running(db, guild_id=guild_id, channel_id=channel_id)
            return [await find(db, key) for key in keys]

    async def change(
        self, key: str, action: Callable[[TournamentTransaction], Awaitable[None]] | None = None
    ) -> Tournament:
        """One transaction. The action sees every result so far, and all that follows is done."""
        async with self.storage.writing() as db:
            before = await find(db, key, lock=True)
            tx = TournamentTransaction(deepcopy(before), db, self.storage.clock())
            await _catch_up(tx)
            if action:
                await action(tx)
                await _catch_up(tx)
            if tx.tournament != before:
                await tournaments.save(db, tx.tournament, tx.now)
        return tx.tournament

    async def cancel(self, key: str) -> Tournament:
        return await self.change(key, TournamentTransaction.cancel)

    async def report(
        self, tournament: Tournament, shown: dict[Slot, Post], wait: float | None, *, done: bool
    ) -> None:
        """End a round of showing. If it failed, `wait` is the seconds that Discord asked for."""
        key = tournament.id
        for slot, post in shown.items():
            await self.save_post(key, slot, post)
        if wait is None and done:
            await self.rest(key, tournament.version, sign_up_ends(tournament))
        elif wait is not None and not await self.retry(key, wait):
            await self.report(await self.cancel(key), {}, None, done=True)


async def wake(tx: TableTransaction) -> None:
    """It subscribes to the end of every table. The tournament reads the result at the next tick."""
    if tx.table.kind == TableKind.MATCH and tx.table.event_id:
        await schedule.wake(tx.db, schema.tournaments, tx.table.event_id, tx.now)


async def find(db: Db, key: str, *, lock: bool = False) -> Tournament:
    if (tournament := await tournaments.load(db, key, lock=lock)) is None:
        raise Refusal("tournament.unknown")
    return tournament


def sign_up_ends(tournament: Tournament) -> float | None:
    return tournament.opened_at + SIGN_UP if tournament.status is Status.LOBBY else None


async def _catch_up(tx: TournamentTransaction) -> None:
    tournament = tx.tournament
    if (end := sign_up_ends(tournament)) and end <= tx.now:
        await tx.cancel()
    if tournament.status is not Status.PLAYING:
        return
    for pairing in tournament.pairings:
        if pairing.open:
            await _read_result(tx, pairing)
    draw.advance(tournament)
    if all(pairing.verdict for pairing in tournament.pairings):
        await _finish(tx)


async def _read_result(tx: TournamentTransaction, pairing: Pairing) -> None:
    table = await tables.load(tx.db, pairing.table) if pairing.table else None
    if table is None:
        return
    entrants, seated = tx.tournament.entrants, draw.seating(pairing)
    came = {player.user_id: not player.invited for player in table.players}
    for number in seated:
        entrants[number].checked_in |= came.get(entrants[number].user_id, False)
    if table.running:
        return
    by_seat, pairing.table = await results.of_table(tx.db, table.id), None
    if len(table.players) < len(seated):  # someone did not come
        for number in seated:
            entrants[number].withdrawn |= entrants[number].user_id not in came
    elif not by_seat or by_seat[0].closed_early:
        pairing.voids += 1
    elif by_seat[0].rank == by_seat[1].rank:
        pairing.draws += 1
    elif not any(entrants[number].withdrawn for number in seated):
        pairing.verdict, pairing.winner = Verdict.WON, seated[by_seat[1].rank < by_seat[0].rank]


async def _finish(tx: TournamentTransaction) -> None:
    tournament = tx.tournament
    ranked = list(zip(tournament.entrants, standings.places(tournament), strict=True))
    if not any(place == 1 and not entrant.withdrawn for entrant, place in ranked):
        await tx.cancel()
        return
    for (entrant, place), prize in zip(ranked, standings.prizes(tournament), strict=True):
        entrant.place, entrant.prize = place, prize
    tournament.status = Status.OVER
    # They may never have agreed to the hour at which it started.
    absent = [entrant for entrant in tournament.entrants if entrant.never_came]
    await tx.pay([(entrant.user_id, tournament.fee) for entrant in absent])
    await tx.pay([(entrant.user_id, entrant.prize) for entrant in tournament.entrants], won=True)
