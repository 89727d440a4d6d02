"""A tournament within the transaction that will store it, and its pool."""

from collections import Counter
from dataclasses import dataclass

from bot.events import standings
from bot.tables import oversight
from bot.tables.snapshot import Person
from bot.tables.stakes import escrow
from data.club import ledger
from data.club.ledger import HOUSE, Account, Ledger, Reason
from data.engine.transaction import Db
from data.members import settings
from data.models.events import Tournament
from data.models.moderation import Deed
from data.models.tables import Status


@dataclass
class TournamentTransaction:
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

    async def finish(self) -> None:
        """Pay the prizes; or with no winner, call it off."""
        tournament = self.tournament
        if (returned := standings.settle(tournament)) is None:
            await self.cancel()
            return
        tournament.status, entrants = Status.OVER, tournament.entrants
        # They may never have agreed to the hour at which it started.
        fees = [(entrant.user_id, tournament.fee) for entrant in entrants if entrant.never_came]
        await self.pay([*fees, (tournament.organiser_id, returned)])
        await self.pay([(entrant.user_id, entrant.prize) for entrant in entrants], won=True)

    async def record(self, by: Person, deed: Deed, member: Person | None = None) -> None:
        """In the moderators' record."""
        tournament = self.tournament
        game = "" if tournament.is_evening else tournament.game
        await oversight.record(self.db, tournament.guild_id, self.now, by, deed, member, game=game)
