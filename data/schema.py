"""The database as it is today. A change here needs a migration: see `docs/architecture.md`.

A table that stores a model has a column for each of its fields.

Times are seconds since 1970. Discord's ids fit a signed 64-bit integer.
"""

import re
from collections.abc import Iterator
from types import NoneType
from typing import Any, get_args, get_origin

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    CheckConstraint,
    Column,
    Dialect,
    Double,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    PrimaryKeyConstraint,
    Table,
    Text,
    TypeDecorator,
    UniqueConstraint,
)

from data.models import Id
from data.models.club import Result, Standing
from data.models.events import Duplicate, Entrant, Tournament
from data.models.finding import Vacancy, Wish
from data.models.honours import Season, Title, Trophy
from data.models.lessons import Progress
from data.models.moderation import Act
from data.models.posts import Post
from data.models.settings import Member, Server
from data.models.tables import Analysis, Player, SeatClock, Status, TableClock, TableSetup
from data.models.tables import Table as GameTable

metadata = MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "ix": "ix_%(table_name)s_%(column_0_N_name)s",
        "uq": "uq_%(table_name)s_%(column_0_N_name)s",
        "ck": "ck_%(table_name)s_%(constraint_name)s",
    }
)

# SQLite numbers rows by itself only in a column declared INTEGER, which there has 64 bits.
_SERIAL = BigInteger().with_variant(Integer, "sqlite")
_UNSTORABLE = re.compile("[\0\ud800-\udfff]")


class AnyText(TypeDecorator[str]):
    """JSON can carry a NUL, which PostgreSQL refuses, and half an emoji, which both drivers do."""

    impl = Text
    cache_ok = True

    def process_bind_param(self, value: str | None, dialect: Dialect) -> str | None:
        return value and _UNSTORABLE.sub("\N{REPLACEMENT CHARACTER}", value)


_JSON = JSON(none_as_null=True)
_TYPES: dict[Any, Any] = {bool: Boolean, int: Integer, Id: BigInteger, float: Double}
_TYPES |= {str: AnyText, Status: AnyText, dict: _JSON, list: _JSON}


def _required(name: str, kind: Any, **more: Any) -> Column[Any]:  # noqa: ANN401
    return Column(name, kind, nullable=False, **more)


def _fields(*models: type, without: tuple[str, ...] = ()) -> Iterator[Column[Any]]:
    for model in models:
        for name, hint in model.__annotations__.items():
            if name not in without:
                optional = NoneType in get_args(hint)
                kind = get_args(hint)[0] if optional else hint
                stored = _TYPES.get(kind) or _TYPES[get_origin(kind)]
                yield Column(name, stored, nullable=optional, autoincrement=False)


def _owned_by(parent: str) -> Column[str]:
    key = ForeignKey(f"{parent}s.id", ondelete="CASCADE")
    return Column(f"{parent}_id", AnyText, key, primary_key=True)


def _posts(name: str, parent: str) -> Table:
    return Table(
        name,
        metadata,
        _owned_by(parent),
        Column("kind", AnyText, primary_key=True),
        Column("reader", BigInteger, primary_key=True, index=True),
        *_fields(Post),
    )


tables = Table(
    "tables",
    metadata,
    *_fields(GameTable, TableSetup, TableClock, without=("displays", "setup", "clock", "players")),
    Column("show_at", Double, index=True),
    _required("show_failures", Integer),
    _required("shown_version", Integer),
    PrimaryKeyConstraint("id"),
    UniqueConstraint("rematch_of"),
    Index(None, "code", unique=True),
    Index(None, "claimant_id"),
    Index(None, "opener_id"),
    Index(None, "due_at"),
    Index(None, "club_id", "status"),
)

displays = Table(
    "displays",
    metadata,
    _owned_by("table"),
    Column("number", Integer, primary_key=True),
    Column("guild_id", BigInteger),
    _required("channel_id", BigInteger),
    Column("parent_id", BigInteger),
    Column("reader", BigInteger, index=True),
    _required("transport", AnyText),
    Column("language", AnyText),
    _required("opened_at", Double),  # the table's, to list a channel's latest at once
    # The channel while a board for all is in play there, so that the database keeps it to one.
    Column("busy_channel", BigInteger, unique=True),
    Index(None, "channel_id", "opened_at"),
    Index(None, "guild_id", "busy_channel"),
)

