"""At quatre en ligne a threat may wait, high in its column, for someone to play under it."""

from collections.abc import Iterator

from games.board.quatre_en_ligne.rack import (
    CELLS,
    LINES,
    ODD_ROWS,
    State,
    columns_of,
    completions,
    landings,
)
from games.coaching.reasons.duels.alignments import AlignmentCoach
from games.coaching.reasons.duels.lookahead import Line
from games.core import Seat, Text, Words


class QuatreEnLigneCoach(AlignmentCoach[State]):
    mistake = 60
    decisive = 200
    row = Text("quatre-en-ligne.row")

    def completes(self, line: Line[State]) -> bool:
        return bool(line.after.lined_up)

    def place(self, name: str) -> Words:
        return Text("quatre-en-ligne.column", column=name)

    def threats(self, state: State, seat: Seat) -> set[str]:
        return set(columns_of(state.threats(seat) & landings(state.taken)))

    def forks(self, state: State, seat: Seat) -> set[str]:
        found = set()
        for cell in (cell for cell in CELLS if cell & landings(state.taken)):
            open_cells = landings(state.taken | cell)
            made = completions(state.discs[seat] | cell) & ~state.threats(seat) & open_cells
            if made.bit_count() > 1 and not state.threats(1 - seat) & open_cells:
                found.update(columns_of(cell))
        return found

    def assets(self, line: Line[State]) -> Iterator[Text]:
        yield from super().assets(line)
        before, after, seat = line.before, line.after, line.seat
        waiting = _traps(after, seat) & ~before.threats(seat) & ~landings(after.taken)
        own_rows = ~ODD_ROWS if seat else ODD_ROWS
        if cell := waiting & own_rows or waiting:
            x, y = CELLS[cell & -cell]
            facts = {"column": x + 1, "row": y + 1, "own": bool(cell & own_rows), "side": seat}
            yield line.say("quatre-en-ligne.why_waiting_threat", **facts)
        through = [each for each in LINES if each & after.last]
        own, theirs = before.discs[seat], before.discs[1 - seat]
        if cut := sum((each & theirs).bit_count() > 1 and not each & own for each in through):
            yield line.say("quatre-en-ligne.why_cuts", count=cut)
        if count := sum(not each & theirs for each in through):
            yield line.say("quatre-en-ligne.why_room", count=count)
        if kept := self._spoilt(before, seat) - {line.move}:
            yield line.say("quatre-en-ligne.why_keeps", column=min(kept))

    def flaws(self, line: Line[State]) -> Iterator[Text]:
        yield from super().flaws(line)
        if line.move in self._spoilt(line.before, line.seat) and not line.after.lined_up:
            yield line.say("quatre-en-ligne.why_spoils")

    def _spoilt(self, state: State, seat: Seat) -> set[str]:
        """The columns in which a disc would let the other side fill a threat, and lose nothing."""
        traps = _traps(state, seat)
        return set(columns_of(landings(state.taken) << 1 & traps & ~(traps >> 1)))


def _traps(state: State, seat: Seat) -> int:
    """A threat is none if the other side wins just below it."""
    return state.threats(seat) & ~(state.threats(1 - seat) << 1)
