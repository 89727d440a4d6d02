"""The tables at which a tournament's matches are played."""

from functools import partial

from bot.events import draw
from bot.events.store import find
from bot.tables import opening
from bot.tables.actions import requests
from bot.tables.store import TableStore
from data.events import tournaments
from data.models.events import Tournament
from data.models.tables import Place, Player, TableKind, TableSetup
from data.tables import tables
from games.core import Refusal


def to_open(tournament: Tournament) -> list[int]:
    """The matches that are owed a table."""
    pairings = enumerate(tournament.pairings if tournament.running else ())
    return [number for number, pairing in pairings if pairing.open and pairing.table is None]


async def open_table(store: TableStore, known: Tournament, number: int, thread_id: int) -> None:
    """Open the match's next game as a lobby, so that no clock runs before both have come."""
    setup = TableSetup(known.options, known.pace, 2, counters=True, seats_drawn=True)
    place = Place(known.guild_id, thread_id, known.channel_id)
    table = opening.new_table(known.game, place, known.language, setup, store.storage.clock())
    table.kind, table.event_id = TableKind.MATCH, known.id
    async with store.opening(table) as tx:
        tournament = await find(tx.db, known.id, lock=True)
        pairing = tournament.pairings[number]
        if not tournament.running or pairing != known.pairings[number]:
            raise Refusal("tournament.moved_on")
        if await tables.in_channel(tx.db, thread_id):
            raise opening.NeedsRoom(None)
        entrants = [tournament.entrants[side] for side in draw.seating(pairing)]
        table.players = [Player(e.user_id, e.name, e.language, invited=True) for e in entrants]
        pairing.table = table.id
        await tournaments.save(tx.db, tournament, tx.now)


async def clear_tables(store: TableStore, tournament: Tournament) -> None:
    """End the games of those who have withdrawn, and all of them if it was called off."""
    for pairing in tournament.pairings:
        if pairing.table and not tournament.running:
            await store.close_early(pairing.table)
        for entrant in (tournament.entrants[side] for side in pairing.present):
            if pairing.table and entrant.withdrawn and entrant.user_id:
                leave = partial(requests.leave, user_id=entrant.user_id)
                await store.change_each([pairing.table], leave)
