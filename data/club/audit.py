"""The proof that no jeton was made or lost."""

from dataclasses import dataclass

from sqlalchemy import Column, exists, func, select

from data.engine.database import Db
from data.models.tables import RUNNING
from data.schema import accounts, entrants, entries, tables, tournaments, transfers


@dataclass(frozen=True)
class Audit:
    accounts: int
    transfers: int
    faults: list[str]


async def audit(db: Db) -> Audit:
    faults = [
        *await _unbalanced(db, entries.c.transfer_id, entries.c.amount, "transfer {}: its entries"),
        *await _unbalanced(db, accounts.c.guild_id, accounts.c.balance, "server {}: its balances"),
        *await _wrong_balances(db),
        *await _stranded_escrows(db),
        *await _wrong_pools(db),
    ]
    counts = [await db.scalar(select(func.count()).select_from(t)) for t in (accounts, transfers)]
    return Audit(counts[0] or 0, counts[1] or 0, faults)


async def _unbalanced(db: Db, key: Column[int], amount: Column[int], fault: str) -> list[str]:
    total = func.sum(amount)
    rows = await db.execute(select(key, total).group_by(key).having(total != 0))
    return [f"{fault.format(each)} sum to {found}, not 0" for each, found in rows]


async def _wrong_balances(db: Db) -> list[str]:
    total = (
        select(func.coalesce(func.sum(entries.c.amount), 0))
        .where(entries.c.account_id == accounts.c.id)
        .scalar_subquery()
    )
    query = select(accounts, total.label("total")).where(accounts.c.balance != total)
    return [
        f"account {row.id} ({row.kind} {row.owner} of server {row.guild_id}): "
        f"its balance is {row.balance}, but its entries sum to {row.total}"
        for row in await db.execute(query)
    ]


async def _stranded_escrows(db: Db) -> list[str]:
    running = exists().where(tables.c.id == accounts.c.owner, tables.c.status.in_(RUNNING))
    query = select(accounts).where(accounts.c.kind == "escrow", accounts.c.balance != 0, ~running)
    return [
        f"account {row.id}: table {row.owner} is finished, but its escrow holds {row.balance}"
        for row in await db.execute(query)
    ]


async def _wrong_pools(db: Db) -> list[str]:
    """A running tournament's escrow holds its fees and its donation; any other's, nothing."""
    entered = select(func.count()).where(entrants.c.tournament_id == tournaments.c.id)
    pool = tournaments.c.donation + tournaments.c.fee * entered.scalar_subquery()
    running = select(tournaments.c.id, pool).where(tournaments.c.status.in_(RUNNING))
    funded = select(accounts.c.owner, accounts.c.balance).where(
        accounts.c.kind == "pool", accounts.c.balance != 0
    )
    owed = {key: int(amount) for key, amount in await db.execute(running)}
    held = {key: int(amount) for key, amount in await db.execute(funded)}
    return [
        f"tournament {key}: its escrow holds {held.get(key, 0)}, not {owed.get(key, 0)}"
        for key in sorted({*owed, *held})
        if owed.get(key, 0) != held.get(key, 0)
    ]
