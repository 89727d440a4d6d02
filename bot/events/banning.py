"""What a ban does to a member's tournaments and evenings. They never lose a fee by it."""

from contextlib import suppress

from bot.club.moderation import Moderation
from bot.events import entry
from bot.events.store import TournamentStore
from bot.events.transaction import TournamentTransaction
from bot.tables.snapshot import Person
from data.models.moderation import Deed
from games.core import Refusal


async def ban(
    acting: Moderation, events: TournamentStore, member: Person, seconds: float, reason: str = ""
) -> tuple[float, int]:
    """Returns its end, and the number of events in which they still play.

    Each place is freed in a transaction of its own. So that a crash cannot leave a banned member
    seated, that is done before the ban is stored, and then again for a place taken meanwhile.
    """
    await acting.check_may_ban(member)
    await acting.unseat(member.id)
    await strike_off(events, acting.guild_id, member.id)
    until = await acting.ban(member, seconds, reason)
    return until, await strike_off(events, acting.guild_id, member.id)


async def strike_off(events: TournamentStore, guild_id: int, user_id: int) -> int:
    """From those in which they are not drawn yet. Returns how many others they still play in."""

    async def go(tx: TournamentTransaction) -> None:
        entrant = tx.tournament.entrant(user_id)
        if tx.tournament.running and entrant and entrant.side is None:
            await entry.withdraw(tx, user_id)

    theirs = [each for each in await events.running(guild_id) if entry.plays_on(each, user_id)]
    return sum([entry.plays_on(await events.change(each.id, go), user_id) for each in theirs])


async def disqualify(events: TournamentStore, guild_id: int, member: Person, by: Person) -> None:
    """They and their partner get their fees back at the end. Close their tables next."""

    async def go(tx: TournamentTransaction) -> None:
        tournament = tx.tournament
        with suppress(Refusal):  # they have no match left in it
            await entry.withdraw(tx, member.id)
            if (entrant := tournament.entrant(member.id)) and entrant.side is not None:
                for each in tournament.competitors()[entrant.side]:
                    each.checked_in = False
                for pairing in (each for each in tournament.pairings if entrant.side in each.sides):
                    pairing.table, pairing.came = None, []  # or they would be made to resign at it
            await tx.record(by, Deed.DISQUALIFY, member)

    for each in await events.running(guild_id):
        if entry.plays_on(each, member.id):
            await events.change(each.id, go)
