"""Wallets away from the tables: the daily jetons, gifts and grants."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.core import limits
from bot.core.storage import Storage
from bot.tables import oversight
from bot.tables.snapshot import Person
from data.club.ledger import ISSUER, Ledger, Overdrawn, Reason, wallet
from data.engine.transaction import Db
from data.members import settings
from data.models.club import WalletLine
from data.models.moderation import Deed
from data.models.settings import Server
from games.core import Refusal


class Wallets:
    """Those of one server. Each method is one transaction."""

    def __init__(self, storage: Storage, guild_id: int | None) -> None:
        if guild_id is None:
            raise Refusal("tables.no_wallet_in_dm")
        self._storage = storage
        self._guild_id = guild_id

    async def balance(self, user_id: int) -> int:
        async with self._books() as (book, server):
            return await book.open_wallet(user_id, server.starting)

    async def claim_daily(self, user_id: int) -> tuple[int, int]:
        """The jetons received, and the new balance."""
        async with self._books() as (book, server):
            if not server.daily:
                raise Refusal("tables.no_daily")
            balance = await book.open_wallet(user_id, server.starting)
            today = server.calendar.day_at(self._storage.clock())
            if not await book.mark_daily(user_id, today.number):
                raise Refusal("tables.daily_taken", when=str(int(today.end)))
            amounts = {ISSUER: -server.daily, wallet(user_id): server.daily}
            await book.transfer(Reason.DAILY, amounts)
            return server.daily, balance + server.daily

    async def give(self, giver: int, receiver: int, amount: int) -> int:
        """Returns the giver's new balance."""
        if giver == receiver:
            raise Refusal("tables.gift_to_self")
        async with self._books() as (book, server):
            await book.balance(wallet(giver), lock=True)  # which locks the receiver's too
            has = await book.open_wallet(giver, server.starting)
            _check_amount(amount, await book.open_wallet(receiver, server.starting))
            if amount > has:
                raise Refusal("tables.gift_too_big", amount=amount, has=has)
            if server.gift_cap is not None:
                today = server.calendar.day_at(self._storage.clock())
                room = max(0, server.gift_cap - await book.given_on(giver, today))
                if amount > room:
                    raise Refusal("tables.gift_cap", cap=server.gift_cap, room=room)
            await book.transfer(Reason.GIFT, {wallet(giver): -amount, wallet(receiver): amount})
            return has - amount

    async def grant(
        self,
        user_id: int,
        amount: int,
        *,
        take: bool = False,
        between: tuple[Person, Person] | None = None,
    ) -> int:
        """Make jetons, or take some back. Returns the new balance.

        It is recorded as `between` a moderator and the member.
        """
        async with self._storage.writing() as db:
            book, server = await self._open(db)
            balance = await book.open_wallet(user_id, server.starting)
            _check_amount(amount, 0 if take else balance)
            change = -amount if take else amount
            try:
                await book.transfer(Reason.GRANT, {ISSUER: -change, wallet(user_id): change})
            except Overdrawn as error:
                raise Refusal("tables.takes_too_much", has=balance) from error
            if between:
                by, member = between
                await oversight.record(
                    db, self._guild_id, book.now, by, Deed.GRANT, member, change=change
                )
            return balance + change

    async def history(self, user_id: int, most: int, skip: int = 0) -> list[WalletLine]:
        async with self._storage.reading() as db:
            return await Ledger(db, self._guild_id, 0).history(user_id, most, skip)

    @asynccontextmanager
    async def _books(self) -> AsyncIterator[tuple[Ledger, Server]]:
        async with self._storage.writing() as db:
            yield await self._open(db)

    async def _open(self, db: Db) -> tuple[Ledger, Server]:
        server = await settings.load_server(db, self._guild_id)
        return Ledger(db, self._guild_id, self._storage.clock()), server


def _check_amount(amount: int, receiver_has: int) -> None:
    if amount < 1:
        raise Refusal("tables.at_least_one")
    if receiver_has + amount > limits.MOST_JETONS:
        raise Refusal("tables.wallet_full", most=limits.MOST_JETONS)
