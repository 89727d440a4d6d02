"""Places and the shares of the pool. Pure."""

from bot.events.formats import FORMATS
from data.models.events import Tournament
from games.core.outcome import ranks_by

SECOND_SHARE = 30  # per cent of the pool
SECOND_PRIZE_FROM = 4  # entrants


def places(tournament: Tournament) -> tuple[int, ...]:
    """By entrant, as things stand. Equals share a place."""
    return ranks_by(FORMATS[tournament.format].merits(tournament))


def prizes(tournament: Tournament) -> list[int]:
    """By entrant. Equals split their places' prizes; what nobody may take goes to the winners."""
    by_entrant, pool = places(tournament), tournament.pool
    staying = [n for n, entrant in enumerate(tournament.entrants) if not entrant.withdrawn]
    first, second = ([n for n in staying if by_entrant[n] == place] for place in (1, 2))
    runner_up = pool * SECOND_SHARE // 100 if second and len(by_entrant) >= SECOND_PRIZE_FROM else 0
    won = [0] * len(by_entrant)
    for amount, among in ((pool - runner_up, first), (runner_up, second)):
        for index, number in enumerate(among):
            won[number] = amount // len(among) + (index < amount % len(among))
    return won
