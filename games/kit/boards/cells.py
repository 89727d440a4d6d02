"""Places on a squared sheet: a letter for the column, then the row, counted from the top left."""

import re
from collections.abc import Callable, Sequence
from string import ascii_lowercase
from typing import NamedTuple

from games.core import Draft, Prompt, Text, Words, fold
from games.core.controls.pickers import pick_in_steps, steps_taken

_CELL = re.compile(r"([a-z])[ -]?([1-9][0-9]?)(?![0-9])")
_FEW = 20


class Cell(NamedTuple):
    column: int
    row: int

    def __str__(self) -> str:
        return f"{self.letter}{self.row + 1}"

    @property
    def letter(self) -> str:
        return ascii_lowercase[self.column]


def cells(columns: int, rows: int) -> list[Cell]:
    """Every cell, column by column."""
    return [Cell(column, row) for column in range(columns) for row in range(rows)]


def read_cells(typed: str) -> list[Cell]:
    """The cells in `a1-b1`, `A1 B1` or `a1b1`, on the sheet or not; none if more is there."""
    text = fold(typed)
    if _CELL.sub("", text).strip(" ,;-"):
        return []
    return [Cell(ord(letter) - ord("a"), int(row) - 1) for letter, row in _CELL.findall(text)]


def pick_cell(
    free: Sequence[Cell], draft: Draft, question: str, name: Callable[[Cell], str] = str
) -> Prompt:
    """A column, then a cell of it; or the cell at once, if few are left. It plays its `name`.

    The message `question` is given the `step` (`column`, `row` or `cell`) and the `column`.
    """
    paths = _paths(free, name)

    def ask(steps: Draft) -> Text:
        if steps:
            return Text(question, step="row", column=label(steps))
        return Text(question, step="cell" if len(free) <= _FEW else "column")

    def label(steps: Draft) -> Words:
        moves = [move for path, move in paths.items() if path[: len(steps)] == steps]
        return moves[0] if len(moves) == 1 else moves[0][0]

    return pick_in_steps(paths, draft, ask, label)


def picked_cells(free: Sequence[Cell], draft: Draft) -> list[Cell]:
    """The free cells of the column that `pick_cell` stands at, if any."""
    taken = steps_taken(_paths(free, str), draft) if free else ()
    return [cell for cell in free if taken == (cell.letter,)]


def _paths(free: Sequence[Cell], name: Callable[[Cell], str]) -> dict[Draft, str]:
    if len(free) <= _FEW:
        return {(str(cell),): name(cell) for cell in sorted(free)}
    return {(cell.letter, str(cell.row + 1)): name(cell) for cell in sorted(free)}
