"""The database as it is today. A change here needs a migration: see `docs/architecture.md`.

Times are seconds since 1970. Discord's ids fit a signed 64-bit integer.
"""

import re
from typing import Any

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
    Table,
    Text,
    TypeDecorator,
    UniqueConstraint,
    false,
)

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


def _required(name: str, kind: Any, **more: Any) -> Column[Any]:  # noqa: ANN401
    return Column(name, kind, nullable=False, **more)


def _of_table() -> Column[str]:
    return Column(
        "table_id", AnyText, ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True
    )


def _of_tournament() -> Column[str]:
    parent = ForeignKey("tournaments.id", ondelete="CASCADE")
    return Column("tournament_id", AnyText, parent, primary_key=True)


def _posts(name: str, owner: Column[str]) -> Table:
    return Table(
        name,
        metadata,
        owner,
        Column("kind", AnyText, primary_key=True),
        Column("reader", BigInteger, primary_key=True, index=True),
        Column("channel_id", BigInteger),
        Column("message_id", BigInteger),
        _required("digest", AnyText),
        _required("sent_at", Double),
    )


tables = Table(
    "tables",
    metadata,
    Column("id", AnyText, primary_key=True),
    _required("version", Integer),
    _required("status", AnyText),
    _required("game", AnyText),
    _required("kind", AnyText),
    Column("club_id", BigInteger),
    _required("shard_key", BigInteger),
    Column("opener_id", BigInteger, index=True),
    _required("language", AnyText),
    _required("seed", AnyText),
    _required("options", JSON),
    _required("pace", AnyText),
    Column("size", Integer),
    _required("stake", BigInteger),
    _required("counters", Boolean),
    _required("rated", Boolean),
    _required("amended", Boolean, server_default=false()),
    _required("private", Boolean, server_default=false()),
    Column("day", Integer),
    _required("level", Integer),
    _required("series", AnyText),
    Column("rematch_of", AnyText, unique=True),
    Column("event_id", AnyText),
    Column("sealed_until", Double),
    _required("seats_drawn", Boolean),
    Column("heading", JSON(none_as_null=True)),
    _required("drafts", JSON),
    Column("window", Integer),
    Column("window_ends", Double),
    _required("hurried", Boolean),
    Column("paused_at", Double),
    _required("paused_for", Double, server_default="0"),
    Column("held_at", Double),
    _required("held_for", Double, server_default="0"),
    _required("turn_version", Integer, server_default="0"),
    Column("takeback", Integer),
    _required("opened_at", Double),
    _required("active_at", Double),
    Column("due_at", Double, index=True),
    Column("show_at", Double, index=True),
    _required("show_failures", Integer),
    _required("shown_version", Integer, server_default="0"),
    Index(None, "club_id", "status"),
)

displays = Table(
    "displays",
    metadata,
    _of_table(),
    Column("number", Integer, primary_key=True),
    Column("guild_id", BigInteger),
    _required("channel_id", BigInteger),
    Column("parent_id", BigInteger),
    Column("reader", BigInteger, index=True),
    _required("transport", AnyText),
    _required("opened_at", Double),  # the table's, to list a channel's latest at once
    # The channel while a board for all is in play there, so that the database keeps it to one.
    Column("busy_channel", BigInteger, unique=True),
    Index(None, "channel_id", "opened_at"),
    Index(None, "guild_id", "busy_channel"),
)

players = Table(
    "players",
    metadata,
    _of_table(),
    Column("seat", Integer, primary_key=True),
    Column("user_id", BigInteger),
    _required("name", AnyText),
    _required("language", AnyText),
    _required("level", Integer),
    Column("team", Integer),
    _required("invited", Boolean),
    _required("display", Integer, server_default="0"),
    Column("roles", JSON(none_as_null=True)),
    _required("exit_reason", AnyText, server_default=""),
    _required("running", Boolean),  # the table's status again, to find a member's tables at once
    Column("since", Double),
    Column("deadline", Double),
    Column("call_at", Double),
    Column("remind_at", Double),
    _required("bank", Double),
    _required("notice", AnyText),
    _required("away", Boolean),
    _required("wants_pause", Boolean),
    _required("declined", AnyText),
    _required("proposed", AnyText),
    _required("premove", AnyText),
    Column("rating", Integer),
    Column("rating_change", Integer),
    Index(None, "user_id", "running"),
)

moves = Table(
    "moves",
    metadata,
    _of_table(),
    Column("number", Integer, primary_key=True),
    _required("entry", AnyText),
)

