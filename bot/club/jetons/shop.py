"""Titles, which are all that jetons buy: see `docs/club.md`."""

import unicodedata
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from secrets import token_hex
from typing import NamedTuple

from bot.club.rosters import RosterStore
from bot.core import limits
from bot.tables import oversight
from bot.tables.snapshot import Person
from data.club import titles
from data.club.ledger import ISSUER, Ledger, Reason, wallet
from data.engine.transaction import Db
from data.members import settings
from data.models.honours import Title
from data.models.moderation import Deed
from data.models.settings import Server
from games.core import Quoted, Refusal, fold

# In days of daily jetons: play only moves jetons about, so that is what a member earns on average.
PRICES = {
    "greenhorn": 2,
    "night_owl": 5,
    "daredevil": 10,
    "lucky_hand": 20,
    "sly_fox": 30,
    "pillar": 60,
    "old_guard": 90,
    "ace": 150,
    "eminence": 240,
    "legend": 365,
}


class Window(NamedTuple):
    """The shop as one member sees it."""

    titles: list[Title]  # the cheapest first
    owned: dict[str, bool]  # whether each is worn, by id
    balance: int

    def find(self, key: str) -> Title:
        if found := next((each for each in self.titles if each.id == key), None):
            return found
        raise Refusal("shop.withdrawn")


class Shop:
    """That of one server. What is paid goes back to the issuer, and reaches no member."""

    def __init__(self, rosters: RosterStore, guild_id: int | None) -> None:
        if guild_id is None:
            raise Refusal("tables.no_wallet_in_dm")
        self._rosters, self._storage, self._guild_id = rosters, rosters.storage, guild_id

    async def window(self, user_id: int) -> Window:
        async with self._storage.writing() as db:
            return await self._window(db, self._ledger(db), user_id)

    async def buy(self, user_id: int, key: str, price: int) -> None:
        """At the `price` that they saw, and once. They then wear it."""
        async with self._changing() as (db, book):
            seen = await self._window(db, book, user_id)
            title = seen.find(key)
            if key not in seen.owned:
                if title.price != price:
                    raise Refusal("shop.new_price", price=title.price)
                if seen.balance < price:
                    raise Refusal("shop.too_dear", price=price, has=seen.balance)
                await book.transfer(Reason.TITLE, {wallet(user_id): -price, ISSUER: price})
                await titles.add_purchase(db, self._guild_id, user_id, title)
            await titles.wear(db, self._guild_id, user_id, key)

    async def wear(self, user_id: int, key: str) -> None:
        """With no key, they take their title off."""
        async with self._rosters.changing(self._guild_id) as db:
            if key and key not in await titles.owned(db, self._guild_id, user_id):
                raise Refusal("shop.not_yours")
            await titles.wear(db, self._guild_id, user_id, key)

    async def own_titles(self) -> list[Title]:
        return await self._storage.read(titles.of_server, self._guild_id)

    async def add(self, by: Person, typed: str, price: int) -> Title:
        """One that is on sale under that name gets the new price, and keeps its words."""
        name = read_name(typed)
        if price > limits.MOST_JETONS:
            raise Refusal("admin.too_much", most=limits.MOST_JETONS)
        async with self._rosters.changing(self._guild_id) as db:
            own = await titles.of_server(db, self._guild_id)
            known = next((each for each in own if fold(each.name) == fold(name)), None)
            if not known and len(own) >= limits.TITLES_A_SERVER:
                raise Refusal("shop.full", most=limits.TITLES_A_SERVER)
            title = Title(*((known.id, known.name) if known else (token_hex(6), name)), price)
            await titles.save(db, self._guild_id, title)
            await self._record(db, by, Deed.TITLE, title=title.name, price=price)
        return title

    async def withdraw(self, by: Person, key: str) -> int:
        """Nobody wears it any more, and its buyers get back what they paid. Returns how many."""
        async with self._changing() as (db, book):
            title = Window(await titles.of_server(db, self._guild_id), {}, 0).find(key)
            paid = await titles.withdraw(db, self._guild_id, key)
            refunds = {wallet(user_id): amount for user_id, amount in paid.items()}
            await book.transfer(Reason.TITLE, refunds | {ISSUER: -sum(paid.values())})
            await self._record(db, by, Deed.UNTITLE, title=title.name, buyers=len(paid))
        return len(paid)

    @asynccontextmanager
    async def _changing(self) -> AsyncIterator[tuple[Db, Ledger]]:
        async with self._rosters.changing(self._guild_id) as db:
            book = self._ledger(db)
            await book.balance(ISSUER, lock=True)  # which locks every wallet
            yield db, book

    def _ledger(self, db: Db) -> Ledger:
        return Ledger(db, self._guild_id, self._storage.clock())

    async def _window(self, db: Db, book: Ledger, user_id: int) -> Window:
        server = await settings.load_server(db, self._guild_id)
        day = _days_jetons(server)
        usual = [Title(key, "", days * day) for key, days in PRICES.items()]
        on_sale = sorted([*usual, *await titles.of_server(db, server.id)], key=lambda t: t.price)
        balance = await book.open_wallet(user_id, server.starting)
        return Window(on_sale, await titles.owned(db, server.id, user_id), balance)

    async def _record(self, db: Db, by: Person, deed: Deed, **facts: object) -> None:
        await oversight.record(
            db, self._guild_id, self._storage.clock(), by, deed, None, "", **facts
        )


def _days_jetons(server: Server) -> int:
    """A server that gives none is priced by its starting jetons, in the usual proportion."""
    return server.daily or server.starting * Server.daily // Server.starting or Server.daily


def read_name(typed: str) -> str:
    """On one line, with no control character."""
    spaced = unicodedata.normalize("NFC", " ".join(typed.split()))
    joiner = "\N{ZERO WIDTH JOINER}"
    kept = (c for c in spaced if c == joiner or unicodedata.category(c) not in ("Cc", "Cf", "Cs"))
    name = " ".join("".join(kept).split())
    if len(name) > limits.LONGEST_TITLE:
        raise Refusal("shop.too_long", most=limits.LONGEST_TITLE, length=len(name))
    if not any(c.isalnum() and "FILLER" not in unicodedata.name(c, "") for c in name):
        raise Refusal("shop.no_words", typed=Quoted(name))
    return name
