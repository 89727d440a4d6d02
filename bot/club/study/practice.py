"""Trying a finished game again from one of its positions, in private and against robots."""

from dataclasses import replace

from bot.club.study import fairness
from bot.tables import opening
from bot.tables.lobby import seating, start
from bot.tables.snapshot import Outdated, Person, TableSnapshot
from bot.tables.store import TableStore
from data.models.tables import Place, Player, TableKind, TableSetup, Transport
from games import Match
from games.core import Seat


async def try_again(
    store: TableStore,
    played: TableSnapshot,
    position: Match,
    seat: Seat,
    at: Place,
    person: Person,
    outside: Place | None = None,
) -> TableSnapshot:
    """It keeps the seed, which is public by now: the same cards and throws lie ahead."""
    now = store.storage.clock()
    fairness.check_published(played, now)
    if seat not in position.waiting or seat in position.absent:
        raise Outdated
    await _close_earlier(store, person)
    level = max(player.level for player in played.table.players) or TableSetup.level
    setup = TableSetup(dict(position.options), "free", counters=True, rated=False, level=level)
    table = opening.new_table(played.game.id, at, person.language, setup, now)
    table.kind, table.seed, table.opener_id = TableKind.PRACTICE, played.table.seed, person.id
    table.displays = (replace(table.displays[0], reader=person.id, transport=Transport.TOKENS),)
    if outside:  # a place without the bot has no club, but its shard gets the tokens
        table.shard_key = outside.guild_id or 0
    async with store.opening(table) as tx:
        await seating.check_free(tx, person)
        seated = played.table.players[: position.players]
        table.players = [Player(None, each.name, table.language, level) for each in seated]
        for other, player in enumerate(seated):
            if not player.level:  # the robots keep their names, and others stand in for members
                table.players[other] = seating.new_robot(tx)
        table.players[seat] = replace(person.as_player(), took_over=len(position.lines))
        start.begin(tx, position.copy())
    return tx


async def _close_earlier(store: TableStore, person: Person) -> None:
    """One at a time, or those left half-played would use up the member's tables."""
    for table_id in await store.of_member(person.id):
        if (await store.stored(table_id)).kind == TableKind.PRACTICE:
            await store.close_early(table_id)
