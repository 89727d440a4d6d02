"""A quick estimate of a deal between two known hands, for a robot that tries thousands.

A hand is a bit mask with one byte a suit, so that each suit's holdings are worked out only once.
"""

from collections.abc import Iterable
from functools import cache
from math import fsum
from typing import TypeAlias

from games.kit.cards.pack import SUITS, Card
from games.kit.tricks.annonces.count import CAPOT
from games.kit.tricks.annonces.holdings import RANKS, Category, Holding, holdings

Figures: TypeAlias = tuple[tuple[Holding, ...], ...]
"""By category, what a hand would score, best first."""

_BITS = {
    rank + suit: 1 << 8 * s + r for s, suit in enumerate(SUITS) for r, rank in enumerate(RANKS)
}
_PIC_WITHIN_REACH = 23  # eldest can usually count from here to 30 before losing a trick


def mask(cards: Iterable[Card]) -> int:
    return sum(map(_BITS.__getitem__, cards))


def figures(hand: int) -> Figures:
    a, b, c, d = suits = hand & 0xFF, hand & 0xFF00, hand & 0xFF0000, hand & 0xFF000000
    point = max(_held(suit, "point") for suit in suits)
    runs = sorted((run for suit in suits for run in _held(suit, "sequences")), reverse=True)
    b, c, d = b >> 8, c >> 16, d >> 24
    three, four = (a & b & (c | d)) | (c & d & (a | b)), a & b & c & d
    return point, tuple(runs), _held(three * 0x010101 | four << 24, "sets")


def margin(eldest: int, dealer: int) -> float:
    """Roughly how many more points eldest will make than the dealer."""
    points, bonus = [0, 0], 0
    for first, second in zip(figures(eldest), figures(dealer), strict=True):
        tops = first[0][:2] if first else (), second[0][:2] if second else ()
        if tops[0] != tops[1]:
            side = tops[1] > tops[0]
            points[side] += sum(held.points for held in (second if side else first))
            if not bonus and points[side] >= 30 and not points[not side]:
                bonus = -60 if side else 60
    if not bonus and points[0] >= _PIC_WITHIN_REACH and not points[1]:
        bonus = 30
    lead = fsum(_tricks_ahead(eldest >> s & 0xFF, dealer >> s & 0xFF) for s in (0, 8, 16, 24))
    capot = CAPOT * ((lead >= 11) - (lead <= -12))
    return points[0] - points[1] + bonus + 2 * lead + capot


@cache
def _held(cards: int, category: Category) -> tuple[Holding, ...]:
    return tuple(holdings(tuple(card for card, bit in _BITS.items() if cards & bit), category))


@cache
def _tricks_ahead(eldest: int, dealer: int) -> float:
    """In one suit: the tricks won by rank, and part of the long cards, which need the lead."""
    first, second = (
        [rank for rank in range(8)[::-1] if held >> rank & 1] for held in (eldest, dealer)
    )
    long = len(first) - len(second)
    ahead = long * (0.9 if long > 0 else 0.5)
    while first and second:
        higher, lower = (first, second) if first[0] > second[0] else (second, first)
        ahead += 1 if higher is first else -1
        del higher[0], lower[-1]
    return ahead