results = Table(
    "results",
    metadata,
    _of_table(),
    Column("seat", Integer, primary_key=True),
    Column("guild_id", BigInteger),
    Column("user_id", BigInteger),
    _required("game", AnyText),
    _required("series", AnyText, index=True),
    _required("rank", Integer),
    _required("score", BigInteger),
    _required("won", Boolean),
    _required("jetons", BigInteger),
    _required("closed_early", Boolean),
    _required("ended_at", Double),
    Index(None, "user_id", "guild_id", "ended_at"),
)

regulars = Table(
    "regulars",
    metadata,
    Column("guild_id", BigInteger, primary_key=True),
    Column("user_id", BigInteger, primary_key=True, index=True),
    _required("name", AnyText),
)

standings = Table(
    "standings",
    metadata,
    Column("guild_id", BigInteger, primary_key=True),
    Column("game", AnyText, primary_key=True),
    Column("week", Integer, primary_key=True),
    Column("user_id", BigInteger, primary_key=True),
    _required("games", Integer),
    _required("wins", Integer),
    _required("rated_games", Integer),
    _required("rated_wins", Integer),
    _required("jetons", BigInteger),
    _required("points", Integer),
    Column("mu", Double),
    Column("sigma", Double),
    _required("curve", JSON),
    Column("best", BigInteger),
    _required("surplus_points", Integer, server_default="0"),
    _required("surplus_rated_wins", Integer, server_default="0"),
    _required("surplus_jetons", BigInteger, server_default="0"),
    Index(None, "user_id", "guild_id", "week"),
)

takings = Table(
    "takings",
    metadata,
    Column("user_id", BigInteger, primary_key=True),
    Column("guild_id", BigInteger, primary_key=True, index=True),
    Column("week", Integer, primary_key=True),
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

posts = _posts("posts", _of_table())

tournaments = Table(
    "tournaments",
    metadata,
    Column("id", AnyText, primary_key=True),
    _required("version", Integer),
    _required("status", AnyText),
    _required("guild_id", BigInteger),
    _required("channel_id", BigInteger),
    Column("organiser_id", BigInteger, index=True),
    _required("game", AnyText),
    _required("format", AnyText),
    _required("options", JSON),
    _required("pace", AnyText),
    _required("language", AnyText),
    _required("size", Integer),
    _required("fee", BigInteger),
    _required("donation", BigInteger),
    _required("seed", AnyText),
    _required("pairings", JSON),  # they name entrants by number, never by id
    _required("opened_at", Double),
    Column("due_at", Double, index=True),
    _required("failures", Integer),
    Index(None, "guild_id", "opened_at"),
)

entrants = Table(
    "entrants",
    metadata,
    _of_tournament(),
    Column("number", Integer, primary_key=True),
    Column("user_id", BigInteger, index=True),
    _required("name", AnyText),
    _required("language", AnyText),
    _required("withdrawn", Boolean),
    Column("place", Integer),
    _required("prize", BigInteger),
    _required("checked_in", Boolean, server_default=false()),
)

tournament_posts = _posts("tournament_posts", _of_tournament())

puzzles = Table(
    "puzzles",
    metadata,
    Column("guild_id", BigInteger, primary_key=True),
    Column("day", Integer, primary_key=True),
    Column("game", AnyText, primary_key=True),
    _required("seed", AnyText),
)

attempts = Table(
    "attempts",
    metadata,
    _of_table(),
    _required("guild_id", BigInteger),
    _required("day", Integer),
    _required("game", AnyText),
    _required("user_id", BigInteger, index=True),
    UniqueConstraint("guild_id", "day", "game", "user_id"),
)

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
    "members",
    metadata,
    Column("id", BigInteger, primary_key=True, autoincrement=False),
    Column("language", AnyText),
    _required("hands_by_dm", Boolean),
    _required("notify", AnyText),
    _required("text_mode", Boolean),
    _required("confirm_moves", Boolean),
    _required("zone", AnyText),
    _required("quiet_from", Integer),
    _required("quiet_hours", Integer),
    _required("away_from", Double),
    _required("away_until", Double),
    _required("holiday_year", Integer),
    _required("holidays_taken", Integer),
    _required("excluded_until", Double),
    Column("digest_at", Double, index=True),
)

servers = Table(
    "servers",
    metadata,
    Column("id", BigInteger, primary_key=True, autoincrement=False),
    Column("language", AnyText),
    _required("pace", AnyText),
    _required("channels", JSON),
    _required("house_rules", JSON),
    _required("casino", Boolean),
    _required("casino_channels", JSON),
    Column("casino_role", BigInteger),
    Column("loss_cap", BigInteger),
    Column("gift_cap", BigInteger),
    _required("starting", BigInteger),
    _required("daily", BigInteger),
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