players = Table(
    "players",
    metadata,
    _owned_by("table"),
    Column("seat", Integer, primary_key=True),
    *_fields(Player, SeatClock, without=("clock", "notice")),
    _required("notice", AnyText),
    _required("running", Boolean),  # the table's status again, to find a member's tables at once
    Index(None, "user_id", "running"),
)

moves = Table(
    "moves",
    metadata,
    _owned_by("table"),
    Column("number", Integer, primary_key=True),
    _required("entry", AnyText),
)

analyses = Table(
    "analyses",
    metadata,
    _owned_by("table"),
    Column("user_id", BigInteger, primary_key=True, index=True),
    *_fields(Analysis),
)

vacancies = Table(
    "vacancies",
    metadata,
    _owned_by("table"),
    *_fields(Vacancy),
    Index(None, "guild_id", "until"),
    Index(None, "guild_id", "game", "until"),
    Index(None, "guild_id", "game", "pace", "until"),
    Index(None, "across", "game", "until"),
    Index(None, "across", "game", "pace", "until"),
)

wishes = Table(
    "wishes",
    metadata,
    *_fields(Wish),
    PrimaryKeyConstraint("user_id", "guild_id", "game"),
    Index(None, "guild_id", "game", "next_at"),
    Index(None, "guild_id", "until"),
)

results = Table(
    "results",
    metadata,
    _owned_by("table"),
    Column("seat", Integer, primary_key=True),
    Column("guild_id", BigInteger),
    Column("user_id", BigInteger),
    _required("game", AnyText),
    _required("series", AnyText, index=True),
    *_fields(Result),
    _required("ended_at", Double),
    Index(None, "user_id", "guild_id", "ended_at"),
    Index(None, "guild_id", "ended_at"),
)

regulars = Table(
    "regulars",
    metadata,
    Column("guild_id", BigInteger, primary_key=True),
    Column("user_id", BigInteger, primary_key=True, index=True),
    _required("name", AnyText),
    Column("seen_at", Double),  # when Discord last said whether they are in the server
    Column("gone", Boolean),
)

standings = Table(
    "standings",
    metadata,
    *_fields(Standing),
    PrimaryKeyConstraint("guild_id", "game", "period", "user_id"),
    Index(None, "user_id", "guild_id", "period"),
)

takings = Table(
    "takings",
    metadata,
    Column("user_id", BigInteger, primary_key=True),
    Column("guild_id", BigInteger, primary_key=True, index=True),
    Column("period", Integer, primary_key=True),
    Column("game", AnyText, primary_key=True),
    Column("measure", AnyText, primary_key=True),
    Column("rival", AnyText, primary_key=True, index=True),  # an id, or after an erasure an alias
    _required("amount", Double),  # net; a win over several rivals is shared between them
    _required("best", Double),  # the most in one game
)

rivals = Table(
    "rivals",
    metadata,
    Column("guild_id", BigInteger, primary_key=True),
    Column("user_id", BigInteger, primary_key=True, index=True),
    Column("rival_id", BigInteger, primary_key=True, index=True),
    _required("wins", Integer),
    _required("draws", Integer),
    _required("losses", Integer),
)

seasons = Table(
    "seasons",
    metadata,
    *_fields(Season),
    Column("due_at", Double, index=True),
    _required("failures", Integer),
    PrimaryKeyConstraint("id"),
    Index(None, "guild_id"),
)

trophies = Table(
    "trophies",
    metadata,
    *_fields(Trophy),
    PrimaryKeyConstraint("guild_id", "contest", "user_id"),
    Index(None, "user_id", "guild_id"),
)

titles = Table(
    "titles",
    metadata,
    _required("guild_id", BigInteger),
    *_fields(Title),
    PrimaryKeyConstraint("guild_id", "id"),
)

purchases = Table(
    "purchases",
    metadata,
    Column("guild_id", BigInteger, primary_key=True),
    Column("user_id", BigInteger, primary_key=True, index=True),
    Column("title", AnyText, primary_key=True),
    _required("paid", BigInteger),
    _required("worn", Boolean),
)

posts = _posts("posts", "table")

