"""The daily puzzle: one start for a whole server, one attempt each. See `docs/tournaments.md`."""

from dataclasses import dataclass, replace

from bot.core.calendar import DAY, day_of
from bot.core.storage import Storage
from bot.tables import opening
from bot.tables.lobby import seating, start
from bot.tables.snapshot import Person, TableSnapshot
from bot.tables.store import TableStore
from data.events import puzzles
from data.events.puzzles import Puzzle
from data.members import aliases, settings
from data.models.events import Attempt
from data.models.tables import Place, TableKind, TableSetup, Transport
from data.tables import tables
from games import CATALOG
from games.core import AnyGame, Refusal
from games.core.outcome import ranks_by

GAMES = [game for game in CATALOG.values() if game.family == "solo"]


@dataclass(frozen=True)
class PuzzleRanking:
    """`solved` is best first, each with its place."""

    game: AnyGame
    solved: list[tuple[int, Attempt]]
    attempts: list[Attempt]


def day_ends(day: int) -> int:
    return (day + 1) * DAY


def seconds(attempt: Attempt) -> int:
    return int((attempt.ended_at or attempt.opened_at) - attempt.opened_at)


async def attempt(store: TableStore, place: Place, person: Person, game: AnyGame) -> TableSnapshot:
    """The member's attempt at today's puzzle, begun now if they have none."""
    assert place.guild_id is not None
    now = store.storage.clock()
    puzzle = Puzzle(place.guild_id, day_of(now), game.id)
    async with store.storage.reading() as db:
        server = await settings.load_server(db, place.guild_id)
        if await aliases.excluded_until(db, person.id, aliases.PUZZLES) > now:
            raise Refusal("daily.one_attempt")
    # A house rule changed at noon must not change the puzzle.
    setup = TableSetup(dict(game.daily), "free")
    table = opening.new_table(game.id, place, server.language or person.language, setup, now)
    table.kind, table.sealed_until = TableKind.PUZZLE, day_ends(puzzle.day)
    table.displays = (replace(table.displays[0], reader=person.id, transport=Transport.TOKENS),)
    table.opener_id, table.players = person.id, [person.as_player()]
    try:
        async with store.opening(table) as tx:
            table.seed = await puzzles.settle_seed(tx.db, puzzle, table.seed)
            if earlier := await puzzles.attempt_of(tx.db, puzzle, person.id):
                raise opening.Taken(earlier)
            await seating.check_free(tx, person)
            await tables.save(tx.db, table, None, now)  # for the attempt to refer to
            await puzzles.add_attempt(tx.db, puzzle, person.id, table.id)
            tx.before = TableSnapshot(table.copy())
            await start.start(tx)
    except opening.Taken as taken:
        return await store.read(taken.table_id)
    return tx


async def ranking(storage: Storage, guild_id: int, day: int, game: AnyGame) -> PuzzleRanking:
    """By score, then by time taken. A solution found once the seed is out does not count."""
    attempts = await storage.read(puzzles.all_attempts, Puzzle(guild_id, day, game.id))
    sign = -1 if game.best_score == "low" else 1
    solved = [each for each in attempts if each.won and (each.ended_at or 0) < day_ends(day)]
    places = ranks_by([(sign * (each.score or 0), -seconds(each)) for each in solved])
    return PuzzleRanking(game, sorted(zip(places, solved, strict=True)), attempts)
