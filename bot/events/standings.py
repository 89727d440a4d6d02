"""Places and the shares of the pool. Pure."""

from bot.events.formats import FORMATS, league
from bot.tables.stakes.escrow import split
from data.models.events import Entrant, Format, Tournament
from games.core.outcome import ranks_by

SECOND_SHARE = 30  # per cent of the pool
SECOND_PRIZE_FROM = 4  # competitors
PODIUM = 3


def places(tournament: Tournament) -> tuple[int, ...]:
    """By competitor, as things stand. Equals share a place."""
    return ranks_by(FORMATS[tournament.format].merits(tournament))


def groups(tournament: Tournament) -> list[range]:
    """The competitors who play for one same prize."""
    count = len(tournament.competitors())
    return league.divisions(count) if tournament.format == Format.LEAGUE else [range(count)]


def contenders(tournament: Tournament) -> set[int]:
    """Those who may take a prize."""
    everyone = set(range(len(tournament.competitors())))
    return everyone if tournament.is_evening else everyone - tournament.out()


def has_played(tournament: Tournament) -> set[int]:
    games = (each for each in tournament.pairings if each.begun)
    return {side for each in games for side in each.present if side not in each.absent}


def is_earned(tournament: Tournament) -> bool:
    """Whether a winner has played a game. Checking in alone wins no donation and no honours."""
    by_side, played = places(tournament), has_played(tournament) & contenders(tournament)
    firsts = (min(sides, key=by_side.__getitem__) for sides in groups(tournament) if sides)
    best = {by_side[side] for side in firsts}
    return any(by_side[side] in best for side in played)


def podium(tournament: Tournament) -> list[Entrant]:
    """Once it is over: the members in the first three places who have played, best first."""
    honoured = contenders(tournament) & has_played(tournament)
    found = [e for e in tournament.entrants if e.side in honoured and (e.place or 0) <= PODIUM]
    return sorted(found, key=lambda each: each.place or 0)


def prizes(tournament: Tournament, pool: int) -> list[int]:
    """By competitor, or none if nobody may take a first place.

    Divisions share the pool by their sizes. Equals split their places' prizes, and what nobody may
    take goes to the winners.
    """
    by_side, able = places(tournament), contenders(tournament)
    podiums = []
    for sides in (each for each in groups(tournament) if each):
        ranks = ranks_by([-by_side[side] for side in sides])
        ranked = [(side, rank) for side, rank in zip(sides, ranks, strict=True) if side in able]
        first, second = ([side for side, rank in ranked if rank == n] for n in (1, 2))
        if first:
            podiums.append((len(sides), first, second if len(sides) >= SECOND_PRIZE_FROM else []))
    won = [0] * len(by_side) if podiums else []
    purses = split(pool, [size for size, _, _ in podiums])
    for purse, (_, first, second) in zip(purses, podiums, strict=True):
        runner_up = purse * SECOND_SHARE // 100 if second else 0
        for amount, among in ((purse - runner_up, first), (runner_up, second)):
            for side, share in zip(among, split(amount, [1] * len(among)), strict=True):
                won[side] = share
    return won


def settle(tournament: Tournament) -> int | None:
    """Give each entrant their place and prize. Returns what the organiser gets back.

    None: there is no winner.
    """
    for entrant in tournament.entrants:
        entrant.withdrawn |= entrant.side is None  # they waited in vain, and get their fee back
    returned = 0 if is_earned(tournament) else tournament.donation
    if not (won := prizes(tournament, tournament.pool - returned)):
        return None
    for members, place, prize in zip(
        tournament.competitors(), places(tournament), won, strict=True
    ):
        for entrant, share in zip(members, split(prize, [1] * len(members)), strict=True):
            entrant.place, entrant.prize = place, share
    return returned
