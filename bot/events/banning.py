"""What a ban does to a member's tournaments. They never lose a fee by it."""

from contextlib import suppress

from bot.events import entry
from bot.events.store import TournamentStore, TournamentTransaction
from bot.tables import oversight
from bot.tables.snapshot import Person
from data.models.moderation import Deed
from data.models.tables import Status
from games.core import Refusal


async def strike_off(events: TournamentStore, guild_id: int, user_id: int) -> int:
    """From those that have not begun. Returns how many others they still have a match in."""

    async def go(tx: TournamentTransaction) -> None:
        if tx.tournament.status is Status.LOBBY and tx.tournament.number_of(user_id) is not None:
            await entry.withdraw(tx, user_id)

    theirs = [each for each in await events.running(guild_id) if entry.plays_on(each, user_id)]
    return sum([entry.plays_on(await events.change(each.id, go), user_id) for each in theirs])


async def disqualify(events: TournamentStore, guild_id: int, member: Person, by: Person) -> None:
    """Like one who never came, they get their fee back at the end. Close their tables next."""

    async def go(tx: TournamentTransaction) -> None:
        tournament = tx.tournament
        with suppress(Refusal):  # they have no match left in it
            await entry.withdraw(tx, member.id)
            if (number := tournament.number_of(member.id)) is not None:
                tournament.entrants[number].checked_in = False
                for pairing in (each for each in tournament.pairings if number in each.sides):
                    pairing.table = None  # or they would be made to resign at it
            deed, game = Deed.DISQUALIFY, tournament.game
            await oversight.record(tx.db, guild_id, tx.now, by, deed, member, game=game)

    for each in await events.running(guild_id):
        if entry.plays_on(each, member.id):
            await events.change(each.id, go)
