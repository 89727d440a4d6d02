"""An entrant's deals: a private table for each, one after the other, and its score."""

import hmac
from dataclasses import replace

from bot.core import limits
from bot.events.duplicates.standings import form_of
from bot.events.duplicates.store import find
from bot.tables import opening
from bot.tables.lobby import seating, start
from bot.tables.snapshot import Person, TableSnapshot, TableTransaction
from bot.tables.store import TableStore
from data import schema
from data.events import duplicates, schedule
from data.members import rations
from data.models.events import Duplicate
from data.models.tables import Place, Table, TableKind, TableSetup, Transport
from data.tables import tables
from games.core import Refusal

SEAT = 0  # the entrant's
LEVEL = 2  # the robots': level 3 would keep everyone waiting


class NothingToPlay(Refusal):
    """The member has played every deal, or the duplicate has closed."""

    def __init__(self) -> None:
        super().__init__("duplicate.nothing_to_play")


async def play(store: TableStore, key: str, place: Place, person: Person) -> TableSnapshot:
    """The deal that the member is at, begun now if they are between two."""
    table = _new_table(await store.storage.read(find, key), place, person, store.storage.clock())
    try:
        async with store.opening(table) as tx:
            duplicate = await find(tx.db, key, lock=True)
            table.deal = await _next_deal(tx, duplicate, person)
            table.seed = _seed(duplicate, table.deal)
            while len(table.players) < duplicate.players:
                table.players.append(seating.new_robot(tx))
            await tables.save(tx.db, table, None, tx.now)  # for the attempt to refer to
            await duplicates.add_attempt(tx.db, key, person.id, table.deal, table.id)
            tx.before = TableSnapshot(table.copy())
            await start.start(tx, duplicate.revision)
    except opening.Taken as taken:
        return await store.read(taken.table_id)
    return tx


async def score(tx: TableTransaction) -> None:
    """It subscribes to the end of every table."""
    table = tx.table
    if not (tx.policy.sealed and table.event_id):
        return
    in_time = table.sealed(tx.now)  # afterwards the seed is out
    await duplicates.end_attempt(tx.db, table.id, worth(tx) if in_time else None, tx.now)
    if table.deal == table.deals and (await find(tx.db, table.event_id)).private:
        await schedule.wake(tx.db, schema.duplicates, table.event_id, tx.now)  # it may close


def worth(snapshot: TableSnapshot) -> int | None:
    """None for a deal given up, which must not freeze a lead."""
    outcome, form = snapshot.match.outcome if snapshot.started else None, form_of(snapshot.game)
    if outcome is None or outcome.closed_early or snapshot.match.absent:
        return None
    if outcome.lost and form.low:  # the moves of an unsolved puzzle are no score
        return None
    teams = snapshot.game.teams(snapshot.match.players, snapshot.options)
    partners = [seat for team in teams if SEAT in team for seat in team if seat != SEAT]
    return form.score(outcome, [SEAT, *partners])


def _new_table(duplicate: Duplicate, place: Place, person: Person, now: float) -> Table:
    """Unrated, with counters, and at a pace at which robots make no pause."""
    setup = TableSetup(duplicate.options, "free", counters=True, rated=False, level=LEVEL)
    setup.seats_drawn = True
    if place.guild_id is None:  # an attempt that is taken up in a DM stays its server's
        place = Place(duplicate.guild_id, duplicate.channel_id or 0)
    table = opening.new_table(duplicate.game, place, duplicate.language, setup, now)
    table.kind = TableKind.DAILY if duplicate.daily else TableKind.DUPLICATE
    table.event_id, table.deals = duplicate.id, duplicate.deals
    table.sealed_until = duplicate.closes_at
    table.displays = (replace(table.displays[0], reader=person.id, transport=Transport.TOKENS),)
    table.opener_id, table.players = person.id, [person.as_player()]
    return table


async def _next_deal(tx: TableTransaction, duplicate: Duplicate, person: Person) -> int:
    made = await duplicates.attempts_at(tx.db, duplicate.id, person.id)
    if tx.now >= duplicate.closes_at:
        raise NothingToPlay
    if made and made[-1].ended_at is None:
        raise opening.Taken(made[-1].table_id)
    if len(made) == duplicate.deals:
        raise NothingToPlay
    if await duplicates.is_barred(tx.db, duplicate, person.id, tx.now):
        raise Refusal("duplicate.one_attempt")
    if not duplicate.admits(person.id):
        raise Refusal("duplicate.between_two")
    most = limits.ENTRANTS_A_DUPLICATE
    if not made and await duplicates.count_entrants(tx.db, duplicate.id) >= most:
        raise Refusal("duplicate.full", most=most)
    await seating.check_free(tx, person)
    if duplicate.opener_id and person.id == duplicate.guest_id:
        await rations.restore(tx.db, duplicate.opener_id, person.id)
    return len(made) + 1


def _seed(duplicate: Duplicate, deal: int) -> str:
    if duplicate.deals == 1:
        return duplicate.seed
    return hmac.new(duplicate.seed.encode(), f"deal/{deal}".encode(), "sha256").hexdigest()
