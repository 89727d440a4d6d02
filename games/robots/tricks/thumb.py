"""Rules of thumb for a deal of tricks whose hands are all known, or imagined.

A card is a bit, and a hand a mask. Within a suit the higher card has the higher bit, and trumps
have the highest of all, so that masks compare as their best cards do.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import chain
from typing import TypeAlias, TypeVar

from games.core import Seat
from games.kit.cards.pack import Card, Cards
from games.kit.seats import round_from
from games.kit.tricks.deal import Deal, Trick, TrickRules
from games.robots import Unit

K = TypeVar("K")
Masks: TypeAlias = tuple[int, ...]  # each seat's hand
Played: TypeAlias = tuple[Seat, list[int], Seat | None]  # a `Trick`, in bits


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

    @property
    def avoiding(self) -> bool:
        return self.per_trick + sum(self.points.values()) < 0

    def value(self, tricks: Sequence[Trick], seat: Seat) -> float:
        if self.payoff:
            return self.payoff(tricks, seat)
        return sum(
            self.per_trick + sum(self.points.get(card, 0) for card in trick.cards)
            for trick in tricks
            if trick.winner is not None and self.sides[trick.winner] == self.sides[seat]
        )


def cost(rules: TrickRules, card: Card) -> int:
    """What it costs to part with a card: trumps most, then by height."""
    return rules.height(card) + 100 * (rules.suits[card] == rules.trump)


class _Pack:
    """A pack's masks. An order of preference is a list of masks, each of cards that are equal."""

    def __init__(self, rules: TrickRules, points: Mapping[Card, float]) -> None:
        costs = {card: cost(rules, card) for card in rules.pack}
        worth = {card: points.get(card, 0) for card in rules.pack}
        rising = sorted(costs, key=lambda c: (costs[c] > 100, rules.suits[c], costs[c]))
        self.bits = {card: 1 << place for place, card in enumerate(rising)}
        self.cards = {bit: card for card, bit in self.bits.items()}
        self.points = {bit: worth[card] for card, bit in self.bits.items()}
        suits = self._grouped(rules.suits.__getitem__)
        self.trumps = suits.get(rules.trump, 0) if rules.trump else 0
        self.plain_suits = [suit for suit in suits.values() if suit != self.trumps]
        self.suit_of = {bit: suits[rules.suits[card]] for card, bit in self.bits.items()}
        ranks = self._grouped(lambda card: (rules.suits[card], costs[card]))
        equals = [ranks[rules.suits[card], costs[card]] for card in rising]
        self.has_ties = len(ranks) < len(rising)
        self.above = [-1, *(-1 << mask.bit_length() for mask in equals)]
        """By the `bit_length` of some cards, the bits that are higher than them all."""
        self.cheap = self._order(lambda card: (costs[card],))
        self.to_feed = self._order(lambda card: (costs[card] - 1.5 * worth[card],))
        self.to_shed = self._order(lambda card: (worth[card], -costs[card]))
        self.to_risk = self._order(lambda card: (-worth[card], costs[card]))
        self.to_take_with = self._order(lambda card: (-worth[card], -costs[card]))

    def _grouped(self, key: Callable[[Card], K]) -> dict[K, int]:
        masks: dict[K, int] = defaultdict(int)
        for card, bit in self.bits.items():
            masks[key(card)] |= bit
        return masks

    def _order(self, key: Callable[[Card], tuple[float, ...]]) -> list[int]:
        return [mask for _, mask in sorted(self._grouped(key).items())]


@cache
def _pack(rules: TrickRules, points: tuple[tuple[Card, float], ...]) -> _Pack:
    return _Pack(rules, dict(points))


def preferred(order: list[int], cards: int) -> int:
    for equals in order:
        if found := cards & equals:
            break
    return found & -found


