"""Before the play, by rules of thumb: what a hand bids, calls and discards."""

from collections import Counter
from collections.abc import Iterator

from games.cards.tarot import contract
from games.cards.tarot.pack import (
    ALL_TRUMPS,
    DISCARDABLE,
    EXCUSE,
    HALVES,
    PETIT,
    PLAIN,
    RANKS,
    trumps_in,
)
from games.cards.tarot.scoring import CONTRACTS
from games.cards.tarot.state import CALL, State
from games.kit.cards.pack import SUITS, Card, Cards, Suit, of_suit
from games.kit.tricks.auction import PASS

# By players, the `strength` that each contract takes.
_TO_BID = {
    3: {"prise": 44, "garde": 53, "garde sans": 84, "garde contre": 94},
    4: {"prise": 38, "garde": 46, "garde sans": 72, "garde contre": 82},
    5: {"prise": 33, "garde": 40, "garde sans": 62, "garde contre": 72},
}
_HONOURS = {"R": 6, "D": 3, "C": 2, "V": 1}
ASSETS = {
    **{card: _HONOURS[card[0]] for card in PLAIN if card[0] in "RD"},
    **{trump: 2 + 2 * (int(trump) > 15) for trump in ALL_TRUMPS},
    **{"21": 12, EXCUSE: 7, PETIT: 6},
}
"""The cards that make a hand's `strength`, and about how much."""


def strength(hand: Cards) -> int:
    """The usual count: bouts, trumps and the major ones twice, honours, and long suits."""
    trumps = trumps_in(hand)
    total = 10 * ("21" in hand) + 7 * (EXCUSE in hand)
    total += min(8, max(0, 3 * (len(trumps) - len(hand) // 6))) * (PETIT in hand)
    total += sum(2 + 2 * (int(trump) > 15) for trump in trumps)
    total += sum(_HONOURS.get(card[0], 0) for card in hand)
    return total + sum(max(0, 2 * (len(of_suit(hand, s)) - len(hand) // 4)) for s in SUITS)


def bid(state: State, hand: Cards) -> str:
    worth, allowed = strength(hand), contract.bids(state)
    within = [bid for bid, least in _TO_BID[state.deal.players].items() if worth >= least]
    return within[-1] if within and within[-1] in allowed else PASS


def promise(state: State) -> int:
    """The `strength` of the hand that the taker bid on."""
    return max(n for bid, n in _TO_BID[state.deal.players].items() if CONTRACTS[bid] <= state.times)


def call(hand: Cards) -> str:
    """A card that one lacks, in the suit where it helps most."""
    lacking = [card for move in contract.calls(hand) if (card := move.split()[1]) not in hand]
    best = max(lacking, key=lambda card: sum(HALVES[c] + 1 for c in of_suit(hand, card[-1])))
    return f"{CALL} {best}"


def discards(hand: Cards, size: int, called: Card | None) -> Iterator[Cards]:
    """The usual écart, which empties short suits that have no roi; then others worth a thought."""
    forced, free = contract.discard_choice(hand, size)
    if not free or free[0].isdigit():
        yield (forced + free[::-1])[:size]
        return
    ranked, kept = to_discard(hand, called), (*hand, called)
    yield tuple(ranked[:size])
    yield tuple(sorted(ranked, key=lambda card: f"R{card[-1]}" in kept or HALVES[card] == 1)[:size])
    for suit in SUITS:
        yield tuple(sorted(ranked, key=lambda card: card[-1] != suit)[:size])


def to_discard(hand: Cards, called: Card | None) -> list[Card]:
    """The plain cards that may go, in the order in which a taker parts with them."""
    lengths = Counter(card[-1] for card in hand)
    guarded = {suit for suit in SUITS if f"R{suit}" in (*hand, called)}

    def usual(card: Card) -> tuple[bool, int, Suit, int]:
        suit, place = card[-1], RANKS.index(card[:-1])
        return suit in guarded, lengths[suit], suit, -place if suit in guarded else place

    return sorted((card for card in hand if card in DISCARDABLE), key=usual)


def is_sure_chelem(hand: Cards, ecart: Cards) -> bool:
    """With top trumps enough to draw all the others, and nothing but master cards besides."""
    held = {*hand, *ecart}
    out = [trump for trump in ALL_TRUMPS if trump not in held]
    tops = [trump for trump in trumps_in(hand) if not out or int(trump) > int(out[0])]
    plain = [card for card in hand if card[-1] in SUITS]
    above = {rank + card[-1] for card in plain for rank in RANKS[: RANKS.index(card[:-1])]}
    return len(tops) >= len(out) and above <= held
