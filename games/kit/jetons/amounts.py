"""Amounts of jetons, as people type them."""

from games.core import IllegalMove, Quoted, fold, unwrapped
from games.core.controls.numbers import read_number

EVERYTHING = ("tout", "all", "all in", "all-in", "allin", "tapis", "max", "everything")
HALF = ("moitie", "la moitie", "half")


def read_amount(typed: str, everything: int | None = None) -> int:
    """A whole number from 1 up, or `IllegalMove` with the cause.

    `tout` stands for `everything`, and `moitié` for half of it, rounded down.

    >>> [read_amount(typed, 70) for typed in ("25", "1 000", "1,5k", "tout", "moitié")]
    [25, 1000, 1500, 70, 35]
    """
    text, shown = fold(unwrapped(typed)), Quoted(typed.strip()[:40])
    if everything is not None and text in EVERYTHING + HALF:
        share = everything // 2 if text in HALF else everything
        if share < 1:
            raise IllegalMove("amounts.no_half" if everything > 0 else "amounts.nothing_left")
        return share
    amount = read_number(typed, IllegalMove)
    if amount is None:
        raise IllegalMove("amounts.unreadable", typed=shown)
    if amount <= 0:
        raise IllegalMove("amounts.at_least_one", typed=shown)
    if amount.denominator > 1:
        raise IllegalMove("amounts.not_whole", typed=shown)
    return int(amount)
