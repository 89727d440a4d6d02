"""The double-entry ledger of jetons. Each server has its own, and every transfer sums to zero."""

from collections.abc import Mapping
from enum import StrEnum
from secrets import token_hex
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Select, func, insert, select, update

from data.engine import database
from data.engine.database import insert_into
from data.engine.transaction import Db
from data.members import aliases
from data.models.club import WalletLine
from data.models.days import Day
from data.schema import accounts, entries, transfers


class Account(NamedTuple):
    kind: str
    owner: str = ""


HOUSE = Account("house")
ISSUER = Account("issuer")


def wallet(user_id: int) -> Account:
    return Account("wallet", str(user_id))


def escrow(table_id: str) -> Account:
    return Account("escrow", table_id)


def pool(tournament_id: str) -> Account:
    return Account("pool", tournament_id)


class Reason(StrEnum):
    START = "start"
    DAILY = "daily"
    GRANT = "grant"
    GIFT = "gift"
    ERASURE = "erasure"
    TABLE = "table"  # stakes, buy-ins and pay-outs
    TOURNAMENT = "tournament"  # fees, donations, prizes and refunds
    TITLE = "title"  # bought, or paid back


class Overdrawn(Exception):
    """An account does not hold what was to be taken from it. The transaction must be undone."""

    def __init__(self, account: Account) -> None:
        super().__init__(account.kind)
        self.account = account


