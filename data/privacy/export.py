"""All that is kept about one member, written out as JSON a few rows at a time.

It holds no seed, no move or draft of a running game or of an open duplicate, and nobody else's id.
"""

import json
from collections import defaultdict
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeAlias

from sqlalchemy import BigInteger, Row, Select, Table, case, cast, func, select

from data import schema
from data.club.ledger import wallet
from data.engine.transaction import Db
from data.members import aliases
from data.models.tables import Status
from data.schema import accounts, displays, entries, moves, players, regulars, tables, transfers

Rows: TypeAlias = list[dict[str, Any]]
Write: TypeAlias = Callable[[str], Awaitable[object]]

BATCH = 200  # rows read at a time: the event loop is free between two batches

_SECRET = ("proposed", "premove")
_ABOUT_A_TABLE = ("game", "status", "options", "pace", "stake")
_ABOUT_A_DUPLICATE = ("id", "guild_id", "channel_id", "game", "opened_at", "closes_at")

_json = json.JSONEncoder(ensure_ascii=False).encode


@dataclass(frozen=True)
class _Listing:
    """A list that is read only as it is written. `complete` adds to each batch of it."""

    queries: Sequence[Select[Any]]
    complete: Callable[[Rows], Awaitable[None]] | None = None


async def write_export(db: Db, user_id: int, now: float, write: Write) -> None:
    def own(*kinds: Table, column: str = "user_id") -> _Listing:
        return _Listing([select(kind).where(kind.c[column] == user_id) for kind in kinds])

    organised = schema.tournaments.c["id", "guild_id", "game", "status", "opened_at"]
    about_a_duplicate = select(*schema.duplicates.c[_ABOUT_A_DUPLICATE])
    act, banned = schema.acts.c, schema.bans.c.banned.in_(await aliases.keys(db, user_id))
    about_an_act = select(*act["guild_id", "at", "kind", "facts"]).order_by(act.id)
    asked = select(*tables.c["id", "game", "claim"])
    export = {
        "user_id": str(user_id),
        "settings": own(schema.members, column="id"),
        "names": own(regulars),
        "wallets": await _wallets(db, user_id),
        "tables": _Listing([_seats(user_id)], partial(_add_moves, db, now)),
        "seats_asked_for": _Listing([asked.filter_by(claimant_id=user_id)]),
        "analysis_boards": own(schema.analyses),
        "lessons": own(schema.lessons),
        "pings_asked_for": own(schema.wishes),
        "results": own(schema.results),
        "standings": own(schema.standings),
        "trophies": own(schema.trophies),
        "titles": _Listing([_titles(user_id)]),
        "head_to_head": _Listing([_head_to_head(user_id)]),
        "won_from_rivals": _Listing([_takings(user_id)]),
        "tournaments_entered": own(schema.entrants),
        "tournaments_organised": _Listing([select(*organised).filter_by(organiser_id=user_id)]),
        "duplicate_attempts": own(schema.attempts),
        "duplicates_opened": _Listing([about_a_duplicate.filter_by(opener_id=user_id)]),
        "duplicates_invited_to": _Listing([about_a_duplicate.filter_by(guest_id=user_id)]),
        "members_blocked": _Listing([select(schema.blocks.c.name).filter_by(user_id=user_id)]),
        "bans": _Listing([select(*schema.bans.c["guild_id", "until"]).where(banned)]),
        "moderated": _Listing([about_an_act.add_columns(act.reason).filter_by(member_id=user_id)]),
        "acts_as_moderator": _Listing([about_an_act.filter_by(moderator_id=user_id)]),
        "private_displays": own(displays, column="reader"),
        "messages": own(
            schema.posts, schema.tournament_posts, schema.duplicate_posts, column="reader"
        ),
        "since_an_erasure_kept_from": {
            "casino_until": await aliases.excluded_until(db, user_id) or None,
            "duplicates_until": await aliases.last_exclusion(db, user_id, aliases.DUPLICATES),
        },
    }
    await _write(db, export, write, "\n")


async def _wallets(db: Db, user_id: int) -> Rows:
    kind, owner = wallet(user_id)
    theirs = accounts.c.owner.in_([owner, await aliases.find(db, user_id) or owner])
    query = select(*accounts.c["id", "guild_id", "balance", "daily_on"]).filter_by(kind=kind)
    found = _plain((await db.execute(query.where(theirs))).all())
    for each in found:
        lines = (
            select(entries.c.at, entries.c.amount, transfers.c.reason, transfers.c.game)
            .join_from(entries, transfers)
            .where(entries.c.account_id == each.pop("id"))
            .order_by(entries.c.transfer_id)
        )
        each["transfers"] = _Listing([lines])
    return found


