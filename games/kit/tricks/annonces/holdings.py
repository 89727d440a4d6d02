"""What a hand is worth: its point, its séquences, and its brelans and quatorzes (sets)."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Literal, NamedTuple, TypeAlias

from games.core import Fact, Seat, Text
from games.kit.cards.pack import SUITS, Cards, Hands, Rank, Suit, rank_name, rank_of, suit_name

Category: TypeAlias = Literal["point", "sequences", "sets"]
CATEGORIES: tuple[Category, ...] = ("point", "sequences", "sets")

RANKS: tuple[Rank, ...] = ("7", "8", "9", "10", "V", "D", "R", "A")  # a height is a place here
SEQUENCE_POINTS = {3: 3, 4: 4, 5: 15, 6: 16, 7: 17, 8: 18}
SET_POINTS = {3: 3, 4: 14}

_VALUES = (7, 8, 9, 10, 10, 10, 10, 11)
_TEN = RANKS.index("10")


class Holding(NamedTuple):
    """All that is told of a combination that scores. A point's cards, or a brelan's, are not."""

    size: int
    height: int  # a point's value; else the place in RANKS of the top card
    category: Category
    suit: Suit = ""

    @property
    def strength(self) -> tuple[int, int]:
        return self.size, self.height

    @property
    def points(self) -> int:
        if self.category == "point":
            return self.size
        return (SEQUENCE_POINTS if self.category == "sequences" else SET_POINTS)[self.size]

    @property
    def shown(self) -> Cards:
        """The cards that naming it gives away."""
        if self.category == "sequences":
            return tuple(RANKS[self.height - step] + self.suit for step in range(self.size))
        quatorze = self.category == "sets" and self.size == 4
        return tuple(RANKS[self.height] + suit for suit in SUITS) if quatorze else ()

    def name(self, form: str = "") -> Text:
        """In full, or in the `form` of a picture: `.line` or `.short`."""
        key = f"annonces.holding_{self.category}{form}"
        facts: dict[str, Fact] = {"size": self.size}
        if self.suit:
            facts |= {"suit": suit_name(self.suit), "sign": self.suit}
        if self.category == "point":
            return Text(key, value=self.height, **facts)
        rank = RANKS[self.height]
        ranks = rank_name(rank, plural=self.category == "sets")
        run = Text("annonces.run", size=self.size)
        return Text(key, rank=rank, ranks=ranks, run=run, **facts)


@dataclass(frozen=True)
class Verdict:
    """How a category went. Sides are the even seats and the odd ones."""

    category: Category
    called: int | None  # the size that eldest announced, where the rules have it announced
    scoring: tuple[tuple[Seat, Holding], ...]

    @property
    def side(self) -> int | None:
        return self.scoring[0][0] % 2 if self.scoring else None

    @property
    def points(self) -> int:
        return sum(holding.points for _, holding in self.scoring)

    @property
    def title(self) -> Text:
        """The category in one word."""
        if self.category != "sets":
            return Text(f"annonces.row_{self.category}")
        quatorze = any(holding.size == 4 for _, holding in self.scoring)
        return Text("annonces.row_sets.quatorzes" if quatorze else "annonces.row_sets.brelans")


def is_blanche(hand: Cards) -> bool:
    """Cartes blanches: a hand with no court card."""
    return not any(rank_of(card) in ("V", "D", "R") for card in hand)


def holdings(hand: Cards, category: Category) -> list[Holding]:
    """What would score if the hand won the category, best first."""
    heights = {suit: [h for h, rank in enumerate(RANKS) if rank + suit in hand] for suit in SUITS}
    if category == "sets":
        found = [
            Holding(sum(height in held for held in heights.values()), height, category)
            for height in range(_TEN, len(RANKS))
        ]
    elif category == "point":
        found = [
            Holding(len(held), sum(_VALUES[height] for height in held), category, suit)
            for suit, held in heights.items()
        ]
    else:
        found = [
            Holding(len(run), run[-1], category, suit)
            for suit, held in heights.items()
            for run in _runs(held)
        ]
    found = [holding for holding in found if holding.size >= 3]
    found.sort(key=lambda holding: holding.strength, reverse=True)
    return found[:1] if category == "point" else found


def compare(hands: Hands, category: Category, caller: Seat | None = None) -> Verdict:
    """The side with the best single holding scores all of its own; equals cancel out."""
    held = [holdings(hand, category) for hand in hands]
    tops = [own[0].strength if own else (0, 0) for own in held]
    even, odd = max(tops[::2]), max(tops[1::2])
    seats = range(odd > even, len(hands), 2) if even != odd else ()
    scoring = tuple((seat, holding) for seat in seats for holding in held[seat])
    return Verdict(category, None if caller is None else tops[caller][0], scoring)


def _runs(heights: Sequence[int]) -> list[list[int]]:
    steps = groupby(enumerate(heights), lambda placed: placed[1] - placed[0])
    return [[height for _, height in run] for _, run in steps]
