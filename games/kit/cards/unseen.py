"""Dealing the unseen cards anew, when some hands are known to lack some of them."""

from collections.abc import Collection, Sequence
from typing import TypeVar

from games.core import Chance

T = TypeVar("T")  # a card, of any pack


def share_out(
    chance: Chance, unseen: Sequence[T], sizes: Sequence[int], barred: Sequence[Collection[T]]
) -> tuple[tuple[tuple[T, ...], ...], tuple[T, ...]]:
    """Hands of these sizes, none with a card barred to it, and the cards left over.

    Every such deal can come up, though not with exactly equal odds.
    """
    rooms, bars = [*sizes, len(unseen) - sum(sizes)], [*barred, ()]
    holders: dict[T, list[int]] = {card: [] for card in chance.shuffled("unseen", unseen)}
    for holder, (room, bar) in enumerate(zip(rooms, bars, strict=True)):
        for card in holders.keys() - bar if room else ():
            holders[card].append(holder)
    piles: list[list[T]] = [[] for _ in rooms]

    def squeeze(card: T, tried: set[int]) -> bool:
        """Find the card a place, moving others on if its holders are full."""
        for holder in holders[card]:
            if holder not in tried:
                tried.add(holder)
                pile = piles[holder]
                if len(pile) < rooms[holder]:
                    pile.append(card)
                    return True
                for place, other in enumerate(pile):
                    if squeeze(other, tried):
                        pile[place] = card
                        return True
        return False

    draws = chance.numbers("holders", [2**32] * len(holders))
    for card, draw in zip(sorted(holders, key=lambda c: len(holders[c])), draws, strict=True):
        free: list[int] = []
        for holder in holders[card]:
            free += [holder] * (rooms[holder] - len(piles[holder]))
        if free:
            piles[free[draw % len(free)]].append(card)
        elif not squeeze(card, set()):
            raise ValueError(f"no hand can hold {card}")
    return tuple(map(tuple, piles[:-1])), tuple(piles[-1])