def _seats(user_id: int) -> Select[Any]:
    seat = (column for column in players.c if column.name not in _SECRET)
    opened = (tables.c.opener_id == user_id).label("opened_by_me")
    query = select(*seat, *tables.c[_ABOUT_A_TABLE], tables.c.opened_at, opened)
    sat_at = (displays.c.table_id == tables.c.id) & (displays.c.number == players.c.display)
    query = query.add_columns(displays.c.guild_id, displays.c.channel_id).join_from(players, tables)
    mine = query.outerjoin(displays, sat_at).where(players.c.user_id == user_id)
    return mine.order_by(tables.c.opened_at)


async def _add_moves(db: Db, now: float, seats: Rows) -> None:
    by_table = defaultdict(list)
    since = {each["table_id"]: each["took_over"] or 0 for each in seats}  # the rest are another's
    # Joined to `players`, SQLite would go through all of the member's seats for each move.
    for seat in {each["seat"] for each in seats}:
        played = (
            select(moves.c.table_id, moves.c.number, moves.c.entry)
            .join_from(tables, moves)
            .where(tables.c.id.in_([each["table_id"] for each in seats if each["seat"] == seat]))
            .where(tables.c.status == Status.OVER, func.coalesce(tables.c.sealed_until, 0) <= now)
            .where(moves.c.entry.startswith(f"{seat} "))
            .order_by(moves.c.table_id, moves.c.number)
        )
        async with db.batches(played, 5 * BATCH) as batches:  # these rows are short
            async for batch in batches:
                for table_id, number, entry in batch:
                    if number >= since[table_id]:
                        by_table[table_id].append(entry.partition(" ")[2])
    for each in seats:
        each["my_moves"] = by_table.get(each["table_id"])


def _titles(user_id: int) -> Select[Any]:
    bought, titles = schema.purchases, schema.titles
    its = (titles.c.guild_id == bought.c.guild_id) & (titles.c.id == bought.c.title)
    query = select(bought, titles.c.name).outerjoin_from(bought, titles, its)
    return query.where(bought.c.user_id == user_id)


def _head_to_head(user_id: int) -> Select[Any]:
    rivals = schema.rivals
    named = (regulars.c.guild_id == rivals.c.guild_id) & (regulars.c.user_id == rivals.c.rival_id)
    query = select(regulars.c.name.label("rival"), *rivals.c["guild_id", "wins", "draws", "losses"])
    return query.join_from(rivals, regulars, named).where(rivals.c.user_id == user_id)


def _takings(user_id: int) -> Select[Any]:
    """A rival who has erased their data has no name."""
    won = schema.takings
    # An alias is no number, and PostgreSQL would refuse to read it as one.
    rival_id = case((won.c.rival.regexp_match("^[0-9]{1,19}$"), cast(won.c.rival, BigInteger)))
    named = (regulars.c.guild_id == won.c.guild_id) & (regulars.c.user_id == rival_id)
    facts = (column for column in won.c if column is not won.c.rival)
    query = select(regulars.c.name.label("rival"), *facts)
    return query.outerjoin_from(won, regulars, named).where(won.c.user_id == user_id)


async def _write(db: Db, value: object, write: Write, margin: str) -> None:
    """`margin` starts a line at the value's own depth."""
    inner = margin + " "
    if isinstance(value, _Listing):
        await _write_listing(db, value, write, margin)
    elif value and isinstance(value, dict):
        for place, (key, item) in enumerate(value.items()):
            await write(f"{',' if place else '{'}{inner}{_json(key)}: ")
            await _write(db, item, write, inner)
        await write(margin + "}")
    elif value and isinstance(value, list):
        for place, item in enumerate(value):
            await write(("," if place else "[") + inner)
            await _write(db, item, write, inner)
        await write(margin + "]")
    else:
        await write(_json(value))


async def _write_listing(db: Db, listing: _Listing, write: Write, margin: str) -> None:
    """A row a line."""
    lead = "["
    for query in listing.queries:
        async with db.batches(query, BATCH) as batches:
            async for batch in batches:
                rows = _plain(batch)
                if listing.complete:
                    await listing.complete(rows)
                await write(lead + ",".join(f"{margin} {_json(row)}" for row in rows))
                lead = ","
    await write("[]" if lead == "[" else margin + "]")


def _plain(rows: Sequence[Row[Any]]) -> Rows:
    return [{key: _exact(value) for key, value in row._asdict().items()} for row in rows]


def _exact(value: object) -> object:
    """Discord's ids become text: many JSON readers would round such large numbers."""
    if isinstance(value, list):
        return [_exact(each) for each in value]
    return str(value) if isinstance(value, int) and value > 2**53 else value
