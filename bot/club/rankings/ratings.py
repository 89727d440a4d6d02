"""What a finished game does to its players' ratings and totals: see `docs/club.md`."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import TypeAlias

from bot.club.rankings import duels
from bot.club.rankings.duels import MODEL
from bot.club.rankings.seasons import GRACE
from bot.core.calendar import periods_at
from bot.tables.snapshot import TableSnapshot, TableTransaction
from bot.tables.stakes import escrow
from data.club import seasons, standings, takings
from data.club.takings import NOBODY, Pair, Span
from data.members import settings
from data.models.club import IN_DMS, Measure, Standing
from games.core import OpenGame, Options, Outcome, Seat

CURVE = 40  # ratings kept for a member's curve

Totals: TypeAlias = dict[Seat, list[Standing]]
Won: TypeAlias = dict[tuple[Seat, Seat], float]  # by the first seat from the second


async def count(tx: TableTransaction) -> None:
    """It subscribes to the end of every table."""
    if not (tx.started and tx.match.outcome and tx.policy.counted):
        return
    clubs: dict[int, dict[Seat, int]] = defaultdict(dict)
    for seat, user_id in tx.humans.items():
        player = tx.table.players[seat]
        if player.took_over is None:  # else the result is not theirs alone
            clubs[tx.table.club_of(player) or IN_DMS][seat] = user_id
    for guild_id in sorted(clubs):
        await _count_in(tx, guild_id, clubs[guild_id], escrow.gains(tx))


async def count_sitting(tx: TableTransaction) -> None:
    """A sitting at the casino may last for days, so its jetons count as they are won and lost."""
    if not (tx.started and isinstance(tx.game, OpenGame) and tx.for_jetons and tx.policy.counted):
        return
    nets = list(tx.game.scores(tx.match.state))
    if nets != _counted(tx) and tx.humans and (guild_id := tx.table.club_id) is not None:
        await _count_in(tx, guild_id, tx.humans, nets)
        for player, net in zip(tx.table.players, nets, strict=True):
            player.counted = net


async def _count_in(
    tx: TableTransaction, guild_id: int, humans: Mapping[Seat, int], gains: Sequence[int]
) -> None:
    """The jetons not counted yet, and the game if it is over.

    A guest's game counts where they played it, so that no server lists another's members.
    """
    outcome, members = tx.match.outcome, list(humans.values())
    await standings.enrol(tx.db, guild_id, {humans[seat]: tx.names[seat] for seat in humans})
    calendar = (await settings.load_server(tx.db, guild_id)).calendar
    game, periods = tx.table.game, periods_at(tx.now, calendar)
    loaded = await standings.load(tx.db, guild_id, members, game, periods)
    totals = {seat: loaded[user_id] for seat, user_id in humans.items()}
    for seat, theirs in totals.items() if tx.for_jetons else ():
        for each in theirs:
            each.jetons += gains[seat] - tx.table.players[seat].counted
    if outcome:
        _add_game(tx, outcome, totals)
    won = {Measure.JETONS: _jetons_won(tx, gains)}
    if len(tx.table.players) > 1:
        await takings.recognise(tx.db, guild_id, members)
    if outcome and tx.rated and not outcome.closed_early:
        taken = await takings.points(tx.db, guild_id, game, members)
        won[Measure.POINTS] = _move_ratings(tx, totals, taken)
        won[Measure.WINS] = _wins(outcome)
        await standings.add_meetings(tx.db, guild_id, _leads(tx, outcome))
    by_member = {measure: _by_member(tx, amounts) for measure, amounts in won.items()}
    known = {Measure.JETONS: _by_member(tx, _jetons_won(tx, _counted(tx)))}
    surpluses = await takings.add(tx.db, guild_id, game, periods, by_member, known)
    changed = [each for theirs in totals.values() for each in theirs]
    for each in changed:
        for measure in won:
            span = Span(each.user_id, each.game, each.period, measure)
            if span in surpluses:
                setattr(each, measure.surplus, surpluses[span])
    await standings.save(tx.db, changed)
    # With no rated game too: closing a month is what drops the totals of those before it.
    end = calendar.month(periods.month).end
    await seasons.note_game(tx.db, guild_id, periods.month, end + GRACE)


def _counted(snapshot: TableSnapshot) -> list[int]:
    return [player.counted for player in snapshot.table.players]


def _add_game(snapshot: TableSnapshot, outcome: Outcome, totals: Totals) -> None:
    # A sitting at the casino has no winner: only its jetons count.
    played = not outcome.closed_early and not snapshot.match.is_open
    pick = {"high": max, "low": min, None: None}[snapshot.game.best_score]
    for seat, theirs in totals.items():
        for each in theirs:
            each.games += played
            each.wins += played and seat in outcome.winners
        if pick and played and not outcome.helped and _comparable(snapshot):
            record, score = theirs[0], outcome.scores[seat]
            record.best = score if record.best is None else pick(record.best, score)


def _comparable(snapshot: TableSnapshot) -> bool:
    """Whether the scores stand beside others: played to the end, under the usual options."""
    game, match = snapshot.game, snapshot.match
    usual = game.settle_options(match.players, Options.read(game.options, {}))
    relayed = any(player.took_over is not None for player in snapshot.table.players)
    eased = match.absent or match.shortened or match.setup.takebacks or relayed
    return not eased and dict(match.options) == dict(usual)


def _move_ratings(tx: TableTransaction, totals: Totals, taken: Mapping[Pair, float]) -> Won:
    outcome = tx.outcome
    # The seat of a member who has erased their data counts as a newcomer's.
    before = [MODEL.rating() for _ in outcome.ranks]
    for seat, (record, *_) in totals.items():
        before[seat] = MODEL.rating(record.mu, record.sigma)
    ids = [player.user_id or NOBODY for player in tx.table.players]
    so_far = {
        (seat, rival): taken.get((ids[seat], rival_id), 0)
        for seat in totals
        for rival, rival_id in enumerate(ids)
    }
    after = duels.rate(before, outcome.ranks, _teams(tx), so_far)
    for seat, theirs in totals.items():
        old, new, record = round(before[seat].mu), round(after[seat].mu), theirs[0]
        record.mu, record.sigma = after[seat].mu, after[seat].sigma
        record.curve = [*(record.curve or [old]), new][-CURVE:]
        for each in theirs:
            each.rated_games += 1
            each.rated_wins += seat in outcome.winners
            each.points += new - old
        player = tx.table.players[seat]
        player.rating, player.rating_change = new, new - old
    return {(seat, rival): n for seat in totals for rival, n in after[seat].points.items()}


def _wins(outcome: Outcome) -> Won:
    """A win is shared between the seats that it beat."""
    beaten = [seat for seat in range(len(outcome.ranks)) if seat not in outcome.winners]
    return {(seat, rival): 1 / len(beaten) for seat in outcome.winners for rival in beaten}


def _jetons_won(snapshot: TableSnapshot, gains: Sequence[int]) -> Won:
    """Each winner's gain comes from the losers, in proportion to their losses."""
    against_house = snapshot.match.is_open and sum(gains) != 0
    if against_house or not snapshot.for_jetons:
        return {}
    moved = max(sum(gain for gain in gains if gain > 0), -sum(gain for gain in gains if gain < 0))
    return {
        (seat, rival): gain * abs(other) / moved
        for seat, gain in enumerate(gains)
        for rival, other in enumerate(gains)
        if gain * other < 0
    }


def _by_member(snapshot: TableSnapshot, won: Won) -> dict[Pair, float]:
    humans = snapshot.humans
    summed: dict[Pair, float] = defaultdict(float)
    for (seat, rival), amount in won.items():
        if seat in humans and humans[seat] != humans.get(rival):
            summed[humans[seat], humans.get(rival, NOBODY)] += amount
    return summed


def _teams(snapshot: TableSnapshot) -> Sequence[Sequence[Seat]]:
    count = snapshot.match.players
    return snapshot.game.teams(count, snapshot.options) or [[seat] for seat in range(count)]


def _leads(snapshot: TableSnapshot, outcome: Outcome) -> dict[tuple[int, int], int]:
    side = {seat: number for number, team in enumerate(_teams(snapshot)) for seat in team}
    return {
        (user_id, rival_id): outcome.ranks[other] - outcome.ranks[seat]
        for seat, user_id in snapshot.humans.items()
        for other, rival_id in snapshot.humans.items()
        if side[seat] != side[other]
    }
