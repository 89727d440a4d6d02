"""The card play of one deal: what may be played, who takes a trick, and what a seat has seen."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from typing import NamedTuple, Self

from games.core import Chance, IllegalMove, Seat
from games.kit.cards.pack import (
    ACE_HIGH,
    HIDDEN,
    SUITS,
    Card,
    Cards,
    Hands,
    Rank,
    Suit,
    face_up,
    rank_of,
    short,
    suit_name,
    suit_of,
    take,
    without,
)
from games.kit.cards.unseen import share_out
from games.kit.seats import put, round_from

_FOLLOWS, _TRUMPS = 100, 200


class Duty(NamedTuple):
    """What a player owes besides following suit."""

    beat: bool = False  # when following, take the trick if a card of that suit can
    trump: bool = False  # with none of the suit, play a trump that takes it, if there is one
    undertrump: bool = False  # and if there is none, a lower trump


@dataclass(frozen=True)
class TrickRules:
    """How tricks are played in one deal. A game with odd cards or duties overrides a method."""

    pack: Cards
    ranks: tuple[Rank, ...] = ACE_HIGH  # from the top
    trump: Suit | None = None
    duty: Duty = Duty()  # noqa: RUF009 (a named tuple is immutable)

    def suit(self, card: Card) -> Suit:
        """The suit that the card follows."""
        return suit_of(card)

    def height(self, card: Card) -> int:
        """From 1 to 99: within a suit, the higher card wins."""
        return len(self.ranks) - self.ranks.index(rank_of(card))

    def duty_at(self, trick: Cards, leader: Seat) -> Duty:
        """What the next player owes, once these cards have been played."""
        return self.duty

    def taker(self, trick: Cards) -> int | None:
        """The place in the trick of the card that takes it so far; None if no card does."""
        powers = self.powers[self.suits[trick[0]]]
        return trick.index(max(trick, key=powers.__getitem__))

    def playable(self, hand: Cards, trick: Cards, leader: Seat) -> Cards:
        if not trick:
            return hand
        suits = self.suits
        led, duty = suits[trick[0]], self.duty_at(trick, leader)
        following = tuple([card for card in hand if suits[card] == led])
        allowed = following or hand
        if not (duty.beat if following else duty.trump):
            return allowed
        powers = self.powers[led]
        best = max(map(powers.__getitem__, trick))
        beating = tuple([card for card in allowed if powers[card] > best])
        if not beating and not following and duty.undertrump:
            return tuple([card for card in hand if suits[card] == self.trump]) or hand
        return beating or allowed

    def in_order(self, held: Iterable[Card]) -> Cards:
        """A hand as it is shown: by suit, best card first."""
        return tuple(sorted(held, key=self._tables.places.__getitem__))

    @cached_property
    def suits(self) -> Mapping[Card, Suit]:
        return self._tables.suits

    @cached_property
    def powers(self) -> Mapping[Suit, Mapping[Card, int]]:
        """For each suit led, what each card is worth in the trick; 0 if it cannot take it."""
        return self._tables.powers

    @cached_property
    def _tables(self) -> "_Tables":
        return _tabulate(self)


class _Tables(NamedTuple):
    suits: Mapping[Card, Suit]
    powers: Mapping[Suit, Mapping[Card, int]]
    places: Mapping[Card, tuple[int, int, Card]]


@cache
def _tabulate(rules: TrickRules) -> _Tables:
    suits = {card: rules.suit(card) for card in rules.pack}

    def power(card: Card, led: Suit) -> int:
        base = _TRUMPS if suits[card] == rules.trump else _FOLLOWS if suits[card] == led else 0
        return base and base + rules.height(card)

    return _Tables(
        suits,
        {led: {card: power(card, led) for card in suits} for led in set(suits.values())},
        {card: ("".join(SUITS).find(suits[card]), -rules.height(card), card) for card in suits},
    )


class Trick(NamedTuple):
    """A finished trick, with its cards in the order of play."""

    leader: Seat
    cards: Cards
    winner: Seat | None

    @property
    def plays(self) -> list[tuple[Seat, Card]]:
        return list(zip(round_from(self.leader, len(self.cards)), self.cards, strict=True))


class Clue(NamedTuple):
    """A seat is known to hold exactly, or at least, so many of some cards."""

    seat: Seat
    among: Cards
    number: int
    at_least: bool = False


@dataclass(frozen=True)
class Deal:
    """The hands and the tricks. In a view, the cards that the seat has not seen are `HIDDEN`."""

    rules: TrickRules
    hands: Hands
    dealer: Seat
    leader: Seat  # of the trick in progress
    number: int = 1
    trick: Cards = ()
    past: tuple[Trick, ...] = ()
    shown: Cards = ()  # cards that all have seen and that stay, or stayed, in a hand
    before: tuple[Trick, ...] = ()  # the tricks of the deal before
    thrown_in: int = 0  # the deals that were given up, uncounted, just before this one

    @classmethod
    def of(cls, rules: TrickRules, hands: Hands, dealer: Seat, number: int = 1) -> Self:
        """Freshly dealt, with eldest to lead."""
        in_order = tuple(map(rules.in_order, hands))
        return cls(rules, in_order, dealer, (dealer + 1) % len(hands), number)

    @property
    def players(self) -> int:
        return len(self.hands)

    @property
    def eldest(self) -> Seat:
        return (self.dealer + 1) % self.players

    @property
    def turn(self) -> Seat:
        return (self.leader + len(self.trick)) % self.players

    @property
    def plays(self) -> list[tuple[Seat, Card]]:
        """The trick in progress."""
        return list(zip(round_from(self.leader, self.players), self.trick, strict=False))

    @property
    def previous(self) -> Trick | None:
        """The last trick taken, in this deal or else in the one before."""
        return (self.past or self.before or [None])[-1]

    @property
    def played(self) -> Cards:
        return (*(card for trick in self.past for card in trick.cards), *self.trick)

    @property
    def tricks_won(self) -> tuple[int, ...]:
        winners = [trick.winner for trick in self.past]
        return tuple(map(winners.count, range(self.players)))

    @property
    def playable(self) -> Cards:
        """The cards that the seat on turn may play."""
        return self.rules.playable(self.hands[self.turn], self.trick, self.leader)

    def played_by(self, seat: Seat) -> Cards:
        plays = (*(play for trick in self.past for play in trick.plays), *self.plays)
        return tuple(card for player, card in plays if player == seat)

    def captured(self, *seats: Seat) -> Cards:
        return tuple(card for trick in self.past if trick.winner in seats for card in trick.cards)

    def play(self, card: Card) -> Self:
        """The seat on turn plays, or is refused. A full trick goes to `past`."""
        hands = put(self.hands, self.turn, take(self.hands[self.turn], [card]))
        if card not in self.playable:
            raise self._refusal(card)
        trick = (*self.trick, card)
        if len(trick) < self.players:
            return replace(self, hands=hands, trick=trick)
        place = self.rules.taker(trick)
        leader = (self.leader + (place or 0)) % self.players
        done = Trick(self.leader, trick, None if place is None else leader)
        return replace(self, hands=hands, leader=leader, trick=(), past=(*self.past, done))

    def seen_by(self, seat: Seat | None) -> Self:
        def masked(hand: Cards) -> Cards:
            seen = tuple(card for card in hand if card in self.shown)
            return seen + (HIDDEN,) * (len(hand) - len(seen))

        hands = (hand if holder == seat else masked(hand) for holder, hand in enumerate(self.hands))
        return replace(self, hands=tuple(hands))

    def imagined(
        self, chance: Chance, gone: Iterable[Card] = (), clues: Iterable[Clue] = ()
    ) -> tuple[Self, Cards]:
        """A view's deal with its hidden cards filled in, and the unseen cards left over.

        No hand gets a card that its holder would have had to play earlier. `gone` are the cards
        that the viewer has seen go out of play, such as a turn-up or their own discards, and
        `clues` what else they have learnt. No two clues about a seat may overlap.
        """
        known = [face_up(hand) for hand in self.hands]
        unseen = without(self.rules.pack, [*gone, *self.played, *sum(known, ())])
        sizes = [hand.count(HIDDEN) for hand in self.hands]
        barred, owners = list(self.barred), list(range(self.players))
        # Each clue is a small hand of its own, which can take those cards alone.
        for seat, among, count, at_least in clues:
            missing = max(0, count - sum(card in among for card in known[seat]))
            owners.append(seat)
            sizes.append(missing)
            barred.append(self.barred[seat].union(set(unseen) - set(among)))
            sizes[seat] -= missing
            barred[seat] = barred[seat].union(() if at_least else among)
        parts, rest = share_out(chance, unseen, sizes, barred)
        drawn = [
            tuple(
                card
                for owner, part in zip(owners, parts, strict=True)
                if owner == seat
                for card in part
            )
            for seat in range(self.players)
        ]
        hands = (
            self.rules.in_order(seen + more) if more else seen
            for seen, more in zip(known, drawn, strict=True)
        )
        return replace(self, hands=tuple(hands)), rest

    @cached_property
    def barred(self) -> Sequence[frozenset[Card]]:
        """By seat, the cards that it cannot hold, given what it has played."""
        barred: list[set[Card]] = [set() for _ in self.hands]
        left = without(self.rules.pack, self.played)
        for leader, before, card in self._answers():
            barred[(leader + len(before)) % self.players].update(
                other
                for other in left
                if card not in self.rules.playable((card, other), before, leader)
            )
        return [frozenset(cards) for cards in barred]

    def _answers(self) -> Iterator[tuple[Seat, Cards, Card]]:
        for leader, cards, _ in (*self.past, (self.leader, self.trick, None)):
            for place in range(1, len(cards)):
                yield leader, cards[:place], cards[place]

    def _refusal(self, card: Card) -> IllegalMove:
        suits = self.rules.suits
        led, best = suits[self.trick[0]], short(self.trick[self.rules.taker(self.trick) or 0])
        if suits[card] == led:
            return IllegalMove("tricks.must_beat", card=best)
        if suits[self.playable[0]] == led:
            return IllegalMove("tricks.must_follow", suit=suit_name(led))
        if self.rules.taker((*self.trick, self.playable[0])) != len(self.trick):
            return IllegalMove("tricks.must_undertrump", suit=suit_name(led))
        key = "tricks.must_overtrump" if suits[card] == self.rules.trump else "tricks.must_trump"
        return IllegalMove(key, suit=suit_name(led), card=best)
