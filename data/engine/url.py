"""`DATABASE_URL`, as people write it."""

from importlib.util import find_spec
from pathlib import Path

from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

_FORMS = "Write sqlite:///mallette.db or postgres://user:password@host/database."

# Parameters that other clients know. asyncpg would send them to the server, which refuses them.
_SET_BY_MALLETTE = ("connect_timeout", "keepalives", "tcp_user_timeout")  # as prefixes
_INSTEAD = {
    "ssl": "Write sslmode=require.",
    "channel_binding": "Remove it. sslmode=verify-full, with sslrootcert, also checks the server.",
    "pgbouncer": "Remove it, and use the database's own port or a pooler in session mode.",
}


class Unusable(Exception):
    """A database that cannot be used as it is. The message says why and what to do, in a line."""


def address(url: str) -> URL:
    """The URL with the driver that Mallette uses. Errors never quote it: it may hold a password."""
    try:
        parsed = make_url(url)
    except (ArgumentError, ValueError):
        raise Unusable(f"DATABASE_URL is not a database's address. {_FORMS}") from None
    backend = parsed.get_backend_name().lower()
    if backend == "sqlite":
        if parsed.host:
            raise Unusable("DATABASE_URL lacks a slash: write sqlite:///mallette.db.")
        file = parsed.database and str(Path(parsed.database).expanduser())
        return parsed.set(drivername="sqlite", database=file)
    if backend not in ("postgres", "postgresql"):
        raise Unusable(f"DATABASE_URL names {backend}, which Mallette cannot use. {_FORMS}")
    if "@" in f"{parsed.host}{parsed.database}":
        raise Unusable("DATABASE_URL has more than one @. In a password, write it %40.")
    if find_spec("asyncpg") is None:
        raise Unusable(
            "PostgreSQL needs the extra `postgres`: in Mallette's folder, pip install '.[postgres]'"
        )
    for name, advice in _INSTEAD.items():
        if name in parsed.query:
            raise Unusable(f"DATABASE_URL has {name}=, which Mallette cannot use. {advice}")
    ignored = [name for name in parsed.query if name.startswith(_SET_BY_MALLETTE)]
    return parsed.difference_update_query(ignored).set(drivername="postgresql+asyncpg")
