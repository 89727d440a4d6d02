"""Push the suits in which one's own cards lie far ahead, and hold back the others.

Level 1 often forgets that rule of thumb, 2 follows it, and 3 plays imagined deals out.
"""

from collections.abc import Sequence

from games.cards.ane.state import View, imagine
from games.core import Chance, Seat
from games.kit.cards.pack import RISING, SUITS, Card, Cards, rank_of, suit_of
from games.robots.beginner import plays_on_a_whim
from games.robots.sampling import best_on_average, worlds

WORLDS = 2000


def choose(view: View, level: int, chance: Chance) -> Card:
    playable, heights = chance.shuffled("order", view.playable), view.table.heights
    if plays_on_a_whim(level, chance) or len(playable) == 1:
        return playable[0]
    suits = {card: SUITS.index(suit_of(card)) for card in playable}
    own = _masks(view.hand)
    ranked = sorted(playable, key=lambda card: -_need(own[suits[card]], heights[suits[card]]))
    if level < 3:
        return ranked[0]
    deals = worlds(lambda own: list(map(_masks, imagine(view, own).hands)), chance, WORLDS)
    return best_on_average(ranked, deals, lambda at, card: _play_out(view, at, suits[card]))[0]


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
