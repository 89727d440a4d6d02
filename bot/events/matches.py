"""The tables at which an event's matches are played."""

from functools import partial

from bot.core import limits
from bot.events import draw
from bot.events.formats import FORMATS
from bot.events.store import find
from bot.tables import opening
from bot.tables.actions import requests
from bot.tables.lobby import seating
from bot.tables.store import TableStore
from data.engine.transaction import Db
from data.events import tournaments
from data.models.events import Tournament
from data.models.tables import Place, Player, TableKind, TableSetup
from data.tables import tables
from games.core import Refusal


def to_open(tournament: Tournament) -> list[int]:
    """The matches that are owed a table."""
    pairings = enumerate(tournament.pairings if tournament.running else ())
    return [number for number, pairing in pairings if pairing.open and pairing.table is None]


async def with_room(db: Db, tournament: Tournament, most: int) -> list[int]:
    """The first of `to_open` that the limits on tables allow.

    Neither a server nor a member is refused their first: its end is what lets the next one in.
    """
    owed = to_open(tournament)
    if not owed or FORMATS[tournament.format].at_once(tournament) == 1:
        return owed[:most]
    competitors, held = tournament.competitors(), {}
    found: list[int] = []
    busy = {side for each in tournament.pairings if each.table for side in each.present}
    free = limits.TABLES_A_SERVER - len(await tables.of_club(db, tournament.guild_id))
    for number in owed:
        if len(found) >= min(most, max(free, not busy)):
            break
        sides = tournament.pairings[number].present
        members = [(side, each.user_id or 0) for side in sides for each in competitors[side]]
        for _, user_id in members:
            if user_id not in held:
                held[user_id] = len(await tables.of_member(db, user_id))
        if all(side not in busy or held[n] < limits.TABLES_A_MEMBER for side, n in members):
            found.append(number)
            busy.update(sides)
            held.update({user_id: held[user_id] + 1 for _, user_id in members})
    return found


async def open_table(store: TableStore, known: Tournament, number: int, thread_id: int) -> None:
    """Open the match's next game as a lobby, so that no clock runs before all have come.

    If it is for those who came while others did not, it starts at once, with robots.
    """
    seats = draw.seating(known, known.pairings[number])
    setup = TableSetup(known.options, known.pace, len(seats), counters=True, seats_drawn=True)
    setup.rated = not known.is_evening
    place = Place(known.guild_id, thread_id, known.channel_id)
    table = opening.new_table(known.game, place, known.language, setup, store.storage.clock())
    table.kind = TableKind.EVENING if known.is_evening else TableKind.MATCH
    table.event_id = known.id
    async with store.opening(table) as tx:
        tournament = await find(tx.db, known.id, lock=True)
        pairing = tournament.pairings[number]
        if not tournament.running or pairing != known.pairings[number]:
            raise Refusal("tournament.moved_on")
        if await tables.in_channel(tx.db, thread_id):
            raise opening.NeedsRoom(None)
        for _, each in seats:
            if each is None:
                table.players.append(seating.new_robot(tx))
            else:
                awaited = each.side not in pairing.came
                table.players.append(
                    Player(each.user_id, each.name, each.language, invited=awaited)
                )
        await seating.start_if_full(tx)
        pairing.table, pairing.remind_at = table.id, tx.now + tx.lobby_time / 2
        await tournaments.save(tx.db, tournament, tx.now)


async def clear_tables(store: TableStore, tournament: Tournament) -> None:
    """End the games of those who have withdrawn, and all of them once the event is over."""
    competitors = tournament.competitors()
    for pairing in tournament.pairings:
        if pairing.table and not tournament.running:
            await store.close_early(pairing.table)
        seated = (side for side in pairing.present if side not in pairing.absent)
        for entrant in (each for side in seated for each in competitors[side]):
            if pairing.table and entrant.withdrawn and entrant.user_id:
                leave = partial(requests.leave, user_id=entrant.user_id)
                await store.change_each([pairing.table], leave)
