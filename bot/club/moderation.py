"""Bans, resets and closures, each with its line in the record: see `docs/club.md`."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from bot.club.rosters import RosterStore
from bot.core import limits
from bot.tables import lost_places, oversight
from bot.tables.lobby import seating
from bot.tables.snapshot import Person, TableSnapshot, TableTransaction
from bot.tables.store import TableStore
from data.club import acts, bans, standings, titles, trophies
from data.club.ledger import ISSUER, Ledger, Reason, wallet
from data.engine.transaction import Db
from data.events import tournaments
from data.members import settings
from data.models.moderation import FOR_GOOD, Act, Ban, Deed
from data.models.tables import Table
from games import IllegalMove
from games.core import Quoted, Refusal


class Moderation:
    """What one moderator does on one server."""

    def __init__(self, tables: TableStore, rosters: RosterStore, guild_id: int, by: Person) -> None:
        self._tables, self._rosters, self._storage = tables, rosters, tables.storage
        self.guild_id, self._by = guild_id, by

    async def ban(self, member: Person, seconds: float, reason: str = "") -> float:
        """Returns its end. Games that have begun are played out, so that no stake is forfeited."""
        await self.check_may_ban(member)
        until = min(self._storage.clock() + seconds, FOR_GOOD)
        async with self._rosters.changing(self.guild_id) as db:
            await bans.add(db, self.guild_id, member.id, until)
            await self._record(db, Deed.BAN, member, reason, until=until)
        await self.unseat(member.id)
        return until

    async def check_may_ban(self, member: Person) -> None:
        if member.id == self._by.id:
            raise Refusal("moderation.bans_self")
        now = self._storage.clock()
        others = await self._storage.read(bans.count, self.guild_id, member.id, now)
        if others >= limits.BANS_A_SERVER:
            raise Refusal("moderation.too_many_bans", most=limits.BANS_A_SERVER)

    async def unseat(self, user_id: int) -> None:
        seats = [table.id for table in await self.tables_of(user_id)]
        await self._tables.change_each(seats, partial(_stand_up, user_id=user_id))

    async def unban(self, member: Person) -> None:
        async with self._rosters.changing(self.guild_id) as db:
            await self._check_banned(db, member)
            await bans.lift(db, self.guild_id, member.id)
            await self._record(db, Deed.UNBAN, member)

    async def check_banned(self, member: Person) -> None:
        await self._storage.read(self._check_banned, member)

    async def name_organisers(self, role_id: int | None) -> None:
        async with self._rosters.changing(self.guild_id) as db:
            server = await settings.load_server(db, self.guild_id)
            await settings.save_server(db, replace(server, organiser_role=role_id))
            await self._record(db, Deed.ORGANISERS, role=str(role_id or ""))

    async def close(self, table: Table, member: Person | None = None) -> None:
        """A table that is hosted elsewhere is only taken off this server, and goes on."""
        if table.club_id == self.guild_id:
            await self._tables.close_early(table.id)
        else:
            await self._tables.change(table.id, partial(_recall, guild_id=self.guild_id))
            await lost_places.lose(self._tables, table.id, None, self.guild_id)
        places = (each.place for each in table.displays if each.place.guild_id == self.guild_id)
        channel = next((str(place.channel_id) for place in places), "")
        async with self._storage.writing() as db:
            await self._record(db, Deed.CLOSE, member, game=table.game, channel=channel)

    async def reset_ratings(self, member: Person, game: str | None) -> None:
        """With their trophies, at that game or at all. What their rivals won and lost stands."""
        async with self._storage.writing() as db:
            rated = await standings.forget_ratings(db, self.guild_id, member.id, game)
            if not (await trophies.forget(db, self.guild_id, member.id, game) or rated):
                raise Refusal("moderation.no_rating", who=Quoted(member.name), any=game is None)
            await self._record(db, Deed.RATING if game else Deed.RATINGS, member, game=game)

    async def reset_wallet(self, member: Person) -> int:
        """To the starting jetons, which it returns. Caps and the daily claim count as before.

        Their titles go too, or jetons could be put out of its reach by spending them.
        """
        if await self._has_jetons_in_play(member.id):
            raise Refusal("moderation.jetons_in_play", who=Quoted(member.name))
        async with self._rosters.changing(self.guild_id) as db:
            book = Ledger(db, self.guild_id, self._storage.clock())
            starting = (await settings.load_server(db, self.guild_id)).starting
            await book.balance(wallet(member.id), lock=True)  # before the totals, as a game's end
            had = await book.open_wallet(member.id, starting)
            amounts = {ISSUER: had - starting, wallet(member.id): starting - had}
            await book.transfer(Reason.GRANT, amounts)
            await standings.forget_winnings(db, self.guild_id, member.id)
            await titles.forget(db, self.guild_id, member.id)
            await self._record(db, Deed.WALLET, member, had=had, amount=starting)
        return starting

    async def tables_of(self, user_id: int) -> list[Table]:
        """The running ones that this server answers for, and at which the member holds a seat."""
        theirs = [await self._tables.stored(key) for key in await self._tables.of_member(user_id)]
        return [table for table in theirs if _holds(table, user_id, self.guild_id)]

    def answers_for(self, table: Table) -> bool:
        return self.guild_id in (table.club_id, *(each.place.guild_id for each in table.displays))

    async def record(self, user_id: int | None, most: int, skip: int) -> list[Act]:
        return await self._storage.read(acts.latest, self.guild_id, user_id, most, skip)

    async def bans(self, most: int, skip: int) -> list[Ban]:
        now = self._storage.clock()
        return await self._storage.read(bans.listed, self.guild_id, now, most, skip)

    async def _has_jetons_in_play(self, user_id: int) -> bool:
        """They could come back, and undo a reset."""
        for key in await self._tables.of_member(user_id):
            each = await self._tables.read(key)
            if each.table.club_id == self.guild_id and _holds_jetons(each, user_id):
                return True
        return await self._storage.read(tournaments.may_pay, self.guild_id, user_id)

    async def _check_banned(self, db: Db, member: Person) -> None:
        if not await bans.until(db, [self.guild_id], member.id, self._storage.clock()):
            raise Refusal("moderation.not_banned", who=Quoted(member.name))

    async def _record(
        self, db: Db, deed: Deed, member: Person | None = None, reason: str = "", **facts: object
    ) -> None:
        now = self._storage.clock()
        await oversight.record(db, self.guild_id, now, self._by, deed, member, reason, **facts)


def _holds_jetons(snapshot: TableSnapshot, user_id: int) -> bool:
    if not (snapshot.playing and snapshot.for_jetons):
        return False
    if snapshot.match.is_open:
        return snapshot.seat_of(user_id) in snapshot.match.seated
    return bool(snapshot.table.setup.stake or snapshot.match.buy_in)


def _holds(table: Table, user_id: int, guild_id: int) -> bool:
    """A guest's server has no say over the others at the table."""
    # In a lobby, one who is away is only waited for at a roll call.
    seats = (p for p in table.players if p.user_id == user_id and not (p.away and table.heading))
    return any(guild_id in (table.club_id, player.origin) for player in seats)


def _recall(tx: TableTransaction, guild_id: int) -> None:
    for seat, user_id in reversed(tx.humans.items()):
        if tx.table.running and tx.table.players[seat].origin == guild_id:
            with suppress(IllegalMove):  # they have left the casino already
                _stand_up(tx, user_id)


def _stand_up(tx: TableTransaction, user_id: int) -> None:
    """From a lobby, or from the casino, which has no end and pays what is on the table."""
    if not tx.started and not tx.policy.fixture:
        seating.leave(tx, user_id)
    elif tx.playing and tx.match.is_open:
        tx.match.leave(tx.require_seat(user_id))
