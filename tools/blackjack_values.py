"""Work out basic strategy for the blackjack of the box: `python -m tools.blackjack_values`.

Every two-card hand is solved against every card of the croupier, with the cards seen taken from
the shoe. Only a split is approximate: each of its hands is solved without the other's draws.
"""

import json
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import combinations_with_replacement
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from games.casino.blackjack import strategy
from games.casino.blackjack.hands import BEST, CROUPIER_STANDS, SHOE, count, pips

Pips: TypeAlias = tuple[int, ...]  # sorted; an ace is 1

FULL = Counter(map(pips, SHOE))
BUST, NATURAL = BEST + 1, BEST + 2  # in place of the croupier's total
_LONGEST = 13  # cards that the croupier may draw, and one


def _draws(hand: Pips) -> Iterator[tuple[Pips, int]]:
    """Each series of cards with which the croupier ends a hand, and the total."""
    total, _ = count(hand)
    if total >= CROUPIER_STANDS:
        yield hand[1:], NATURAL if (total, len(hand)) == (BEST, 2) else min(total, BUST)
    else:
        for card in FULL:
            yield from _draws((*hand, card))


class Against:
    """The mean gain of each move, for a stake of 1, against one card of the croupier."""

    def __init__(self, up: int) -> None:
        self.up = up
        ends = Counter((tuple(sorted(cards)), total) for cards, total in _draws((up,)))
        self._taken = np.array([[cards.count(n) for n in range(1, 11)] for cards, _ in ends])
        self._sizes = self._taken.sum(axis=1)
        self._totals = np.array([total for _, total in ends])
        self._orders = np.array(list(ends.values()))
        self.stand, self.hit = cache(self._stand), cache(self._hit)

    def ends(self, seen: Pips) -> NDArray[np.float64]:
        """The chance of each of the croupier's totals."""
        left = np.array([FULL[n] - (*seen, self.up).count(n) for n in range(1, 11)], float)
        falling = np.ones((11, _LONGEST + 1))
        falling[:, 1:] = np.cumprod(np.append(left, left.sum())[:, None] - np.arange(_LONGEST), 1)
        ways = self._orders * falling[np.arange(10), self._taken].prod(axis=1)
        chances = np.bincount(self._totals, ways / falling[10, self._sizes], NATURAL + 1)
        return chances.astype(np.float64)

    def next_cards(self, seen: Pips) -> dict[int, float]:
        left = FULL - Counter((*seen, self.up))
        return {card: copies / left.total() for card, copies in left.items()}

    def _stand(self, hand: Pips, aside: Pips = ()) -> float:
        if (total := count(hand)[0]) > BEST:
            return -1
        ends = self.ends(hand + aside)
        return float(ends[:total].sum() + ends[BUST] - ends[total + 1 : BUST].sum() - ends[NATURAL])

    def _hit(self, hand: Pips, aside: Pips = ()) -> float:
        mean = 0.0
        for card, chance in self.next_cards(hand + aside).items():
            after = _plus(hand, card)
            value = self.stand(after, aside)
            mean += chance * (
                max(value, self.hit(after, aside)) if count(after)[0] < BEST else value
            )
        return mean

    def moves(self, hand: Pips, aside: Pips = ()) -> list[float]:
        """Stand, hit and double; on 21, stand alone."""
        if count(hand)[0] == BEST:
            return [self.stand(hand, aside)]
        cards = self.next_cards(hand + aside).items()
        double = 2 * sum(chance * self.stand(_plus(hand, card), aside) for card, chance in cards)
        return [self.stand(hand, aside), self.hit(hand, aside), double]

    def split(self, card: int) -> float:
        """Into two hands, or three if another such card comes and that is better."""
        cards = self.next_cards((card, card))
        hands = {other: _plus((card,), other) for other in cards}
        worth = {
            other: self.stand(hand, (card,)) if card == 1 else max(self.moves(hand, (card,)))
            for other, hand in hands.items()
        }
        again, any_hand = cards[card], sum(cards[other] * worth[other] for other in cards)
        unpaired = (any_hand - again * worth[card]) / (1 - again)
        second = again * 2 * any_hand + (1 - again) * unpaired
        return max(2 * any_hand, again * 3 * any_hand + (1 - again) * (unpaired + second))


def _plus(hand: Pips, card: int) -> Pips:
    return tuple(sorted((*hand, card)))


def column(up: int) -> tuple[dict[str, list[float]], float]:
    """Each row's values against one card, and the mean gain of a coup that starts with it."""
    against, mean = Against(up), 0.0
    mixes: defaultdict[str, list[tuple[float, list[float]]]] = defaultdict(list)
    for hand in combinations_with_replacement(range(1, 11), 2):
        low, high = hand
        chance = against.next_cards(())[low] * against.next_cards((low,))[high]
        chance *= 1 if low == high else 2
        if hand == (1, 10):
            row, values = strategy.NATURAL, [1.5 * (1 - against.ends(hand)[NATURAL])]
        elif low == high:
            row, values = strategy.pair_row(low), [*against.moves(hand), against.split(low)]
        else:
            row, values = strategy.total_row(*count(hand)), against.moves(hand)
        mixes[row].append((chance, values))
        mean += chance * max(values)
    # These totals take three cards, or a pair.
    for hand in ((4, 6, 10), (4, 7, 10), (1, 4, 6)):
        mixes[strategy.total_row(*count(hand))].append((1, against.moves(hand)))
    rows = {
        row: np.average([values for _, values in mix], 0, [share for share, _ in mix]).tolist()
        for row, mix in mixes.items()
    }
    return rows | {strategy.BUSTS: [against.ends(())[BUST]]}, mean


def main() -> None:
    columns = {up: column(up) for up in range(1, 11)}
    table: dict[str, object] = {
        row: [[round(value, 4) for value in rows[row]] for rows, _ in columns.values()]
        for row in sorted(columns[1][0])
    }
    mean = sum(FULL[up] / len(SHOE) * mean for up, (_, mean) in columns.items())
    table[strategy.MEAN] = [[round(mean, 5)]]
    lines = (f"{json.dumps(row)}: {json.dumps(values)}" for row, values in table.items())
    strategy.FILE.write_text("{\n" + ",\n".join(lines) + "\n}\n")
    print(f"A coup is worth {mean:.3%} of its stake.")


if __name__ == "__main__":
    main()
