"""What a finished game does to its players' ratings and totals: see `docs/club.md`."""

from collections.abc import Sequence

from openskill.models import PlackettLuce, PlackettLuceRating

from bot.tables import stakes
from bot.tables.clocks import day_of
from bot.tables.session import Session, Work
from data import standings
from data.standings import IN_DMS, Standing
from games.core import Options, Outcome, Seat

START = 1500
CURVE = 40  # ratings kept for a member's curve

# Newcomers move by 50 points a game. `tau` keeps a regular's rating from setting for good.
MODEL = PlackettLuce(mu=START, sigma=200, beta=200, tau=8)


def week_of(now: float) -> int:
    """Weeks start on Monday at midnight UTC. 1970 began on a Thursday."""
    return (day_of(now) + 3) // 7 + 1


def rate(
    before: Sequence[PlackettLuceRating], ranks: Sequence[int], teams: Sequence[Sequence[Seat]]
) -> list[PlackettLuceRating]:
    """Each seat's next rating. Someone who left a team takes their own rank, not the team's."""
    sides = [[before[seat] for seat in team] for team in teams]
    best = [min(ranks[seat] for seat in team) for team in teams]
    after = list(before)
    for side, team in enumerate(teams):
        for place, seat in enumerate(team):
            order: list[float] = [*best[:side], ranks[seat], *best[side + 1 :]]
            after[seat] = MODEL.rate(sides, ranks=order)[side][place]
    return after


async def count(work: Work) -> None:
    """Called once for a table, in the transaction that ends it."""
    outcome, humans = work.match.outcome, work.humans
    assert outcome is not None
    if not humans:
        return
    guild_id = work.table.guild_id or IN_DMS
    await standings.enrol(work.db, guild_id, {humans[seat]: work.names[seat] for seat in humans})
    loaded = await standings.load(
        work.db, guild_id, list(humans.values()), work.table.game, week_of(work.now)
    )
    totals = {seat: loaded[user_id] for seat, user_id in humans.items()}
    _add_up(work, outcome, totals)
    if work.rated and not outcome.closed_early:
        _move_ratings(work, outcome, totals)
        await standings.add_meetings(work.db, guild_id, _leads(work, outcome))
    await standings.save(work.db, [each for four in totals.values() for each in four])


def _add_up(session: Session, outcome: Outcome, totals: dict[Seat, list[Standing]]) -> None:
    gains = stakes.gains(session)
    # A sitting at the casino has no winner: only its jetons count.
    played = not outcome.closed_early and not session.match.is_open
    pick = {"high": max, "low": min, None: None}[session.game.best_score]
    for seat, four in totals.items():
        for each in four:
            each.games += played
            each.wins += played and seat in outcome.winners
            each.jetons += gains[seat] if session.for_jetons else 0
        if pick and played and not outcome.helped and _comparable(session):
            record, score = four[0], outcome.scores[seat]
            record.best = score if record.best is None else pick(record.best, score)


def _comparable(session: Session) -> bool:
    """Whether the scores stand beside others: played to the end, under the usual options."""
    game, match = session.game, session.match
    usual = game.settle_options(match.players, Options.read(game.options, {}))
    return not match.absent and dict(match.options) == dict(usual)


def _move_ratings(work: Work, outcome: Outcome, totals: dict[Seat, list[Standing]]) -> None:
    # The seat of a member who has erased their data counts as a newcomer's.
    before = [MODEL.rating() for _ in outcome.ranks]
    for seat, (record, *_) in totals.items():
        before[seat] = MODEL.rating(record.mu, record.sigma)
    after = rate(before, outcome.ranks, _teams(work))
    for seat, four in totals.items():
        old, new, record = round(before[seat].mu), round(after[seat].mu), four[0]
        record.mu, record.sigma = after[seat].mu, after[seat].sigma
        record.curve = [*(record.curve or [old]), new][-CURVE:]
        for each in four:
            each.rated_games += 1
            each.rated_wins += seat in outcome.winners
            each.points += new - old
        player = work.table.players[seat]
        player.rating, player.rating_change = new, new - old


def _teams(session: Session) -> Sequence[Sequence[Seat]]:
    match = session.match
    return session.game.teams(match.players, match.options) or [
        [seat] for seat in range(match.players)
    ]


def _leads(session: Session, outcome: Outcome) -> dict[tuple[int, int], int]:
    side = {seat: number for number, team in enumerate(_teams(session)) for seat in team}
    return {
        (user_id, rival_id): outcome.ranks[other] - outcome.ranks[seat]
        for seat, user_id in session.humans.items()
        for other, rival_id in session.humans.items()
        if side[seat] != side[other]
    }
