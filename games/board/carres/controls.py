"""A square, then one of its sides. Buttons lie as the squares do, while five rows hold them."""

import re

from games.board.carres.state import State
from games.core import Choice, Draft, Prompt, Text, Tone, fold
from games.core.controls.pickers import back, lay_out, plays
from games.core.controls.prompt import ROWS
from games.kit.boards.cells import Cell, read_cells

_LONGEST_CHAIN = 30  # sides in one move, which must stay short enough to be typed
_SIDES = ("carres.top", "carres.left", "carres.right", "carres.bottom")
# A side's two dots, counted from the one that names its square.
_ENDS = {
    "haut|top|up": ((0, 0), (1, 0)),
    "gauche|left": ((0, 0), (0, 1)),
    "droite?|right": ((1, 0), (1, 1)),
    "bas|bottom|down": ((0, 1), (1, 1)),
}


def read_side(typed: str) -> list[Cell]:
    """The dots of `a1 haut`, a side as the buttons name it; none for anything else."""
    for words, ends in _ENDS.items():
        rest, count = re.subn(rf"\b(?:en )?(?:{words})\b", "", fold(typed))
        if count == 1 and len(squares := read_cells(rest)) == 1:
            return [Cell(squares[0].column + x, squares[0].row + y) for x, y in ends]
    return []


def picked(state: State, draft: Draft) -> list[int]:
    """The open squares that the draft names: a column of them, a single one, or none."""
    squares = enumerate(state.lattice.squares)
    return [
        square
        for square, cell in squares
        if state.owners[square] is None and draft[-1:] in ((str(cell),), (cell.letter,))
    ]


def prompt(state: State, draft: Draft) -> Prompt:
    squares = picked(state, draft)
    if len(squares) == 1:
        return _sides(state, squares[0], draft)
    if squares:
        choices = [_square(state, square, draft[-1:]) for square in squares]
        return Prompt(Text("carres.ask_square"), lay_out(choices, [back(draft[-1:])]))
    size, everything = state.size, range(len(state.owners))
    if size <= ROWS:
        rows = (tuple(_square(state, n, ()) for n in everything[row::size]) for row in range(size))
        return Prompt(Text("carres.ask_square"), tuple(rows))
    columns = (picked(state, (cell.letter,)) for cell in state.lattice.squares[::size])
    choices = [_column(state, squares) for squares in columns if squares]
    return Prompt(Text("carres.ask_column"), lay_out(choices))


def _column(state: State, squares: list[int]) -> Choice:
    if len(squares) == 1:
        return _square(state, squares[0], ())
    letter, gaps = state.lattice.squares[squares[0]].letter, state.lattice.gaps(state.drawn)
    if any(gaps[square] == 1 for square in squares):
        return Choice(letter, f"✓ {letter}", draft=(letter,), tone=Tone.GO)
    return Choice(letter, letter, draft=(letter,))


def _square(state: State, square: int, draft: Draft) -> Choice:
    lattice = state.lattice
    name, chain = str(lattice.squares[square]), lattice.chain(state.drawn, square)
    if len(chain) == 1:
        return Choice(name, f"✓ {name}", lattice.names[chain[0]], tone=Tone.GO)
    if chain:
        return Choice(name, f"✓ {name}", draft=(*draft, name), tone=Tone.GO)
    return Choice(name, name, draft=(*draft, name), enabled=state.owners[square] is None)


def _sides(state: State, square: int, draft: Draft) -> Prompt:
    lattice = state.lattice
    name = str(lattice.squares[square])
    if chain := lattice.chain(state.drawn, square)[:_LONGEST_CHAIN]:
        return Prompt(
            Text("carres.ask_chain", square=name), lay_out(_takes(state, chain), [back(draft)])
        )
    free = lattice.missing(state.drawn, square)
    top, left, right, bottom = [
        plays(lattice.names[side], Text(key), enabled=side in free)
        for side, key in zip(lattice.sides[square], _SIDES, strict=True)
    ]
    return Prompt(
        Text("carres.ask_side", square=name), ((top, bottom), (left, right), (back(draft),))
    )


def _takes(state: State, chain: list[int]) -> list[Choice]:
    """The whole chain, all but its last two sides, which keeps the lead, or its first square."""
    lattice, choices = state.lattice, []
    for sides in dict.fromkeys((len(chain), max(1, len(chain) - 2), 1)):
        drawn = state.drawn + sum(1 << side for side in chain[:sides])
        count = lattice.gaps(drawn).count(0) - lattice.gaps(state.drawn).count(0)
        move = " ".join(lattice.names[side] for side in chain[:sides])
        tone = Tone.GO if sides == len(chain) else Tone.PLAIN
        choices.append(Choice(f"+{count}", Text("carres.take", count=count), move, tone=tone))
    return choices
