"""What the seat on turn can tell of a deal: who is winning, what is master, who lacks a suit."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from games.core import Seat
from games.kit.cards.pack import HIDDEN, Card, Cards, Suit
from games.kit.seats import round_from
from games.kit.tricks.deal import Clue, Deal
from games.robots.tricks.thumb import Aims


@dataclass(frozen=True)
class Reading:
    """`deal` is a view's, and `gone` and `clues` are as for `Deal.imagined`.

    It claims only what is certain: a card that may lie in the stock may also be in a hand.
    """

    deal: Deal
    aims: Aims
    gone: Cards = ()
    clues: Sequence[Clue] = ()

    # The seats

    @property
    def hand(self) -> Cards:
        return self.deal.hands[self.deal.turn]

    @property
    def others(self) -> Sequence[Seat]:
        return round_from(self.deal.turn, self.deal.players)[1:]

    @property
    def later(self) -> Sequence[Seat]:
        """Those who have yet to play to this trick."""
        return self.others[: self.deal.players - len(self.deal.trick) - 1]

    def is_partner(self, seat: Seat | None) -> bool:
        sides = self.aims.sides
        return any(seat == other and sides[other] == sides[self.deal.turn] for other in self.others)

    def partners(self, seats: Iterable[Seat]) -> list[Seat]:
        return [seat for seat in seats if self.is_partner(seat)]

    def opponents(self, seats: Iterable[Seat]) -> list[Seat]:
        return [seat for seat in seats if not self.is_partner(seat)]

    # Their cards

    def holds(self, seat: Seat) -> Cards:
        return self._known[seat]

    def may_hold(self, seats: Iterable[Seat], suit: Suit | None = None) -> Cards:
        """In one suit or in all, the best first."""
        cards = {card for seat in seats for card in self._possible[seat]}
        return self.deal.rules.in_order(c for c in cards if suit in (None, self.suit(c)))

    def may_trump(self, seat: Seat, suit: Suit) -> bool:
        """Whether the seat is known to lack a plain suit, and not to lack trumps."""
        trump = self.deal.rules.trump
        lacks = not self.may_hold([seat], suit)
        return lacks and trump not in (None, suit) and bool(self.may_hold([seat], trump))

    def above(self, card: Card) -> Cards:
        """The higher cards of its suit that another seat may hold. A master card has none."""
        height, out = self.deal.rules.height, self.may_hold(self.others, self.suit(card))
        return tuple(other for other in out if height(other) > height(card))

    # One's own

    def suit(self, card: Card) -> Suit:
        return self.deal.rules.suits[card]

    def is_trump(self, card: Card) -> bool:
        return self.suit(card) == self.deal.rules.trump

    def held(self, suit: Suit | None) -> Cards:
        return tuple(card for card in self.hand if self.suit(card) == suit)

    def points(self, *cards: Card) -> int:
        return round(sum(self.aims.points.get(card, 0) for card in cards))

    def cost(self, card: Card) -> tuple[bool, int]:
        return self.is_trump(card), self.deal.rules.height(card)

    def is_cheapest(self, card: Card, among: Iterable[Card]) -> bool:
        return self.cost(card) == min(map(self.cost, among))

    def are_alike(self, cards: Cards) -> bool:
        """Of one suit and one value, with no card in play between them."""
        height, suit = self.deal.rules.height, self.suit(cards[0])
        low, high = min(map(height, cards)), max(map(height, cards))
        live = (*self.may_hold(self.others, suit), *self.deal.trick)
        return len({(self.suit(card), self.points(card)) for card in cards}) == 1 and not any(
            low <= height(card) <= high and low < high for card in live if self.suit(card) == suit
        )

    # The trick

    def winner(self, *played: Card) -> Seat | None:
        """Who is winning the trick, once these cards are added."""
        trick = (*self.deal.trick, *played)
        place = self.deal.rules.taker(trick) if trick else None
        return None if place is None else (self.deal.leader + place) % self.deal.players

    @property
    def best(self) -> Card:
        """The card to beat, in a trick that has begun."""
        trick = self.deal.trick
        return max(trick, key=self.deal.rules.powers[self.suit(trick[0])].__getitem__)

    @cached_property
    def takers(self) -> Cards:
        """The playable cards that would be winning the trick."""
        return tuple(card for card in self.deal.playable if self.winner(card) == self.deal.turn)

    def answers(self, card: Card, seats: Iterable[Seat]) -> Cards:
        """The cards with which these seats might still upset the trick, after this one."""
        trick, taker = (*self.deal.trick, card), self.deal.rules.taker
        led, found = self.suit(trick[0]), set()
        for seat in seats:
            follows = any(self.suit(held) == led for held in self.holds(seat))
            possible = self.may_hold([seat], led if follows else None)
            found |= {other for other in possible if taker((*trick, other)) != taker(trick)}
        return self.deal.rules.in_order(found)

    def threats(self, card: Card) -> Cards:
        return self.answers(card, self.opponents(self.later))

    @cached_property
    def _known(self) -> Sequence[Cards]:
        known = [set(hand) - {HIDDEN} for hand in self.deal.hands]
        for seat, among, number, _ in self.clues:
            known[seat].update(among if number == len(among) else ())
        return [self.deal.rules.in_order(cards) for cards in known]

    @cached_property
    def _possible(self) -> Sequence[set[Card]]:
        deal = self.deal
        unseen = set(deal.rules.pack).difference(self.gone, deal.played, *self._known)
        barred = [set(cards) for cards in deal.barred]
        for seat, among, number, at_least in self.clues:
            barred[seat].update(() if number or at_least else among)
        return [
            set(known) | (unseen - barred[seat] if len(known) < len(hand) else set())
            for seat, (known, hand) in enumerate(zip(self._known, deal.hands, strict=True))
        ]
