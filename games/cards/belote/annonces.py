"""Annonces: the carrés (four of a rank) and runs that a hand declares."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from games.kit.cards.pack import ACE_HIGH, SUITS, Cards, Suit, rank_of, suit_of

_CARRES = {"V": 200, "9": 150, "A": 100, "10": 100, "R": 100, "D": 100}  # from the top
_RUNS = {5: 100, 4: 50, 3: 20}
_RUN_NAMES = {100: "cent", 50: "cinquante", 20: "tierce"}
_ORDER = ACE_HIGH[:8]


class Annonce(NamedTuple):
    points: int
    cards: Cards  # a run's highest first

    @property
    def is_carre(self) -> bool:
        return suit_of(self.cards[0]) != suit_of(self.cards[1])

    @property
    def kind(self) -> str:
        """All that is said of it, until it is shown."""
        return "carre" if self.is_carre else _RUN_NAMES[self.points]

    def strength(self, trump: Suit | None) -> tuple[bool, int, int, bool]:
        top = self.cards[0]
        if self.is_carre:
            return True, self.points, -list(_CARRES).index(rank_of(top)), False
        return False, self.points, -_ORDER.index(rank_of(top)), suit_of(top) == trump


def declared(hand: Cards, trump: Suit | None) -> tuple[Annonce, ...]:
    """The richest set in which no card serves twice; of equals, that with the highest annonce."""

    def merit(annonces: Sequence[Annonce]) -> tuple[int, list[tuple[bool, int, int, bool]]]:
        return sum(each.points for each in annonces), [each.strength(trump) for each in annonces]

    held = sorted(_held(hand), key=lambda annonce: annonce.strength(trump), reverse=True)
    pairs = [
        (first, second)
        for place, first in enumerate(held)
        for second in held[place + 1 :]
        if not set(first.cards) & set(second.cards)
    ]
    # Eight cards cannot make three.
    sets: list[tuple[Annonce, ...]] = [(), *((annonce,) for annonce in held), *pairs]
    return max(sets, key=merit)


def best_team(by_seat: Sequence[Sequence[Annonce]], trump: Suit | None) -> int | None:
    """The team with the highest annonce; None if there is none, or both have it."""
    ours, theirs = (
        sorted(each.strength(trump) for held in by_seat[team::2] for each in held)[-1:]
        for team in (0, 1)
    )
    return None if ours == theirs else int(theirs > ours)


def _held(hand: Cards) -> Iterator[Annonce]:
    carres = [Annonce(n, tuple(rank + suit for suit in SUITS)) for rank, n in _CARRES.items()]
    runs = [
        Annonce(points, tuple(rank + suit for rank in _ORDER[top : top + length]))
        for suit in SUITS
        for length, points in _RUNS.items()
        for top in range(len(_ORDER) - length + 1)
    ]
    return (annonce for annonce in (*carres, *runs) if set(annonce.cards) <= set(hand))
