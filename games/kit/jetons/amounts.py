"""Amounts of jetons, as people type them."""

import re
import unicodedata
from fractions import Fraction

from games.core import IllegalMove, Quoted, fold

MOST_DIGITS = 15

_EVERYTHING = ("tout", "all", "all in", "all-in", "allin", "tapis", "max")
_SCALES = {"": 1, "k": 1000, "m": 1_000_000}
_AMOUNT = re.compile(r"([+-]?) ?([.,]?[0-9](?:[0-9 .,']*[0-9])?) ?([km]?)(?: ?(?:jetons?|chips?))?")
_GROUPED = re.compile(r"[1-9][0-9]{0,2}([ .,'])[0-9]{3}(?:\1[0-9]{3})*")
_DECIMAL = re.compile(r"[0-9]*[.,][0-9]+")


def read_amount(typed: str, everything: int | None = None) -> int:
    """A whole number from 1 up, or `IllegalMove` with the cause. `tout` stands for `everything`.

    Jetons do not split, so a point or a comma before three digits can only mark thousands.

    >>> [read_amount(typed, 70) for typed in ("25", "1 000", "1.000", "1,5k", "tout")]
    [25, 1000, 1000, 1500, 70]
    """
    text, shown = fold_figures(typed), Quoted(typed.strip()[:40])
    if text in _EVERYTHING and everything is not None:
        if everything < 1:
            raise IllegalMove("amounts.nothing_left")
        return everything
    found = _AMOUNT.fullmatch(text)
    if not found:
        raise IllegalMove("amounts.unreadable", typed=shown)
    sign, figures, scale = found.groups()
    if sum(map(str.isdigit, figures)) > MOST_DIGITS:
        raise IllegalMove("amounts.too_large", most=MOST_DIGITS)
    amount = _value(figures, scaled=bool(scale), shown=shown) * _SCALES[scale]
    if sign == "-" or not amount:
        raise IllegalMove("amounts.at_least_one", typed=shown)
    if amount.denominator > 1:
        raise IllegalMove("amounts.not_whole", typed=shown)
    if amount >= 10**MOST_DIGITS:
        raise IllegalMove("amounts.too_large", most=MOST_DIGITS)
    return int(amount)


def fold_figures(typed: str) -> str:
    """As `fold`, but `10²` does not become `102`: such signs are left unreadable."""
    return fold("".join("?" if unicodedata.category(sign) == "No" else sign for sign in typed))


def _value(figures: str, *, scaled: bool, shown: Quoted) -> Fraction:
    if figures.isdigit():
        return Fraction(figures)
    grouped, decimal = _GROUPED.fullmatch(figures), _DECIMAL.fullmatch(figures)
    if grouped and not (decimal and scaled):
        return Fraction(figures.replace(grouped[1], ""))
    if decimal and not grouped:
        return Fraction(figures.replace(",", "."))
    # Either `1.500k`, which is 1,500 or 1,500,000, or several numbers, as in `10 20`.
    raise IllegalMove("amounts.ambiguous", typed=shown)
