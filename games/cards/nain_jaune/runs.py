"""A run, which plays itself once its first rank is chosen, and what is owed when a hand is empty.

The rules and the robot's trials both go through these.
"""

from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple, TypeAlias

from games.core import Seat
from games.kit.cards.pack import RISING, Card, Cards, Rank, rank_of
from games.kit.seats import round_from

BELLES = ("10♦", "V♣", "D♠", "R♥", "7♦")  # the belles cartes: each has a box, staked 1 to 5
NAIN_JAUNE = BELLES[-1]
NEXT_RANK = dict(pairwise(RISING))

Held: TypeAlias = dict[Rank, list[Card]]


class Spell(NamedTuple):
    """The cards that one player adds to a run before lacking the next rank."""

    seat: Seat
    cards: Cards

    @property
    def wanted(self) -> Rank | None:
        """Nothing follows a king."""
        return NEXT_RANK.get(rank_of(self.cards[-1]))


class Bill(NamedTuple):
    """What one opponent pays at the end of a deal."""

    seat: Seat
    cards: Cards
    paid: int  # to the winner
    fines: tuple[tuple[Card, int], ...]  # into the boxes of the belles cartes still held
    short: bool  # of jetons to pay it all


def by_rank(hand: Iterable[Card]) -> Held:
    held: Held = {}
    for card in hand:
        held.setdefault(rank_of(card), []).append(card)
    return held


def play_run(
    hands: Sequence[Held], seat: Seat, first: Rank, pick: Callable[[list[Card]], Card]
) -> list[Spell]:
    """Take the run's cards out of `hands`. `pick` chooses among plain cards of one rank."""
    spells = []
    rank: Rank | None = first
    while True:
        hand, cards = hands[seat], []
        while rank is not None and rank in hand:
            card = next((card for card in hand[rank] if card in BELLES), None) or pick(hand[rank])
            cards.append(card)
            hand[rank].remove(card)
            if not hand[rank]:
                del hand[rank]
            rank = NEXT_RANK.get(rank)
        spells.append(Spell(seat, tuple(cards)))
        following = next((s for s in round_from(seat, len(hands)) if rank in hands[s]), None)
        if not hand or following is None:
            return spells
        seat = following


def points(cards: Iterable[Card]) -> int:
    return sum(min(10, RISING.index(rank_of(card)) + 1) for card in cards)


def bill(seat: Seat, cards: Cards, owed: int, stack: int, boxes: Sequence[int]) -> Bill:
    """The winner is paid first, then each box is doubled, as far as the stack goes."""
    due = [(card, box) for card, box in zip(BELLES, boxes, strict=True) if card in cards]
    left, fines = max(0, stack - owed), []
    for card, box in due:
        fines.append((card, min(box, left)))
        left -= fines[-1][1]
    short = owed + sum(box for _, box in due) > stack
    return Bill(seat, cards, min(owed, stack), tuple(fines), short)
