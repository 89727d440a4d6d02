"""Card play for any trick game, from one seat's view.

Level 1 mostly takes what it can, and otherwise plays anything. Level 2 imagines a few deals and
plays the card that rules of thumb choose most often. Level 3 tries each card in many imagined
deals, plays them out by those rules of thumb, and keeps the card that does best.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from games.core import Chance, Seat
from games.kit.cards.pack import Card, Cards
from games.kit.tricks.deal import Deal, Trick, TrickRules
from games.robots import Effort, Unit, Values, unweighed
from games.robots.beginner import plays_on_a_whim
from games.robots.sampling import means, worlds

VOTES = {1: 1, 2: 7}  # by level
CARDS_PLAYED = 180_000  # in imagination, for one move at level 3
MOST_WORLDS = 1000


@dataclass(frozen=True)
class Aims:
    """What the players are after.

    `sides` gives each seat's side. A trick is worth `per_trick` and the `points` of its cards,
    which are negative for penalties. `payoff` values a whole deal for a seat, where the sum of
    its side's tricks would not do, and `unit` says what it then counts.
    """

    sides: Sequence[int]
    per_trick: float = 1
    points: Mapping[Card, float] = field(default_factory=dict)
    payoff: Callable[[Sequence[Trick], Seat], float] | None = None
    unit: Unit = Unit.POINTS

    def value(self, tricks: Sequence[Trick], seat: Seat) -> float:
        if self.payoff:
            return self.payoff(tricks, seat)
        return sum(
            self.per_trick + sum(self.points.get(card, 0) for card in trick.cards)
            for trick in tricks
            if trick.winner is not None and self.sides[trick.winner] == self.sides[seat]
        )


def weigh_cards(
    deal: Deal,
    aims: Aims,
    effort: Effort,
    chance: Chance,
    imagine: Callable[[Chance], Deal] | None = None,
) -> Values[Card]:
    """The cards of the seat on turn, given its view of the deal: votes, or level 3's mean payoffs.

    `imagine` fills in the hidden hands, for a game in which the seat knows more than the deal.
    """
    playable, level = deal.playable, effort.level
    if len(playable) == 1:
        return unweighed(playable[0])
    thumb = Thumb(deal.rules, aims)
    if plays_on_a_whim(level, chance):
        return unweighed(chance.pick("card", thumb.naive(deal)))

    world = imagine or (lambda own: deal.imagined(own)[0])
    if level < 3:
        deals = (world(chance.derive(f"world/{number}")) for number in range(VOTES[level]))
        votes = Counter(thumb.card(at.hands, deal.trick, deal.leader) for at in deals)
        return Values(votes, Unit.RANK)
    twins = thumb.twins(deal)
    candidates = thumb.cheapest_first(card for card in playable if card not in twins)
    if len(candidates) == 1:
        return Values(dict.fromkeys((*candidates, *twins), 0), Unit.NONE)
    cost = len(candidates) * sum(map(len, deal.hands))
    imagined = worlds(world, min(MOST_WORLDS, CARDS_PLAYED // cost), effort, chance)
    values = means(
        candidates, imagined, lambda at, card: aims.value(thumb.play_out(at, card), deal.turn)
    )
    for higher, lower in reversed(twins.items()):
        values[higher] = values[lower]
    return Values(values, aims.unit)


class Thumb:
    """Rules of thumb for a deal whose hands are all known, or imagined."""

    def __init__(self, rules: TrickRules, aims: Aims) -> None:
        self._rules, self._sides = rules, aims.sides
        self._points = {card: aims.points.get(card, 0) for card in rules.pack}
        self._avoiding = aims.per_trick + sum(self._points.values()) < 0
        # What it costs to part with a card: trumps most, then by height.
        self._cost = {
            card: rules.height(card) + 100 * (rules.suit(card) == rules.trump)
            for card in rules.pack
        }

    def naive(self, deal: Deal) -> Cards:
        """The cards among which a beginner picks."""
        if not deal.trick:
            return deal.playable
        place = len(deal.trick)
        fitting = tuple(
            card
            for card in deal.playable
            if (self._rules.taker((*deal.trick, card)) == place) != self._avoiding
        )
        return fitting or deal.playable

    def twins(self, deal: Deal) -> dict[Card, Card]:
        """Each playable card that is as good as the next one down, with it. The highest first."""
        rules, gone = self._rules, {card for trick in deal.past for card in trick.cards}
        live = rules.in_order(card for card in rules.pack if card not in gone)
        playable = set(deal.playable)
        return {
            higher: lower
            for higher, lower in pairwise(live)
            if {higher, lower} <= playable
            and rules.suits[higher] == rules.suits[lower]
            and self._points[higher] == self._points[lower]
        }

    def cheapest_first(self, cards: Iterable[Card]) -> list[Card]:
        return sorted(cards, key=self._cost.__getitem__)

    def play_out(self, deal: Deal, first: Card | None = None) -> list[Trick]:
        """Every trick of the deal, once it is played to its end, starting with this card."""
        hands, trick, leader = list(deal.hands), deal.trick, deal.leader
        tricks, players = list(deal.past), len(hands)
        while hand := hands[seat := (leader + len(trick)) % players]:
            card, first = first or self.card(hands, trick, leader), None
            place = hand.index(card)
            hands[seat] = hand[:place] + hand[place + 1 :]
            trick = (*trick, card)
            if len(trick) == players:
                taker = self._rules.taker(trick)
                winner = None if taker is None else (leader + taker) % players
                tricks.append(Trick(leader, trick, winner))
                trick, leader = (), leader if winner is None else winner
        return tricks

    def card(self, hands: Sequence[Cards], trick: Cards, leader: Seat) -> Card:
        playable = self._rules.playable(hands[(leader + len(trick)) % len(hands)], trick, leader)
        if len(playable) == 1:
            return playable[0]
        if self._avoiding:
            return self._duck(playable, trick)
        return self._follow(hands, playable, trick, leader) if trick else self._lead(hands, leader)

    def _lead(self, hands: Sequence[Cards], seat: Seat) -> Card:
        """Cash a sure winner; else lead to a partner's; else the cheapest card."""
        rules, hand = self._rules, hands[seat]
        to_partner = None
        for suit in dict.fromkeys([rules.suits[card] for card in hand]):
            held = [card for card in hand if rules.suits[card] == suit]
            powers = rules.powers[suit]
            best = max(held, key=powers.__getitem__)
            ours, theirs = self._still_to_come(hands, (best,), seat)
            if powers[best] > theirs and (suit != rules.trump or theirs):
                return best
            if ours > theirs and suit != rules.trump:
                to_partner = held[-1]
        return to_partner or min(hand, key=self._cost.__getitem__)

    def _follow(self, hands: Sequence[Cards], playable: Cards, trick: Cards, leader: Seat) -> Card:
        """Feed a trick that is safely ours; else take it as cheaply as is safe; else save."""
        powers, players = self._rules.powers[self._rules.suits[trick[0]]], len(hands)
        best = max(trick, key=powers.__getitem__)
        side = self._sides[(leader + len(trick)) % players]
        ours, theirs = self._still_to_come(hands, (*trick, best), leader)
        if self._sides[(leader + trick.index(best)) % players] == side:
            ours = max(ours, powers[best])
        else:
            theirs = max(theirs, powers[best])
        cost, points = self._cost, self._points
        if ours > theirs:
            return min(playable, key=lambda card: cost[card] - 1.5 * points[card])
        winning = [card for card in playable if powers[card] > theirs]
        return min(winning or playable, key=cost.__getitem__)

    def _still_to_come(self, hands: Sequence[Cards], trick: Cards, leader: Seat) -> tuple[int, int]:
        """The best that the last player's partners, then their opponents, can still play."""
        suits, players = self._rules.suits, len(hands)
        led = suits[trick[0]]
        powers, side = self._rules.powers[led], self._sides[(leader + len(trick) - 1) % players]
        best = [0, 0]
        for place in range(len(trick), players):
            hand = hands[seat := (leader + place) % players]
            following = [powers[card] for card in hand if suits[card] == led]
            against = self._sides[seat] != side
            best[against] = max(best[against], *(following or map(powers.__getitem__, hand)))
        return best[0], best[1]

    def _duck(self, playable: Cards, trick: Cards) -> Card:
        """Lose the trick with the most dangerous card that can; else play low, and no penalty."""
        cost, points = self._cost, self._points
        if trick:
            powers = self._rules.powers[self._rules.suits[trick[0]]]
            best = max(map(powers.__getitem__, trick))
            if losing := [card for card in playable if powers[card] < best]:
                return min(losing, key=lambda card: (points[card], -cost[card]))
        last = len(trick) == len(self._sides) - 1
        return min(playable, key=lambda card: (-points[card], -cost[card] if last else cost[card]))
