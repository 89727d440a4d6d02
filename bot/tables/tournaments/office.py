"""The one road by which a tournament is changed, and its pool."""

from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from copy import deepcopy
from dataclasses import dataclass

from bot.tables import stakes
from bot.tables.clocks import DAY
from bot.tables.house import House
from bot.tables.session import Person
from bot.tables.tournaments import draw, places
from data import ledger, preferences, results, tables, tournaments
from data.database import Db
from data.ledger import HOUSE, Account, Ledger, Overdrawn, Reason
from data.tables import Status
from data.tournaments import Pairing, Tournament, Verdict
from games.core import Refusal

SIGN_UP = 7 * DAY


@dataclass
class Desk:
    """A tournament within the transaction that will store it."""

    tournament: Tournament
    db: Db
    now: float

    async def collect(self, person: Person, amount: int) -> None:
        if amount:
            guild_id = self.tournament.guild_id
            book = Ledger(self.db, guild_id, self.now)
            server = await preferences.load_server(self.db, guild_id)
            await stakes.spendable(
                book, server, person.id, person.name, amount, against_house=False
            )
            await self.pay([(person.id, -amount)])

    async def pay(self, amounts: list[tuple[int | None, int]], *, won: bool = False) -> None:
        """From the pool to members. What was an erased member's goes to the house."""
        tournament = self.tournament
        moved: Counter[Account] = Counter()
        for user_id, amount in amounts:
            moved[HOUSE if user_id is None else ledger.wallet(user_id)] += amount
            moved[ledger.pool(tournament.id)] -= amount
        book = Ledger(self.db, tournament.guild_id, self.now)
        try:
            contest = None if won else tournament.id
            await book.transfer(Reason.TOURNAMENT, moved, tournament.game, contest)
        except Overdrawn as error:
            if error.account.kind != "wallet":
                raise
            raise Refusal("tables.just_spent") from error

    async def cancel(self) -> None:
        """Everyone gets back what they put in."""
        tournament = self.tournament
        if tournament.running:
            tournament.status = Status.CANCELLED
            fees = [(entrant.user_id, tournament.fee) for entrant in tournament.entrants]
            await self.pay([*fees, (tournament.organiser_id, tournament.donation)])


async def find(db: Db, key: str, *, lock: bool = False) -> Tournament:
    tournament = await tournaments.load(db, key, lock=lock)
    if tournament is None:
        raise Refusal("tournament.unknown")
    return tournament


@asynccontextmanager
async def changing(house: House, key: str) -> AsyncIterator[Desk]:
    """One transaction. The block sees every result that is in, and all that follows is done."""
    async with house.writing() as db:
        before = await find(db, key, lock=True)
        desk = Desk(deepcopy(before), db, house.clock())
        await _catch_up(desk)
        yield desk
        await _catch_up(desk)
        if desk.tournament != before:
            await tournaments.save(db, desk.tournament, desk.now)


async def refresh(house: House, key: str) -> Tournament:
    async with changing(house, key) as desk:
        return desk.tournament


async def cancel(house: House, key: str) -> None:
    async with changing(house, key) as desk:
        await desk.cancel()


def sign_up_ends(tournament: Tournament) -> float | None:
    return tournament.opened_at + SIGN_UP if tournament.status is Status.LOBBY else None


async def _catch_up(desk: Desk) -> None:
    tournament = desk.tournament
    if (end := sign_up_ends(tournament)) and end <= desk.now:
        await desk.cancel()
    if tournament.status is not Status.PLAYING:
        return
    for pairing in tournament.pairings:
        if pairing.open:
            await _read_result(desk, pairing)
    draw.advance(tournament)
    if all(pairing.verdict for pairing in tournament.pairings):
        await _finish(desk)


async def _read_result(desk: Desk, pairing: Pairing) -> None:
    table = await tables.load(desk.db, pairing.table) if pairing.table else None
    if table is None or table.running:
        return
    entrants, seated = desk.tournament.entrants, draw.seating(pairing)
    by_seat, pairing.table = await results.of_table(desk.db, table.id), None
    if len(table.players) < len(seated):  # someone did not come
        for number in seated:
            came = any(player.user_id == entrants[number].user_id for player in table.players)
            entrants[number].withdrawn |= not came
    elif not by_seat or by_seat[0].closed_early:
        pairing.voids += 1
    elif by_seat[0].rank == by_seat[1].rank:
        pairing.draws += 1
    elif not any(entrants[number].withdrawn for number in seated):
        pairing.verdict, pairing.winner = Verdict.WON, seated[by_seat[1].rank < by_seat[0].rank]


async def _finish(desk: Desk) -> None:
    tournament = desk.tournament
    ranked = list(zip(tournament.entrants, places.places(tournament), strict=True))
    if not any(place == 1 and not entrant.withdrawn for entrant, place in ranked):
        await desk.cancel()
        return
    for (entrant, place), prize in zip(ranked, places.prizes(tournament), strict=True):
        entrant.place, entrant.prize = place, prize
    tournament.status = Status.OVER
    await desk.pay([(entrant.user_id, entrant.prize) for entrant in tournament.entrants], won=True)
