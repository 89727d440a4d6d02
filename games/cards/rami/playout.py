"""An imagined deal played on, quickly and roughly.

Everyone tables what fits, takes a discard that fits, and throws the card of least promise. A meld
is never broken up, no joker is taken back, and an opening needs only its points.

A card is a bit, sixteen to a suit, at its place in a run. An ace that may be high has two.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import reduce
from operator import or_

from games.cards.rami.form import OPENING, UNOPENED
from games.cards.rami.melds import Meld
from games.cards.rami.state import Deal, State
from games.kit.cards.pack import JOKER, RISING, SUITS, Card, Cards, rank_of, suit_of

ROUNDS = 10
_SUIT = 0xFFFF
_EVERY_SUIT = 0x0001_0001_0001_0001
_JOKER = 1 << 64
_OUT = 3.0  # what each card that would complete a pair is worth, in penalty points


def promise(outs: float, penalty: int, *, opened: bool) -> float:
    """How good a discard is, by its penalty and by how many cards would still complete a pair."""
    # High cards are a burden, but an opening needs them.
    return _OUT * outs + penalty * (0.4 if opened else -0.1)


@dataclass(slots=True)
class _Melds:
    runs: int  # the cards in them
    sets: int  # the cards that they lack

    def accept(self, card: int) -> bool:
        """Add the card, if it fits."""
        if end := card & (self.runs << 1 | self.runs >> 1) & ~self.runs:
            self.runs |= end
        elif card & self.sets:
            self.sets &= ~card
        else:
            return False
        return True


@dataclass(slots=True)
class _Hand:
    loose: list[int]
    jokers: int
    short: int  # the points that it lacks to open
    own: _Melds  # where its new melds go: the table, or its hand


class Playout:
    """For the mover, who has these `loose` cards, and holds back the `melds` not yet tabled."""

    def __init__(self, state: State, loose: Cards, melds: Sequence[Meld], unseen: Cards) -> None:
        form, layout = state.form, state.layout
        self._state = state
        self._bits = {card: _bit(card, ace_high=form.modern) for card in form.pack}
        self._points = {bit: form.penalty(card) for card, bit in self._bits.items()}
        self._card_at = {b: bit for bit in self._points for b in (bit & -bit, _highest(bit))}
        self._pack = sum(self._points) - _JOKER
        self._live = reduce(or_, (self._bits[card] for card in unseen), 0)
        self._loose = [self._bits[card] for card in loose if card != JOKER]
        self._jokers = loose.count(JOKER)
        self._short = 0 if layout.opened else max(1, OPENING - sum(m.points for m in melds))
        self._table, self._own = self._spread(layout.melds), self._spread(melds)
        self._rivals = sorted(state.active, key=lambda seat: seat <= state.deal.turn)[:-1]
        self._worst: dict[tuple[int, ...], int] = {}

    def after_throwing(self, deal: Deal, card: Card) -> float:
        """The rivals' mean penalty, less the mover's."""
        return self._lead(deal, self._bits[card], None)

    def after_taking(self, deal: Deal, takes: bool) -> float:
        """The same, from the start of the turn."""
        return self._lead(deal, None, self._bits[deal.discards[-1]] if takes else None)

    def favourites(self, cards: Iterable[Card], extra: Cards = ()) -> list[Card]:
        """These cards, the best to throw first, with the `extra` ones in hand."""
        loose = self._loose + [self._bits[card] for card in extra]
        return sorted(cards, key=lambda c: -self._throwing(loose, self._bits[c], self._short))

    def _lead(self, deal: Deal, thrown: int | None, taken: int | None) -> float:
        table, bits = _Melds(*self._table), self._bits
        hands = [_Hand(self._loose.copy(), self._jokers, self._short, _Melds(*self._own))]
        for seat in self._rivals:
            opened = deal.opened[seat]
            hands.append(_Hand([], 0, 0, table) if opened else _Hand([], 0, OPENING, _Melds(0, 0)))
            for card in deal.hands[seat]:
                self._receive(hands[-1], bits[card], table)
        stock, top = [bits[card] for card in deal.stock[: ROUNDS * len(hands)]][::-1], 0
        for turn in range(ROUNDS * len(hands)):
            hand = hands[turn % len(hands)]
            if thrown and not turn:
                hand.loose.remove(top := thrown)
                continue
            if taken and not turn:
                self._receive(hand, taken, table)
            elif not stock:
                break
            elif hand.short > 0 or not self._place(hand, top, table):
                self._receive(hand, stock.pop(), table)
            if len(hand.loose) <= 1:
                hand.loose, hand.jokers, hand.short = [], 0, 0
                break
            hand.loose.remove(top := self._throw(hand))
        own, *others = map(self._penalty, hands)
        return sum(others) / len(others) - own

    def _receive(self, hand: _Hand, card: int, table: _Melds) -> None:
        if card == _JOKER:
            hand.jokers += 1
        elif not self._place(hand, card, table):
            hand.loose.append(card)
        if hand.jokers and (outs := _outs(reduce(or_, hand.loose, 0)) & self._pack):
            hand.jokers -= 1
            self._place(hand, self._card_at[_highest(outs)], table)

    def _place(self, hand: _Hand, card: int, table: _Melds) -> bool:
        """Table the card if it fits, and then whatever it has made room for."""
        if hand.own.accept(card) or (hand.short <= 0 and table.accept(card)):
            hand.short -= self._points[card]
        elif card & _outs(held := reduce(or_, hand.loose, 0)):
            self._meld(hand, card, held)
        else:
            return False
        for other in tuple(hand.loose):
            if other in hand.loose:
                hand.loose.remove(other)
                if not self._place(hand, other, table):
                    hand.loose.append(other)
        return True

    def _meld(self, hand: _Hand, card: int, held: int) -> None:
        both = held | card
        middles = both & both << 1 & both >> 1 & (card | card << 1 | card >> 1)
        if middles:
            middle = _highest(middles)
            cards = middle << 1 | middle | middle >> 1
            hand.own.runs |= cards
        else:
            cards = _ranks(card) * _EVERY_SUIT
            hand.own.sets |= cards & ~both
        hand.short -= 3 * self._points[card]
        for other in {other for other in hand.loose if other & cards and other != card}:
            hand.loose.remove(other)

    def _throw(self, hand: _Hand) -> int:
        key = (hand.short > 0, *sorted(hand.loose))
        if key not in self._worst:
            self._worst[key] = max(key[1:], key=lambda c: self._throwing(hand.loose, c, hand.short))
        return self._worst[key]

    def _throwing(self, loose: list[int], card: int, short: int) -> float:
        kept = reduce(or_, loose) ^ (card if loose.count(card) == 1 else 0)
        outs = (_outs(kept) & self._live).bit_count()
        return promise(outs, self._points[card], opened=short <= 0)

    def _penalty(self, hand: _Hand) -> int:
        if hand.short > 0:
            return UNOPENED
        return sum(map(self._points.__getitem__, hand.loose)) + hand.jokers * self._points[_JOKER]

    def _spread(self, melds: Sequence[Meld]) -> tuple[int, int]:
        runs = sets = 0
        for meld in melds:
            if meld.suit:
                runs |= (1 << len(meld.cards)) - 1 << 16 * SUITS.index(meld.suit) + meld.low
            else:
                sets |= sum(self._bits[card] for card in meld.wants(self._state.form))
        return runs, sets


def _bit(card: Card, *, ace_high: bool) -> int:
    if card == JOKER:
        return _JOKER
    place = RISING.index(rank_of(card)) + 1
    return (1 << place | (ace_high and place == 1) << 14) << 16 * SUITS.index(suit_of(card))


def _highest(cards: int) -> int:
    return 1 << cards.bit_length() - 1


def _ranks(cards: int) -> int:
    return (cards | cards >> 16 | cards >> 32 | cards >> 48) & _SUIT


def _outs(held: int) -> int:
    """The cards that would make a meld with two of these."""
    up, down, half = held << 1, held >> 1, held >> 32
    either, twice = held | half, held & half
    pairs = (either & either >> 16 | twice | twice >> 16) & _SUIT
    return up & held << 2 | down & held >> 2 | up & down | pairs * _EVERY_SUIT & ~held
