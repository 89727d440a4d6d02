"""The piquet robot.

At the écart, level 1 throws its lowest cards and level 2 weighs each card by the combinations
that it serves. Level 3 tries the likeliest discards against many imagined talons and opponents.
In the play, level 3 imagines only the hands that fit what has been declared.
"""

from bisect import bisect
from collections.abc import Callable
from dataclasses import replace
from itertools import accumulate, combinations, islice
from math import comb, fsum, prod
from typing import Any

from games.cards.piquet.appraisal import Figures, figures, margin, mask
from games.cards.piquet.state import ELDESTS_SHARE, HAND, View, informed
from games.core import Chance
from games.kit.cards.pack import (
    HIDDEN,
    PACK_32,
    SUITS,
    Card,
    Cards,
    face_up,
    of_suit,
    rank_of,
    suit_of,
    without,
)
from games.kit.seats import put
from games.kit.tricks.annonces.holdings import CATEGORIES, RANKS, compare, holdings
from games.kit.tricks.deal import Deal
from games.kit.tricks.exchange import discard_move
from games.robots import Effort, Robot, Unit, Values, unweighed
from games.robots.sampling import means, worlds
from games.robots.tricks.annonces import aims
from games.robots.tricks.cardplay import weigh_cards
from games.robots.tricks.exchange import priced_discards

WORLDS = 1800
CANDIDATES = (24, 10, 5)  # discards tried of the most cards allowed, of one fewer, and so on
MOST_HANDS = 2500  # of the opponent's, checked against the declarations

_PRECIOUS = 9  # a card worth this much is discarded only by obligation
_ALONE = dict(zip(RANKS, (0, 0.1, 0.3, 1, 1.6, 2.4, 4, 8), strict=True))
# How likely a card is to be out of the opponent's hand, beside a small one: good cards are kept.
_LEFT_OUT = dict(zip(RANKS, (10, 10, 9, 7, 6, 5, 3, 2), strict=True))


class PiquetRobot(Robot[View]):
    def weigh(self, view: View, effort: Effort, chance: Chance) -> Values[Any]:
        if view.state.exchanging is None:
            return _cards(view, effort, chance)
        return _discards(view, effort, chance).named(discard_move)


def _discards(view: View, effort: Effort, chance: Chance) -> Values[Cards]:
    hand, limits = view.hand, view.state.limits
    if effort.level == 1:
        lowest = sorted(hand, key=lambda card: RANKS.index(rank_of(card)))
        return unweighed(view.deal.rules.in_order(lowest[: chance.pick("how many", limits)]))
    return _sensible(hand, limits) if effort.level == 2 else _tried(view, effort, chance)


def _sensible(hand: Cards, limits: range) -> Values[Cards]:
    """As many cards as allowed, unless that would break up something good."""
    worth = _worths(hand)
    weakest = sorted(hand, key=worth.__getitem__)
    scores = {}
    for count in limits:
        thrown = tuple(card for card in hand if card in weakest[:count])
        scores[thrown] = sum(1 if worth[card] < _PRECIOUS else -1 for card in thrown)
    return Values(scores, Unit.RANK)


def _cards(view: View, effort: Effort, chance: Chance) -> Values[Card]:
    view = informed(view)
    deal, stock = view.deal, view.state.stock
    gone = face_up((*stock.cards, *stock.discards[deal.turn]))
    imagine = fitting_hands(view, gone) if effort.level == 3 and len(deal.playable) > 1 else None
    return weigh_cards(
        deal, aims(view.state), effort, chance, imagine or (lambda own: deal.imagined(own, gone)[0])
    )


