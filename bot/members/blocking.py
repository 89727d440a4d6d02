"""A member's blocks. Nothing here tells the blocked member."""

from bot.core import limits
from bot.tables.lobby import seating
from bot.tables.snapshot import Person, TableTransaction
from bot.tables.store import TableStore
from data.engine.database import lock
from data.members import blocks
from data.models.moderation import Blocked
from games.core import Refusal


async def block(store: TableStore, user_id: int, other: Person) -> None:
    """It also declines the other's challenges, and frees their seat in the member's own lobbies."""
    if other.id == user_id:
        raise Refusal("blocks.self")
    # Before as well as after, so that a crash cannot leave them together once it is stored.
    if len(await listed(store, user_id)) < limits.BLOCKS_A_MEMBER:
        await _part(store, user_id, other.id)
    async with store.storage.writing() as db:
        await lock(db, f"member/{user_id}")
        await blocks.add(db, user_id, other.id, other.name)
        if len(await blocks.of_member(db, user_id)) > limits.BLOCKS_A_MEMBER:
            raise Refusal("blocks.too_many", most=limits.BLOCKS_A_MEMBER)
    await _part(store, user_id, other.id)


async def _part(store: TableStore, user_id: int, other_id: int) -> None:
    def part(tx: TableTransaction) -> None:
        if tx.started:
            return
        if tx.table.opener_id == user_id:
            seating.leave(tx, other_id)
        elif tx.table.opener_id == other_id and user_id in tx.table.awaited:
            seating.leave(tx, user_id)

    shared = set(await store.of_member(user_id)) & set(await store.of_member(other_id))
    await store.change_each(sorted(shared), part)


async def unblock(store: TableStore, user_id: int, number: int) -> None:
    async with store.storage.writing() as db:
        await blocks.remove(db, user_id, number)


async def listed(store: TableStore, user_id: int) -> list[Blocked]:
    return await store.storage.read(blocks.of_member, user_id)