class Thumb:
    """A game with odd cards overrides `_play`."""

    def __init__(self, rules: TrickRules, aims: Aims) -> None:
        self._rules, self._aims, self._sides = rules, aims, tuple(aims.sides)
        self._pack = _pack(rules, tuple(aims.points.items()))
        self._rounds = [tuple(round_from(seat, len(aims.sides))) for seat in range(len(aims.sides))]
        self._avoiding = aims.avoiding
        self._duty = cache(lambda leader, *trick: rules.duty_at(self._named(trick), leader))

    def masks(self, deal: Deal) -> Masks:
        return tuple(sum(map(self._pack.bits.__getitem__, hand)) for hand in deal.hands)

    def card(self, deal: Deal) -> Card:
        """For the seat on turn."""
        _, trick, _ = next(self._play(deal, self.masks(deal), None))
        return self._pack.cards[trick[len(deal.trick)]]

    def play_out(self, deal: Deal) -> list[Trick]:
        """Every trick of the deal, once it is played to its end."""
        return self._tricks(deal, self._play(deal, self.masks(deal), None))

    def appraiser(self, deal: Deal, seat: Seat) -> Callable[[Masks, Card | None], float]:
        """What the deal is worth to a seat, given the hands and perhaps the next card."""
        aims, points = self._aims, self._pack.points.__getitem__
        ours = {other for other, side in enumerate(self._sides) if side == self._sides[seat]}
        taken = 0 if aims.payoff else aims.value(deal.past, seat)

        @cache  # late in a deal, the same hands are imagined many times
        def worth(hands: Masks, first: Card | None) -> float:
            played = self._play(deal, hands, first)
            if aims.payoff:
                return aims.payoff(self._tricks(deal, played), seat)
            won = [trick for _, trick, winner in played if winner in ours]
            inside = sum(map(points, chain(*won))) if aims.points else 0
            return taken + aims.per_trick * len(won) + inside

        return worth

    def _tricks(self, deal: Deal, played: Iterator[Played]) -> list[Trick]:
        to_come = [Trick(leader, self._named(trick), winner) for leader, trick, winner in played]
        return [*deal.past, *to_come]

    def _named(self, trick: Sequence[int]) -> Cards:
        return tuple(map(self._pack.cards.__getitem__, trick))

    def _play(self, deal: Deal, masks: Masks, first: Card | None) -> Iterator[Played]:
        pack, hands, leader = self._pack, list(masks), deal.leader
        # The trick in progress is played again, as if its cards had been chosen in advance.
        given = [pack.bits[card] for card in (*deal.trick, first) if card][::-1]
        while given or hands[leader]:
            top = given.pop() if given else self._lead(hands, leader)
            hands[leader] &= ~top
            trick, holder, led = [top], leader, pack.suit_of[top]
            contenders = led | pack.trumps
            for seat in self._rounds[leader][1:]:
                card = given.pop() if given else hands[seat] & led or hands[seat]
                if card & card - 1:
                    card = self._follow(hands, card, trick, leader, top, holder)
                hands[seat] &= ~card
                trick.append(card)
                if card > top and card & contenders:
                    top, holder = card, seat
            if pack.has_ties and self._rules.taker(self._named(trick)) is None:
                yield leader, trick, None
            else:
                yield leader, trick, holder
                leader = holder

    def _lead(self, hands: list[int], seat: Seat) -> int:
        """Draw trumps; else cash a winner, lead to a partner's, or force a ruff; else play low."""
        pack, hand, sides = self._pack, hands[seat], self._sides
        if self._avoiding:
            return preferred(pack.to_risk, hand)
        trumps, others = pack.trumps, self._rounds[seat][1:]
        if hand & trumps and (trump := self._drawing(hands, seat)):
            return trump
        to_partner = forcing = 0
        for suit in pack.plain_suits:
            if held := hand & suit:
                ours = theirs = 0
                for other in others:
                    if sides[other] == sides[seat]:
                        ours |= hands[other] & suit or hands[other] & trumps
                    else:
                        theirs |= hands[other] & suit or hands[other] & trumps
                winning = pack.above[theirs.bit_length()]
                if held & winning:
                    return 1 << held.bit_length() - 1
                if ours & winning:
                    to_partner = held & -held
                elif theirs & trumps:
                    forcing = held & -held
        return to_partner or forcing or preferred(pack.cheap, hand)

    def _drawing(self, hands: list[int], seat: Seat) -> int:
        """The trump to lead, if any: a winner with as many as the opponents, any with more."""
        trumps, sides = self._pack.trumps, self._sides
        ours = theirs = against = 0
        for other, hand in enumerate(hands):
            length = (hand & trumps).bit_count()
            if sides[other] != sides[seat]:
                against |= hand & trumps
                theirs = length if length > theirs else theirs
            elif length > ours:
                ours = length
        held = hands[seat] & trumps
        if not against or ours < theirs:
            return 0
        if held > against:
            return 1 << held.bit_length() - 1
        return held & -held if ours > theirs else 0

    def _follow(
        self, hands: list[int], cards: int, trick: list[int], leader: Seat, top: int, holder: Seat
    ) -> int:
        """Feed a trick that is safely ours; else take it as cheaply as is safe; else save."""
        pack, sides, seats = self._pack, self._sides, self._rounds[leader]
        led, trumps, place = pack.suit_of[trick[0]], pack.trumps, len(trick)
        beating = cards & (led | trumps) & pack.above[top.bit_length()]
        if self._avoiding:
            if cards != beating:
                return preferred(pack.to_shed, cards ^ beating)
            return preferred(pack.to_take_with if place == len(seats) - 1 else pack.to_risk, cards)
        side = sides[seats[place]]
        ours, theirs = (top, 0) if sides[holder] == side else (0, top)
        for other in seats[place + 1 :]:
            if sides[other] == side:
                ours |= hands[other] & led or hands[other] & trumps
            else:
                theirs |= hands[other] & led or hands[other] & trumps
        winning = pack.above[theirs.bit_length()]
        if ours & winning:
            order = pack.to_feed
        elif sure := beating & winning:
            return sure & -sure
        else:
            order = pack.cheap
        card = preferred(order, cards)
        if beating and not card & beating:
            duty = self._duty(leader, *trick)
            if duty.beat if cards & led else duty.trump:
                return preferred(order, beating)
        elif cards & trumps and not card & trumps and self._duty(leader, *trick).undertrump:
            return preferred(order, cards & trumps)
        return card
