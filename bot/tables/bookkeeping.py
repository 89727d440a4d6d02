"""What follows from any change to a table, in the same transaction."""

from bot.tables import casino, clocks, leaving, ratings, requests, stakes
from bot.tables.session import MOVES, Work
from data import results, tables, tournaments
from data.results import Result
from data.tables import Status


async def keep_books(work: Work) -> None:
    leaver = leaving.call_off_if_early(work) if work.playing else None
    if work.playing:
        _make_automatic_moves(work)
        await casino.hold_to_limits(work)
        _close_if_deserted(work)
        _drop_what_lapsed(work)
        await stakes.settle(work)
        if work.match.outcome:
            work.table.status = Status.OVER
            await ratings.count(work)
    if not work.table.running:
        work.table.drafts = {}
    casino.forget_roles(work)
    await clocks.wind(work)
    if leaver is not None:
        work.table.players[leaver].notice = ""  # they know that it is over
    before = work.before.table if work.before else None
    if work.table == before and not work.new_lines:
        return
    await tables.save(work.db, work.table, before, work.now)
    lines = [str(line.entry) for line in work.new_lines]
    await tables.add_moves(work.db, work.table.id, work.known_lines, lines)
    if work.table.status is Status.OVER and (before is None or before.running):
        await _record_result(work)
    if work.table.tournament and not work.table.running:
        await tournaments.wake(work.db, work.table.tournament, work.now)


def _make_automatic_moves(work: Work) -> None:
    match = work.match
    match.play_forced()
    while seats := [seat for seat in match.waiting if work.table.players[seat].premove]:
        player = work.table.players[seats[0]]
        choice, player.premove = work.premoves(seats[0]).get(player.premove), ""
        if choice and choice.move and choice.move in match.legal(seats[0]):
            match.play(seats[0], choice.move)
            match.play_forced()


def _close_if_deserted(work: Work) -> None:
    """Robots do not play on alone. A member stays at an open table until their bets are thrown."""
    if not (work.match.outcome or work.present):
        work.match.abort()


def _drop_what_lapsed(work: Work) -> None:
    for line in work.new_lines:
        if line.entry.kind in MOVES and line.entry.seat is not None:
            work.table.active_at = work.now
            work.table.takeback = None
            requests.forget_refusals(work)
            work.table.players[line.entry.seat].proposed = ""


async def _record_result(work: Work) -> None:
    outcome = work.match.outcome
    assert outcome is not None
    by_seat = [
        Result(rank, score, seat in outcome.winners, net, outcome.closed_early)
        for seat, (rank, score, net) in enumerate(
            zip(outcome.ranks, outcome.scores, stakes.gains(work), strict=True)
        )
    ]
    await results.add(work.db, work.table, by_seat, work.now)