tournaments = Table(
    "tournaments",
    metadata,
    *_fields(Tournament, without=("entrants",)),
    Column("due_at", Double, index=True),
    _required("failures", Integer),
    PrimaryKeyConstraint("id"),
    Index(None, "organiser_id"),
    Index(None, "guild_id", "opened_at"),
)

entrants = Table(
    "entrants",
    metadata,
    _owned_by("tournament"),
    Column("number", Integer, primary_key=True),
    *_fields(Entrant),
    Index(None, "user_id"),
)

tournament_posts = _posts("tournament_posts", "tournament")

duplicates = Table(
    "duplicates",
    metadata,
    *_fields(Duplicate),
    Column("due_at", Double, index=True),
    _required("failures", Integer),
    PrimaryKeyConstraint("id"),
    UniqueConstraint("guild_id", "day", "game"),
    Index(None, "guild_id", "closes_at"),
    Index(None, "opener_id"),
    Index(None, "guest_id"),
)

attempts = Table(
    "attempts",
    metadata,
    _owned_by("table"),
    Column("duplicate_id", ForeignKey("duplicates.id", ondelete="CASCADE"), nullable=False),
    _required("user_id", BigInteger, index=True),
    _required("deal", Integer),
    Column("ended_at", Double),
    Column("score", Integer),
    UniqueConstraint("duplicate_id", "user_id", "deal"),
)

duplicate_posts = _posts("duplicate_posts", "duplicate")

accounts = Table(
    "accounts",
    metadata,
    Column("id", _SERIAL, primary_key=True),
    _required("guild_id", BigInteger),
    _required("kind", AnyText),
    _required("owner", AnyText, index=True),
    _required("balance", BigInteger),
    Column("daily_on", Integer),
    UniqueConstraint("guild_id", "kind", "owner"),
    CheckConstraint("balance >= 0 OR kind IN ('house', 'issuer')", name="no_credit"),
)

transfers = Table(
    "transfers",
    metadata,
    Column("id", _SERIAL, primary_key=True),
    _required("guild_id", BigInteger, index=True),
    _required("reason", AnyText),
    Column("game", AnyText),
    # The table or tournament at which members put this up against each other, or got it back.
    Column("contest", AnyText),
    _required("at", Double),
)

entries = Table(
    "entries",
    metadata,
    Column("transfer_id", ForeignKey("transfers.id", ondelete="CASCADE"), primary_key=True),
    Column("account_id", ForeignKey("accounts.id", ondelete="CASCADE"), primary_key=True),
    _required("amount", BigInteger),
    _required("at", Double),  # the transfer's, to sum a wallet's day at once
    Index(None, "account_id", "at"),
)

members = Table(
    "members", metadata, *_fields(Member), PrimaryKeyConstraint("id"), Index(None, "digest_at")
)

lessons = Table("lessons", metadata, *_fields(Progress), PrimaryKeyConstraint("user_id", "game"))

servers = Table("servers", metadata, *_fields(Server), PrimaryKeyConstraint("id"))

blocks = Table(
    "blocks",
    metadata,
    Column("id", _SERIAL, primary_key=True),
    _required("user_id", BigInteger),
    _required("blocked", AnyText, index=True),  # an id, or after an erasure an alias
    _required("name", AnyText),
    UniqueConstraint("user_id", "blocked"),
)

bans = Table(
    "bans",
    metadata,
    Column("guild_id", BigInteger, primary_key=True),
    Column("banned", AnyText, primary_key=True, index=True),  # as `blocked`
    _required("until", Double),
)

acts = Table(
    "acts",
    metadata,
    Column("id", _SERIAL, primary_key=True),
    *_fields(Act),
    Index(None, "guild_id", "id"),
    Index(None, "at"),
    Index(None, "moderator_id"),
    Index(None, "member_id"),
)

# What a member is kept from, even once erased, under the keyed hash of their id.
exclusions = Table(
    "exclusions",
    metadata,
    Column("alias", AnyText, primary_key=True),
    _required("until", Double),
)

# Servers that the bot has left, whose data is to go.
departures = Table(
    "departures",
    metadata,
    Column("guild_id", BigInteger, primary_key=True, autoincrement=False),
    _required("at", Double),
)

notes = Table(
    "notes",
    metadata,
    Column("key", AnyText, primary_key=True),
    _required("value", AnyText),
)
