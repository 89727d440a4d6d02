"""What follows from any change to a table, in the same transaction."""

from collections.abc import Awaitable, Callable, Iterable
from typing import TypeAlias

from bot.tables.actions import agreements, leaving, requests, takeovers
from bot.tables.analysis import conditionals
from bot.tables.clocks import deadlines, notices, windows
from bot.tables.lobby import vacancy
from bot.tables.snapshot import TableTransaction
from bot.tables.stakes import casino, escrow
from data.models.club import Result
from data.models.tables import Status
from data.tables import analyses, results, tables
from games import ahead

Subscriber: TypeAlias = Callable[[TableTransaction], Awaitable[None]]


async def finish_change(
    tx: TableTransaction, on_play: Iterable[Subscriber], on_end: Iterable[Subscriber]
) -> None:
    table, before = tx.table, tx.before.table if tx.before else None
    vacancy.unseat_the_silent(tx)
    if tx.playing:
        leaving.call_off_if_early(tx)
        await takeovers.settle(tx)
        await _play_on(tx)
    ended = not table.running and (before is None or before.running)
    if ended:
        table.drafts = {}
        takeovers.lapse(tx)
        await analyses.clear(tx.db, table.id)
    for subscriber in on_end if ended else on_play if tx.playing else ():
        await subscriber(tx)
    if tx.game.family == "casino":
        casino.forget_roles(tx)
    await notices.spare_blockers(tx)
    await deadlines.update(tx)
    for leaver in (player for player in table.players if player.exit_reason == "left"):
        leaver.notice = None  # they know that it is over
    if table == before and not tx.new_lines:
        return
    await tables.save(tx.db, table, before, tx.now)
    await vacancy.update(tx)
    lines = [str(line.entry) for line in tx.new_lines]
    await tables.add_moves(tx.db, table.id, tx.known_lines, lines)
    if ended and table.status is Status.OVER:
        await _record_result(tx)


async def _play_on(tx: TableTransaction) -> None:
    if tx.policy.fixture:
        tx.match.walk_over()
    _make_automatic_moves(tx)
    await conditionals.play(tx)
    if tx.game.family == "casino":
        await casino.hold_to_limits(tx)
        if windows.close_if_due(tx):
            _make_automatic_moves(tx)
            await casino.hold_to_limits(tx)
    # Robots do not play on alone. A member stays at an open table until their bets are thrown.
    if not (tx.match.outcome or tx.present):
        tx.match.abort()
    _drop_what_lapsed(tx)
    if tx.starting or tx.match.outcome or tx.match.buy_in:
        await escrow.settle(tx)
    if tx.match.outcome:
        tx.table.status = Status.OVER


def _make_automatic_moves(tx: TableTransaction) -> None:
    players = tx.table.players
    plans = {seat: player.premove.split() for seat, player in enumerate(players)}
    for seat, plan in ahead.play_ahead(tx.match, tx.orders, plans, tx.present).items():
        players[seat].premove = " ".join(plan)


def _drop_what_lapsed(tx: TableTransaction) -> None:
    agreements.lapse(tx)
    for line in tx.new_moves:
        if line.entry.seat is not None:
            tx.table.clock.active_at = tx.now
            tx.table.takeback = None
            requests.forget_refusals(tx)
            tx.table.players[line.entry.seat].proposed = ""


async def _record_result(tx: TableTransaction) -> None:
    outcome = tx.outcome
    by_seat = [
        Result(outcome.ranks[s], outcome.scores[s], s in outcome.winners, net, outcome.closed_early)
        for s, net in enumerate(escrow.gains(tx))
    ]
    await results.add(tx.db, tx.table, by_seat, tx.now)
