"""Discards for five-card games with trumps."""

from games.core import Chance, Seat
from games.kit.cards.pack import Card, Cards, rank_of
from games.kit.tricks.deal import Deal
from games.kit.tricks.exchange import discard_move, discarded_by, is_exchange
from games.robots import Effort, Unit, Values

WORLDS = 1200


def weakest(deal: Deal, seat: Seat, count: int) -> Cards:
    rules = deal.rules

    def worth(card: Card) -> tuple[bool, int]:
        return rules.suits[card] == rules.trump, rules.height(card)

    return rules.in_order(sorted(deal.hands[seat], key=worth)[:count])


def priced_discards(effort: Effort) -> list[Cards]:
    return [discarded_by(move) for move in sorted(effort.priced) if is_exchange(move)]


def timid_discard(deal: Deal, seat: Seat, limits: range, chance: Chance) -> Cards:
    """A beginner changes a card or two."""
    return weakest(deal, seat, chance.pick("how many", limits[:3]))


def usual_discard(deal: Deal, seat: Seat, most: int) -> Cards:
    return weakest(deal, seat, _poor(deal, seat, most))


def usual_discards(deal: Deal, seat: Seat, limits: range, most: int) -> Values[int]:
    """How many of the weakest cards to throw, scored by how near that is to the usual discard."""
    poor = _poor(deal, seat, most)
    scores = {count: -abs(count - poor) for count in limits}
    return Values(scores, Unit.RANK, name=lambda count: discard_move(weakest(deal, seat, count)))


def _poor(deal: Deal, seat: Seat, most: int) -> int:
    """The old rule: keep trumps and kings, and nothing else."""
    rules = deal.rules
    poor = sum(rules.suits[c] != rules.trump and rank_of(c) != "R" for c in deal.hands[seat])
    return min(poor, most)
