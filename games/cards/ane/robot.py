"""Push the suits in which one's own cards lie far ahead, and hold back the others.

Level 1 often forgets that rule of thumb, 2 follows it, and 3 plays imagined deals out.
"""

from collections.abc import Sequence

from games.cards.ane.state import View, imagine
from games.core import Chance, Seat
from games.kit.cards.pack import RISING, SUITS, Card, Cards, rank_of, suit_of
from games.robots import Effort, Robot, Unit, Values, unweighed
from games.robots.beginner import plays_on_a_whim
from games.robots.sampling import means, worlds

WORLDS = 2000


class AneRobot(Robot[View]):
    """Level 3's value is its chance of going out first, less a tenth for each card left."""

    def weigh(self, view: View, effort: Effort, chance: Chance) -> Values[Card]:
        if len(moves := self.game.legal(view)) == 1:
            return unweighed(moves[0])
        playable, heights = chance.shuffled("order", view.playable), view.table.heights
        if plays_on_a_whim(effort.level, chance):
            return unweighed(playable[0])
        suits = {card: SUITS.index(suit_of(card)) for card in playable}
        own = _masks(view.hand)
        needs = {card: _need(own[suit], heights[suit]) for card, suit in suits.items()}
        if effort.level < 3:
            return Values(needs, Unit.RANK)
        ranked = sorted(playable, key=lambda card: -needs[card])
        deals = worlds(
            lambda own: list(map(_masks, imagine(view, own).hands)), WORLDS, effort, chance
        )
        odds = means(
            ranked, deals, lambda at, card: _play_out(view, at, suits[card]), effort.priced
        )
        return Values(odds, Unit.ESTIMATE)


def _masks(hand: Cards) -> list[int]:
    """For each suit, bit n is set if the hand can continue a pile of n cards."""
    masks = [0] * len(SUITS)
    for card in hand:
        masks[SUITS.index(suit_of(card))] |= 1 << RISING.index(rank_of(card))
    return masks


def _need(mask: int, height: int) -> float:
    """How many cards others must add to this pile before the hand is rid of its suit."""
    ahead = mask >> height
    return ahead.bit_length() - ahead.bit_count() + ahead.bit_count() / 4


def _play_out(view: View, hands: Sequence[Sequence[int]], first: int) -> float:
    heights, sizes = list(view.table.heights), list(view.sizes)
    me: Seat = view.table.turn
    seat, suits = me, [first]
    while True:
        if suits:
            hand = hands[seat]
            heights[max(suits, key=lambda suit: _need(hand[suit], heights[suit]))] += 1
            sizes[seat] -= 1
            if not sizes[seat]:
                return (seat == me) - sizes[me] / 10
        seat = (seat + 1) % len(hands)
        suits = [suit for suit, mask in enumerate(hands[seat]) if mask >> heights[suit] & 1]
