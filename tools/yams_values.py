"""Solve yams for one player, and write the robot's tables: `python -m tools.yams_values`.

Dynamic programming from the full grid back to the empty one. It takes about a minute, and must
be run again after any change to the scoring.
"""

import lzma
from functools import cache
from itertools import combinations_with_replacement
from pathlib import Path
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from games.dice.yams import prospects
from games.dice.yams.grid import FACES, LAYOUTS, Grid, Layout
from games.dice.yams.prospects import STEPS_A_POINT, TOTALS, lone_mark
from games.kit.dice.faces import in_order
from games.kit.dice.rethrows import THROWS

Values: TypeAlias = NDArray[np.float32]

VARIANTS = [
    (layout, forced)
    for layout in LAYOUTS.values()
    for forced in ((False,) if layout.modern else (False, True))
]

_HANDS = [list(combinations_with_replacement(range(1, 7), size)) for size in range(6)]
# By size: where each handful goes with one more die of each face, and with each of its dice less.
_MORE = [
    np.array([[_HANDS[n + 1].index(in_order((*h, f))) for h in _HANDS[n]] for f in range(1, 7)])
    for n in range(5)
]
_LESS = [
    np.array([[_HANDS[n - 1].index(h[:i] + h[i + 1 :]) for h in _HANDS[n]] for i in range(n)])
    for n in range(6)
]
_TOTAL_ROWS = np.array([TOTALS.index(sum(hand)) for hand in _HANDS[5]])


def solve(layout: Layout, forced: bool) -> list[Values]:
    """By `prospects.place`, the mean of the points still to be written and of the bonus."""
    full = (1 << len(layout.boxes)) - 1
    values = [np.zeros((1, layout.bonus_from + 1), np.float32)] * (full + 1)
    values[full][0, -1] = layout.bonus
    for filled in reversed(range(full)):
        values[filled] = _turn(_best_box(layout, forced, filled, values))
    return values


def _best_box(layout: Layout, forced: bool, filled: int, values: list[Values]) -> Values:
    """The value of ending a turn, by dice, row and upper sum."""
    lone, uppers = lone_mark(layout, filled), np.arange(layout.bonus_from + 1)
    free = {box: 1 << n for n, box in enumerate(layout.boxes) if not filled >> n & 1}
    # Only Plus and Moins, and a full of five alike, depend on what else is filled.
    others = frozenset(layout.boxes) - set(free) if not layout.modern else frozenset()
    worths = {
        box: _worths(layout, box, lone if box in ("plus", "moins") else None, frozenset())
        if box != "full"
        else _worths(layout, box, None, others & {*FACES, "yams"})
        for box in free
    }
    can_score = sum(worths.values()) > 0
    best = np.zeros((len(_HANDS[5]), len(TOTALS) if lone else 1, len(uppers)), np.float32)
    for box, bit in free.items():
        worth, later = worths[box], values[filled | bit]
        if box in FACES:
            later = later[:, np.minimum(uppers + worth[:, 0], layout.bonus_from)].swapaxes(0, 1)
        elif box in ("plus", "moins") and not lone:
            later = later[_TOTAL_ROWS, np.newaxis]
        value = worth.astype(np.float32) + later
        best = np.maximum(best, value * ((worth > 0) | ~can_score) if forced else value)
    return best


@cache
def _worths(layout: Layout, box: str, lone: str | None, others: frozenset[str]) -> NDArray[np.int_]:
    filled = [{lone: total} for total in TOTALS] if lone else [dict.fromkeys(others, 0)]
    return np.array([[[Grid(layout, f).worth(box, hand)] for f in filled] for hand in _HANDS[5]])


def _turn(ended: Values) -> Values:
    """The mean value of a turn, given that of each final hand."""
    for _ in range(THROWS - 1):
        kept = _kept(ended)
        ended = kept[0]
        for size in range(1, 6):
            ended = np.maximum(kept[size], ended[_LESS[size]].max(axis=0))
    return np.asarray(_kept(ended)[0][0])


def _kept(ended: Values) -> list[Values]:
    """By size, the mean value of keeping each handful and throwing the other dice."""
    means = [ended]
    for size in reversed(range(5)):
        means.insert(0, means[0][_MORE[size]].mean(axis=0))
    return means


def packed(values: list[Values]) -> bytes:
    """The rows that `prospects` reads."""
    steps = np.rint(np.concatenate(values) * STEPS_A_POINT).astype(int)
    # Rounding must not make a higher upper sum worth less.
    gains = np.diff(np.maximum.accumulate(steps, axis=1))
    return np.column_stack([*divmod(steps[:, 0], 256), gains]).astype(np.uint8).tobytes()


def main() -> None:
    for layout, forced in VARIANTS:
        values = solve(layout, forced)
        path = Path(prospects.__file__).parent / "values" / prospects.file_name(layout, forced)
        size = path.write_bytes(lzma.compress(packed(values)))
        print(f"{path.name}: the best mean is {values[0][0, 0]:.2f}; {size} bytes", flush=True)


if __name__ == "__main__":
    main()
