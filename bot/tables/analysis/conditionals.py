"""Conditional moves are played, or dropped, in the transaction of the move that they waited for."""

from collections.abc import Mapping

from bot.tables.analysis import lines
from bot.tables.snapshot import TableTransaction
from data.models.tables import Analysis
from data.tables import analyses
from games.core.record import Entry, Kind


async def play(tx: TableTransaction) -> None:
    """Both players' lines may answer each other, until one runs out."""
    if not (tx.is_duel and tx.new_moves and (stored := await analyses.load(tx.db, tx.table.id))):
        return
    match, kept, followed = tx.match, stored, tx.known_lines
    while not match.outcome:
        entries = [line.entry for line in match.lines[followed:]]
        followed = len(match.lines)
        kept = {user_id: _after(tx, analysis, entries) for user_id, analysis in kept.items()}
        if (move := _answer(tx, kept)) is None:
            break
        match.play(match.waiting[0], move, ahead=True)
        match.play_forced()
    for user_id, analysis in kept.items():
        await analyses.save(tx.db, tx.table.id, user_id, analysis)


def _after(tx: TableTransaction, analysis: Analysis, entries: list[Entry]) -> Analysis:
    if any(entry.kind is Kind.TAKEBACK for entry in entries):
        return Analysis()
    played = [
        step
        for entry in entries
        if entry.kind is Kind.MOVE and entry.seat is not None
        for step in lines.of_move(tx.game, entry.seat, entry.text)
    ]
    left = (lines.after(line, played) for line in analysis.conditionals)
    return Analysis(lines.after(analysis.line, played), conditionals=list(filter(None, left)))


def _answer(tx: TableTransaction, kept: Mapping[int, Analysis]) -> str | None:
    """A player's lines never disagree on their own next move."""
    seat = tx.match.waiting[0]
    analysis = kept.get(tx.humans.get(seat, 0))
    return (
        Entry.parse(analysis.conditionals[0][0]).text
        if analysis and analysis.conditionals
        else None
    )