class Ledger:
    """One server's accounts, within the caller's transaction.

    One transaction at a time changes them. Locks on single accounts would deadlock, since a
    wallet is often checked before it is known what other accounts it will pay.
    """

    def __init__(self, db: Db, guild_id: int, now: float) -> None:
        self._db = db
        self._guild_id = guild_id
        self.now = now
        self._locked = False

    async def open_wallet(self, user_id: int, starting: int) -> int:
        """The member's balance. The first call makes the wallet, with its starting jetons."""
        account = wallet(user_id)
        if (balance := await self.balance(account)) is not None:
            return balance
        if await self._create(account):
            await self.transfer(Reason.START, {ISSUER: -starting, account: starting})
        return await self.balance(account) or 0

    async def close_wallet(self, user_id: int, alias: str, today: float) -> None:
        """Give its jetons to the house, and its past to an account that names nobody.

        What caps and daily jetons go by stays under `alias`, for the member to take up again.
        """
        account = wallet(user_id)
        held = await self.balance(account, lock=True) or 0
        await self.transfer(Reason.ERASURE, {account: -held, HOUSE: held})
        kept = update(accounts).where(self._is(account)).values(owner=alias)
        key = (await self._db.execute(kept.returning(accounts.c.id))).scalar_one()
        nobody = await self._add(Account(account.kind, f"nobody/{token_hex(8)}"), 0)
        past = (entries.c.account_id == key) & (entries.c.at < today)
        carried = int(await self._db.scalar(select(func.sum(entries.c.amount)).where(past)) or 0)
        await self._db.execute(update(entries).where(past).values(account_id=nobody))
        if carried:
            await self._write(Reason.ERASURE, {key: carried, nobody: -carried})

    async def balance(self, account: Account, *, lock: bool = False) -> int | None:
        if lock:
            await self._lock()
        return (await self._db.scalars(select(accounts.c.balance).where(self._is(account)))).first()

    async def transfer(
        self,
        reason: Reason,
        amounts: Mapping[Account, int],
        game: str | None = None,
        contest: str | None = None,
    ) -> None:
        """`contest` names where members put this up against each other, or get it back unplayed."""
        if sum(amounts.values()):
            raise ValueError("a transfer must sum to zero")
        moved = {await self._add(each, n): n for each, n in sorted(amounts.items()) if n}
        if moved:
            await self._write(reason, moved, game=game, contest=contest)

    async def mark_daily(self, user_id: int, day: int) -> bool:
        """Note that the member claims this day's jetons. False if they already have."""
        await self._lock()
        # A later day was claimed while the host's clock was ahead.
        unclaimed = accounts.c.daily_on.is_distinct_from(day)
        claim = update(accounts).where(self._is(wallet(user_id)), unclaimed).values(daily_on=day)
        return await self._db.scalar(claim.returning(accounts.c.id)) is not None

    async def lost_on(self, user_id: int, day: Day) -> int:
        """Net, at tables and in tournaments. What is still on a table counts as lost."""
        played = transfers.c.reason.in_((Reason.TABLE, Reason.TOURNAMENT))
        return -int(await self._db.scalar(self._days_sum(user_id, day).where(played)) or 0)

    async def given_on(self, user_id: int, day: Day) -> int:
        """Gifts, and what the member has put up against others and not had back unplayed."""
        gift = (transfers.c.reason == Reason.GIFT) & (entries.c.amount < 0)
        query = self._days_sum(user_id, day).where(gift | transfers.c.contest.is_not(None))
        sums = await self._db.scalars(query.group_by(transfers.c.contest))
        return sum(max(0, -int(each)) for each in sums)

    async def history(self, user_id: int, most: int, skip: int = 0) -> list[WalletLine]:
        """A wallet's transfers, latest first."""
        sides, others = entries.alias(), accounts.alias()
        other = (
            select(func.min(others.c.owner))
            .join_from(sides, others, sides.c.account_id == others.c.id)
            .where(sides.c.transfer_id == transfers.c.id, others.c.id != accounts.c.id)
            .where(transfers.c.reason == Reason.GIFT)
            .scalar_subquery()
        )
        query = (
            select(entries.c.at, entries.c.amount, transfers.c.reason, transfers.c.game, other)
            .select_from(entries.join(accounts).join(transfers))
            .where(self._is(wallet(user_id)))
            .order_by(entries.c.at.desc(), entries.c.transfer_id.desc())
        )
        return [WalletLine(*row) for row in await self._db.execute(query.limit(most).offset(skip))]

    async def paid_into(self, account: Account) -> dict[Account, int]:
        """What each other account has put into this one, less what it has had back."""
        sides, others = entries.alias(), accounts.alias()
        query = (
            select(others.c.kind, others.c.owner, func.sum(sides.c.amount))
            .select_from(entries.join(accounts))
            .join(sides, sides.c.transfer_id == entries.c.transfer_id)
            .join(others, others.c.id == sides.c.account_id)
            .where(self._is(account), others.c.id != accounts.c.id)
            .group_by(others.c.kind, others.c.owner)
        )
        rows = await self._db.execute(query)
        return {Account(kind, owner): -int(amount) for kind, owner, amount in rows}

    def _days_sum(self, user_id: int, day: Day) -> Select[Any]:
        """The day has an end, for what was written while the host's clock was ahead."""
        return (
            select(func.sum(entries.c.amount))
            .select_from(entries.join(accounts).join(transfers))
            .where(self._is(wallet(user_id)))
            .where(entries.c.at >= day.start, entries.c.at < day.end)
        )

    async def _write(self, reason: Reason, moved: Mapping[int, int], **about: str | None) -> None:
        heading = {"guild_id": self._guild_id, "reason": reason, "at": self.now, **about}
        transfer_id = await self._db.scalar(insert(transfers).returning(transfers.c.id), heading)
        rows = [
            {"transfer_id": transfer_id, "account_id": key, "amount": amount, "at": self.now}
            for key, amount in moved.items()
        ]
        await self._db.execute(insert(entries), rows)

    async def _add(self, account: Account, amount: int) -> int:
        await self._lock()
        change = update(accounts).where(self._is(account))
        if account not in (HOUSE, ISSUER):
            change = change.where(accounts.c.balance + amount >= 0)
        paid = change.values(balance=accounts.c.balance + amount).returning(accounts.c.id)
        key: int | None = await self._db.scalar(paid)
        if key is None:
            await self._create(account)
            key = await self._db.scalar(paid)
        if key is None:
            raise Overdrawn(account)
        return key

    async def _create(self, account: Account) -> bool:
        """False if it is not new: a wallet that its member erased is only taken up again."""
        await self._lock()
        member = account.kind == "wallet" and account.owner.isdigit()
        if member and (alias := await aliases.find(self._db, int(account.owner))):
            back = update(accounts).where(self._is(account._replace(owner=alias)))
            await self._db.execute(back.values(owner=account.owner))
        row = {"guild_id": self._guild_id, **account._asdict(), "balance": 0}
        new = insert_into(self._db, accounts).values(row).on_conflict_do_nothing()
        return await self._db.scalar(new.returning(accounts.c.id)) is not None

    async def _lock(self) -> None:
        if not self._locked:
            await database.lock(self._db, f"ledger/{self._guild_id}")
            self._locked = True

    def _is(self, account: Account) -> ColumnElement[bool]:
        named = (accounts.c.kind == account.kind) & (accounts.c.owner == account.owner)
        return (accounts.c.guild_id == self._guild_id) & named
