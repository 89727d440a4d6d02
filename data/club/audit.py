"""The proof that no jeton was made or lost."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from sqlalchemy import Select, exists, func, literal, select

from data.engine.transaction import Db
from data.models.tables import RUNNING
from data.schema import accounts, entrants, entries, tables, tournaments, transfers


class Audit(NamedTuple):
    accounts: int
    transfers: int
    faults: list[str]


async def audit(db: Db) -> Audit:
    faults = [
        wording.format(*row)
        for wording, query in _checks()
        for row in sorted(await db.execute(query))  # the same order on either database
    ]
    counts = [await db.scalar(select(func.count()).select_from(t)) for t in (accounts, transfers)]
    return Audit(counts[0] or 0, counts[1] or 0, faults)


def _checks() -> Iterator[tuple[str, Select[*tuple[Any, ...]]]]:
    """The wording of each kind of fault, and the query whose rows fill it in."""
    for what, key, amount in (
        ("transfer {}: its entries", entries.c.transfer_id, entries.c.amount),
        ("server {}: its balances", accounts.c.guild_id, accounts.c.balance),
    ):
        sums = select(key, func.sum(amount)).group_by(key)
        yield what + " sum to {}, not 0", sums.having(func.sum(amount) != 0)

    its = entries.c.account_id == accounts.c.id
    total = select(func.coalesce(func.sum(entries.c.amount), 0)).where(its).scalar_subquery()
    query = select(*accounts.c["id", "kind", "owner", "guild_id", "balance"], total)
    wording = "account {} ({} {} of server {}): its balance is {}, but its entries sum to {}"
    yield wording, query.where(accounts.c.balance != total)

    running = exists().where(tables.c.id == accounts.c.owner, tables.c.status.in_(RUNNING))
    query = select(*accounts.c["id", "owner", "balance"]).filter_by(kind="escrow")
    wording = "account {}: table {} is finished, but its escrow holds {}"
    yield wording, query.where(accounts.c.balance != 0, ~running)

    # A running tournament's escrow holds its fees and its donation; any other's, nothing.
    entered = select(func.count()).where(entrants.c.tournament_id == tournaments.c.id)
    pool = tournaments.c.donation + tournaments.c.fee * entered.scalar_subquery()
    owed = select(tournaments.c.id, literal(0), pool).where(tournaments.c.status.in_(RUNNING))
    held = select(accounts.c.owner, accounts.c.balance, literal(0)).filter_by(kind="pool")
    owner, holds, owes = held.union_all(owed).subquery().c
    query = select(owner, func.sum(holds), func.sum(owes)).group_by(owner)
    yield "tournament {}: its escrow holds {}, not {}", query.having(func.sum(holds - owes) != 0)
