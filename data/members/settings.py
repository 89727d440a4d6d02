"""What members and servers have chosen. Those who have chosen nothing have no row."""

from collections.abc import Collection

from sqlalchemy import bindparam, select

from data.engine.database import put
from data.engine.transaction import Db
from data.models.settings import Member, Server
from data.schema import members, servers

_MEMBERS = select(members).where(members.c.id.in_(bindparam("keys", expanding=True)))


async def load_members(db: Db, user_ids: Collection[int]) -> dict[int, Member]:
    found = {user_id: Member(user_id) for user_id in user_ids}
    if found:
        rows = await db.execute(_MEMBERS, {"keys": list(found)})
        found.update((row["id"], Member(**row)) for row in rows.mappings())
    return found


async def load_member(db: Db, user_id: int) -> Member:
    return (await load_members(db, [user_id]))[user_id]


async def save_member(db: Db, member: Member) -> None:
    await put(db, members, vars(member))


async def digests_due(db: Db, now: float, most: int) -> list[int]:
    due = select(members.c.id).where(members.c.digest_at <= now)
    return list(await db.scalars(due.limit(most)))


async def load_server(db: Db, guild_id: int | None) -> Server:
    """A DM, which has no server, gets the defaults."""
    row = (await db.execute(select(servers).where(servers.c.id == guild_id))).mappings().first()
    return Server(**row) if row else Server(guild_id or 0)


async def save_server(db: Db, server: Server) -> None:
    await put(db, servers, vars(server))
