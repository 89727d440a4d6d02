"""Points by place, which put results of any scale on one. Pure."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence

FOR_A_WIN = 2  # and half as many for a tie


def matchpoints(merits: Sequence[int | None]) -> list[int]:
    """Each against all the others, as at bridge. None has no result, and takes nothing."""
    rising = sorted(merit for merit in merits if merit is not None)
    absent = len(merits) - len(rising)
    return [
        0
        if merit is None
        else FOR_A_WIN * absent + bisect_left(rising, merit) + bisect_right(rising, merit) - 1
        for merit in merits
    ]
