"""Basic strategy for these rules, as `tools/blackjack_values.py` worked it out.

A row holds, against each card of the croupier from the ace to the 10, the mean gain on a stake
of 1 of standing, hitting, doubling and splitting. A total's row is the mean of its two-card hands.
"""

import json
from fractions import Fraction
from functools import cache
from pathlib import Path

from games.casino.blackjack.hands import DOUBLE, HIT, SPLIT, STAND, Hand, pips

FILE = Path(__file__).with_name("values.json")
NATURAL, BUSTS, MEAN = "blackjack", "croupier busts", "coup"


def total_row(total: int, soft: bool) -> str:
    return f"{'soft' if soft else 'hard'} {total:02}"


def pair_row(card: int) -> str:
    return f"pair {card:02}"


def values(hand: Hand, croupier: Hand) -> dict[str, float]:
    """For a hand of two cards or more that is not bust, whether or not each move is open to it."""
    if hand.is_pair:
        row = pair_row(pips(hand.cards[0]))
    else:
        row = NATURAL if hand.is_blackjack else total_row(hand.total, hand.is_soft)
    return dict(zip((STAND, HIT, DOUBLE, SPLIT), _cell(row, croupier), strict=False))


def croupier_busts(croupier: Hand) -> float:
    return _cell(BUSTS, croupier)[0]


def mean_gain() -> Fraction:
    """Of a coup, for each jeton of its first stake."""
    return Fraction(str(_table()[MEAN][0][0]))


def _cell(row: str, croupier: Hand) -> list[float]:
    return _table()[row][pips(croupier.cards[0]) - 1]


@cache
def _table() -> dict[str, list[list[float]]]:
    table: dict[str, list[list[float]]] = json.loads(FILE.read_text())
    return table
