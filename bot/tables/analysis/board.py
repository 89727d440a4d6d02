"""What a player does on their analysis board. Nothing but `play` touches the table."""

from dataclasses import dataclass, replace
from functools import cached_property

from bot.core import limits
from bot.tables.actions import moves
from bot.tables.analysis import lines
from bot.tables.analysis.lines import Line
from bot.tables.snapshot import Outdated, Person, TableSnapshot, TableTransaction
from data.models.tables import Analysis
from data.tables import analyses
from games import Match
from games.core import Choice, Prompt, Refusal, Seat
from games.core.record import Entry


@dataclass(frozen=True)
class Board:
    """One seat's analysis, with the table that it starts from."""

    snapshot: TableSnapshot
    seat: Seat
    analysis: Analysis

    @cached_property
    def match(self) -> Match:
        """The position at the end of the line being tried."""
        return lines.played_out(self.snapshot.match, self.analysis.line)

    @property
    def decision(self) -> str:
        """Ties a control to the position that it was shown under."""
        return f"{self.snapshot.match.decision(None)}.{lines.mark(self.analysis.line)}"

    @property
    def prompt(self) -> Prompt | None:
        if self.match.outcome or len(self.analysis.line) >= limits.MOVES_A_LINE:
            return None
        return self.match.prompt(self.match.waiting[0], tuple(self.analysis.draft))

    @property
    def on_turn(self) -> bool:
        """In the real game."""
        return self.seat in self.snapshot.match.waiting

    @property
    def planned(self) -> Line:
        """The part of the line that would be played or kept."""
        return lines.answered(self.analysis.line, self.seat)

    @property
    def is_saved(self) -> bool:
        return bool(self.planned) and lines.is_among(self.planned, self.analysis.conditionals)

    @property
    def overruled(self) -> list[Line]:
        """The conditional lines that answer otherwise than this one, and would make way for it."""
        kept = self.analysis.conditionals
        return [line for line in kept if lines.disagree(line, self.planned, self.seat)]


async def look(tx: TableTransaction, person: Person, decision: str | None = None) -> Board:
    seat = tx.require_seat(person.id)
    if tx.match.outcome:
        raise Refusal("core.over")
    if not tx.is_duel:
        raise Refusal("analysis.duels_only")
    stored = await analyses.load(tx.db, tx.table.id)
    board = Board(tx, seat, stored.get(person.id, Analysis()))
    if decision not in (None, board.decision):
        raise Outdated
    return board


async def tap(tx: TableTransaction, person: Person, decision: str, control: str) -> Board:
    """One of the game's own controls, for whichever side is to move."""
    board = await look(tx, person, decision)
    offer = board.prompt and board.prompt.find(control)
    if not isinstance(offer, Choice):
        raise Outdated
    line = board.analysis.line
    if offer.move is not None:
        line = line + lines.of_move(tx.game, board.match.waiting[0], offer.move)
    if len(line) > limits.MOVES_A_LINE:
        raise Refusal("analysis.too_deep", most=limits.MOVES_A_LINE)
    return await _keep(tx, board, replace(board.analysis, line=line, draft=list(offer.draft)))


async def undo(tx: TableTransaction, person: Person, decision: str) -> Board:
    board = await look(tx, person, decision)
    return await _set_line(tx, board, board.analysis.line[:-1])


async def start_over(tx: TableTransaction, person: Person) -> Board:
    return await _set_line(tx, await look(tx, person), [])


async def save(tx: TableTransaction, person: Person, decision: str) -> Board:
    """Make the line a conditional one, in place of those that it extends or overrules."""
    board = await look(tx, person, decision)
    if board.on_turn or not board.planned:
        raise Outdated
    if board.is_saved:
        return board
    line, overruled = board.planned, board.overruled
    others = (each for each in board.analysis.conditionals if each not in overruled)
    kept = [each for each in others if not lines.starts_with(line, each)]
    if len(kept) >= limits.LINES_A_SEAT:
        raise Refusal("analysis.too_many", most=limits.LINES_A_SEAT)
    return await _keep(tx, board, replace(board.analysis, conditionals=[*kept, line]))


async def play(tx: TableTransaction, person: Person, decision: str) -> Board:
    """On the player's turn: make the line's first move, and the rest becomes conditional.

    Returns the board as it was.
    """
    board = await look(tx, person, decision)
    if not (board.on_turn and board.planned):
        raise Outdated
    await _keep(tx, board, replace(board.analysis, conditionals=[board.planned]))
    await moves.play(tx, person, Entry.parse(board.planned[0]).text)
    assert tx.before is not None
    return replace(board, snapshot=tx.before)


async def recall(tx: TableTransaction, person: Person, mark: str) -> Board:
    """Set out one of the conditional lines, to look at it or branch from it."""
    board = await look(tx, person)
    return await _set_line(tx, board, _marked(board, mark))


async def remove(tx: TableTransaction, person: Person, mark: str | None) -> Board:
    """One conditional line; or with no `mark`, all."""
    board = await look(tx, person)
    gone = board.analysis.conditionals if mark is None else [_marked(board, mark)]
    kept = [line for line in board.analysis.conditionals if line not in gone]
    return await _keep(tx, board, replace(board.analysis, conditionals=kept))


def _marked(board: Board, mark: str) -> Line:
    for line in board.analysis.conditionals:
        if lines.mark(line) == mark:
            return line
    raise Outdated


async def _set_line(tx: TableTransaction, board: Board, line: Line) -> Board:
    return await _keep(tx, board, replace(board.analysis, line=line, draft=[]))


async def _keep(tx: TableTransaction, board: Board, analysis: Analysis) -> Board:
    await analyses.save(tx.db, tx.table.id, tx.humans[board.seat], analysis)
    return replace(board, analysis=analysis)