def _worths(hand: Cards) -> dict[Card, float]:
    suits = {suit: of_suit(hand, suit) for suit in SUITS}
    point = holdings(hand, "point")[0]
    worth = {card: _ALONE[rank_of(card)] + 0.4 * len(suits[suit_of(card)]) for card in hand}
    for card in suits[point.suit]:
        worth[card] += 2 * point.size - 2
    for run in holdings(hand, "sequences"):
        for card in run.shown:
            worth[card] += {3: 1.5, 4: 4}.get(run.size, 15)
    for held in holdings(hand, "sets"):
        for card in hand:
            worth[card] += (rank_of(card) == RANKS[held.height]) * {3: 3.5, 4: 14}[held.size]
    return worth


def _tried(view: View, effort: Effort, chance: Chance) -> Values[Cards]:
    """The mean lead that each discard leaves, as `margin` guesses it from the two hands."""
    hand, limits = view.hand, view.state.limits
    is_eldest = view.seat == view.deal.eldest
    worth = _worths(hand)
    candidates = [
        cards
        for size, how_many in zip(reversed(limits), CANDIDATES, strict=False)
        for cards in sorted(
            combinations(hand, size), key=lambda cards: fsum(map(worth.__getitem__, cards))
        )[:how_many]
    ]
    priced = priced_discards(effort)
    candidates += [_sensible(hand, limits).choice, *priced]
    kept = {cards: mask(without(hand, cards)) for cards in candidates}
    eldests = len(view.state.stock.discards[view.deal.eldest])
    unknown = without(PACK_32, hand)

    def imagine(own: Chance) -> tuple[list[int], list[int]]:
        """Masks of the opponent's hand less its n weakest cards, and of the talon's first n."""
        unseen = own.shuffled("pack", unknown)
        theirs, talon = unseen[:HAND], unseen[HAND:]
        weakest = sorted(theirs, key=_worths(theirs).__getitem__)
        draws = list(accumulate((mask([card]) for card in talon), initial=0))
        return [mask(weakest[thrown:]) for thrown in range(ELDESTS_SHARE + 1)], draws

    def lead(world: tuple[list[int], list[int]], cards: Cards) -> float:
        theirs, draws = world
        if is_eldest:
            taken = min(len(draws) - 1 - len(cards), ELDESTS_SHARE)
            dealer = theirs[taken] | draws[len(cards) + taken] - draws[len(cards)]
            return margin(kept[cards] | draws[len(cards)], dealer)
        dealer = kept[cards] | draws[eldests + len(cards)] - draws[eldests]
        return -margin(theirs[eldests] | draws[eldests], dealer)

    return Values(means(kept, worlds(imagine, WORLDS, effort, chance), lead, priced), Unit.ESTIMATE)


def fitting_hands(view: View, gone: Cards) -> Callable[[Chance], Deal] | None:
    """Draws the opponent's hand among those that would have made the same declarations."""
    deal, other = view.deal, 1 - view.deal.turn
    known = face_up(deal.hands[other])
    played = [deal.played_by(seat) for seat in (0, 1)]
    unseen = without(PACK_32, [*gone, *known, *view.hand, *deal.played])
    possible = [card for card in unseen if card not in deal.barred[other]]
    mine, size = view.hand + played[deal.turn], deal.hands[other].count(HIDDEN)
    stride = 1 + comb(len(possible), size) // MOST_HANDS
    hands, weights = [], []
    seen: dict[Figures, bool] = {}
    for drawn in islice(combinations(possible, size), 0, None, stride):
        theirs = known + drawn + played[other]
        if (held := figures(mask(theirs))) not in seen:
            both = put((mine, mine), other, theirs)
            verdicts = tuple(compare(both, category, deal.eldest) for category in CATEGORIES)
            seen[held] = verdicts == view.state.count.verdicts
        if seen[held]:
            hands.append(deal.rules.in_order(known + drawn))
            weights.append(prod(_LEFT_OUT[rank_of(card)] for card in unseen if card not in drawn))
    bounds = list(accumulate(weights))

    def imagine(chance: Chance) -> Deal:
        hand = hands[bisect(bounds, chance.below("hand", bounds[-1]))]
        return replace(deal, hands=put(deal.hands, other, hand))

    return imagine if hands else None
