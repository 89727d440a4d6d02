"""The daily puzzle: one start for a whole server, one attempt each. See `docs/tournaments.md`."""

from dataclasses import dataclass, replace

from bot.tables import lobby, opening, start
from bot.tables.clocks import DAY, day_of
from bot.tables.house import House
from bot.tables.opening import Request
from bot.tables.session import Person, Place, Session
from data import aliases, preferences, puzzles, tables
from data.puzzles import Attempt, Puzzle
from games import CATALOG
from games.core import AnyGame, Refusal
from games.core.outcome import ranks_by

GAMES = [game for game in CATALOG.values() if game.family == "solo"]


@dataclass(frozen=True)
class Ranking:
    """`solved` is best first, each with its place."""

    game: AnyGame
    solved: list[tuple[int, Attempt]]
    attempts: list[Attempt]


class _Tried(Refusal):
    def __init__(self, table_id: str) -> None:
        super().__init__("daily.one_attempt")
        self.table_id = table_id


def day_ends(day: int) -> int:
    return (day + 1) * DAY


def seconds(attempt: Attempt) -> int:
    return int((attempt.ended_at or attempt.opened_at) - attempt.opened_at)


async def attempt(house: House, place: Place, person: Person, game: AnyGame) -> Session:
    """The member's attempt at today's puzzle, begun now if they have none."""
    assert place.guild_id is not None
    now = house.clock()
    puzzle = Puzzle(place.guild_id, day_of(now), game.id)
    async with house.reading() as db:
        server = await preferences.load_server(db, place.guild_id)
        if await aliases.excluded_until(db, person.id, aliases.PUZZLES) > now:
            raise Refusal("daily.one_attempt")
    table = replace(
        opening.new_table(place, person, Request(game, pace="free"), server, now),
        options=dict(game.daily),  # a house rule changed at noon must not change the puzzle
        sealed_until=day_ends(puzzle.day),
    )
    try:
        async with house.opening(table) as work:
            table.seed = await puzzles.settle_seed(work.db, puzzle, table.seed)
            if earlier := await puzzles.attempt_of(work.db, puzzle, person.id):
                raise _Tried(earlier)
            await lobby.check_free(work, person)
            await tables.save(work.db, table, None, now)  # for the attempt to refer to
            await puzzles.add_attempt(work.db, puzzle, person.id, table.id)
            work.before = Session(table.copy())
            await start.start(work)
    except _Tried as tried:
        return await house.read(tried.table_id)
    return work


async def ranking(house: House, guild_id: int, day: int, game: AnyGame) -> Ranking:
    """By score, then by time taken. A solution found once the seed is out does not count."""
    async with house.reading() as db:
        attempts = await puzzles.all_attempts(db, Puzzle(guild_id, day, game.id))
    sign = -1 if game.best_score == "low" else 1
    solved = [each for each in attempts if each.won and (each.ended_at or 0) < day_ends(day)]
    places = ranks_by([(sign * (each.score or 0), -seconds(each)) for each in solved])
    return Ranking(game, sorted(zip(places, solved, strict=True)), attempts)
