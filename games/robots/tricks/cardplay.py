"""Card play for any trick game, from one seat's view.

Level 1 mostly takes what it can, and otherwise plays anything. Level 2 imagines a few deals and
plays the card that rules of thumb choose most often. Level 3 tries each card in many imagined
deals, plays them out by those rules of thumb, and keeps the card that does best.
"""

from collections import Counter
from collections.abc import Callable
from functools import partial
from itertools import pairwise

from games.core import Chance
from games.kit.cards.pack import Card, Cards
from games.kit.tricks.deal import Deal
from games.robots import Effort, Unit, Values, unweighed
from games.robots.beginner import plays_on_a_whim
from games.robots.sampling import means, worlds
from games.robots.tricks.thumb import Aims, Thumb, cost

VOTES = {1: 1, 2: 7}  # by level
CARDS_PLAYED = 560_000  # in imagination, for one move at level 3, if no card is ruled out early
MOST_WORLDS = 3000


def weigh_cards(
    deal: Deal,
    aims: Aims,
    effort: Effort,
    chance: Chance,
    imagine: Callable[[Chance], Deal] | None = None,
    *,
    cards_played: int = CARDS_PLAYED,
    thumb: Thumb | None = None,
) -> Values[Card]:
    """The cards of the seat on turn, given its view of the deal: votes, or level 3's mean payoffs.

    `imagine` fills in the hidden hands, for a game in which the seat knows more than the deal.
    """
    playable, level = deal.playable, effort.level
    if len(playable) == 1:
        return unweighed(playable[0])
    if plays_on_a_whim(level, chance):
        return unweighed(chance.pick("card", _naive(deal, aims)))
    thumb = thumb or Thumb(deal.rules, aims)
    world = imagine or (lambda own: deal.imagined(own)[0])
    if level < 3:
        deals = (world(chance.derive(f"world/{number}")) for number in range(VOTES[level]))
        return Values(Counter(map(thumb.card, deals)), Unit.RANK)
    twins = _twins(deal, aims)
    candidates = sorted((c for c in playable if c not in twins), key=partial(cost, deal.rules))
    if len(candidates) == 1:
        return Values(dict.fromkeys((*candidates, *twins), 0), Unit.NONE)
    priced = effort.to_price(playable)
    for higher, lower in twins.items():
        priced += [lower] * (higher in priced)
    most = min(MOST_WORLDS, cards_played // (len(candidates) * sum(map(len, deal.hands))))
    imagined = worlds(lambda own: thumb.masks(world(own)), most, effort, chance)
    values = means(candidates, imagined, thumb.appraiser(deal, deal.turn), priced)
    for higher, lower in reversed(twins.items()):
        values[higher] = values[lower]
    return Values(values, aims.unit)


def _naive(deal: Deal, aims: Aims) -> Cards:
    """The cards among which a beginner picks."""
    if not deal.trick:
        return deal.playable
    place = len(deal.trick)
    fitting = tuple(
        card
        for card in deal.playable
        if (deal.rules.taker((*deal.trick, card)) == place) != aims.avoiding
    )
    return fitting or deal.playable


def _twins(deal: Deal, aims: Aims) -> dict[Card, Card]:
    """Each playable card that is as good as the next one down, with it. The highest first."""
    rules, gone = deal.rules, {card for trick in deal.past for card in trick.cards}
    live = rules.in_order(card for card in rules.pack if card not in gone)
    playable = set(deal.playable)
    return {
        higher: lower
        for higher, lower in pairwise(live)
        if {higher, lower} <= playable
        and rules.suits[higher] == rules.suits[lower]
        and aims.points.get(higher, 0) == aims.points.get(lower, 0)
    }
