"""A game of président: the trick, who is out, and the exchange. A move names ranks alone."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import combinations
from typing import NamedTuple

from games.core import Chance, Seat
from games.kit.cards import shedding
from games.kit.cards.hands import HandState, HandView
from games.kit.cards.pack import PACK_52, RISING, Cards, Hands, Rank, rank_of, redeal
from games.kit.cards.shedding import PASS

GIVE = "donne"
RANKS: tuple[Rank, ...] = (*RISING[2:], "A", "2")  # from the lowest
HEIGHT = {rank: height for height, rank in enumerate(RANKS)}
TWO = HEIGHT["2"]


class Play(NamedTuple):
    seat: Seat
    cards: Cards

    @property
    def rank(self) -> Rank:
        return rank_of(self.cards[0])


@dataclass(frozen=True, kw_only=True)
class Table(shedding.Table):
    ou_rien: bool  # an equal rank may be played, and the next must match it "or nothing"
    places: tuple[Seat, ...] = ()  # in the last manche, from the président to the trouduc
    giving: tuple[Seat, ...] = ()  # those who have yet to return cards
    trick: tuple[Play, ...] = ()
    closed: tuple[Play, ...] = ()  # the trick before
    tricks: int = 0  # closed so far
    passed: tuple[Seat, ...] = ()
    must_match: bool = False
    gone: Cards = ()  # played in this manche
    out: tuple[Seat, ...] = ()  # in order
    out_on_two: tuple[Seat, ...] = ()

    @property
    def exchanges(self) -> dict[Seat, tuple[Seat, int]]:
        """For the président and the second: with whom they exchange, and how many cards."""
        pairs = min(2, len(self.places) // 2)
        return {self.places[n]: (self.places[-1 - n], 2 - n) for n in range(pairs)}

    def partner(self, seat: Seat | None) -> Seat | None:
        pairs = ((high, low) for high, (low, _) in self.exchanges.items())
        return next((sum(pair) - seat for pair in pairs if seat is not None and seat in pair), None)

    @property
    def run(self) -> int:
        """How many cards of the top rank lie on the trick."""
        return sum(len(play.cards) for play in self.trick if play.rank == self.trick[-1].rank)

    def takes(self, rank: Rank) -> bool:
        if not self.trick:
            return True
        rise = HEIGHT[rank] - HEIGHT[self.trick[-1].rank]
        return rise == 0 if self.must_match else rise > 0 or (rise == 0 and self.ou_rien)


@dataclass(frozen=True)
class State(HandState[Table]):
    given: Hands  # by each seat, in this manche's exchange


@dataclass(frozen=True)
class View(HandView[Table]):
    gave: Cards
    got: Cards

    @property
    def held(self) -> Counter[Rank]:
        """From the lowest rank."""
        return Counter(map(rank_of, self.hand))

    @property
    def to_give(self) -> int:
        table, seat = self.table, self.seat
        return table.exchanges[seat][1] if seat is not None and seat in table.giving else 0

    @property
    def plays(self) -> list[str]:
        table = self.table
        counts = [len(table.trick[-1].cards)] if table.trick else [1, 2, 3, 4]
        fitting = ((rank, held) for rank, held in self.held.items() if table.takes(rank))
        return [as_move([rank] * n) for rank, held in fitting for n in counts if n <= held]

    @property
    def answers(self) -> list[str]:
        """The plays that the trick may take later, once nobody has to match."""
        return replace(self, table=replace(self.table, must_match=False)).plays

    @property
    def moves(self) -> list[str]:
        if count := self.to_give:
            return list(dict.fromkeys(map(as_gift, combinations(self.held.elements(), count))))
        return [*self.plays, PASS] if self.table.trick else self.plays


def as_move(ranks: Iterable[Rank]) -> str:
    return " ".join(sorted(ranks, key=HEIGHT.__getitem__))


def as_gift(ranks: Iterable[Rank]) -> str:
    return f"{GIVE} {as_move(ranks)}"


def ranks_of(move: str) -> list[Rank]:
    return [word for word in move.split() if word in HEIGHT]


def by_height(cards: Iterable[str]) -> Cards:
    """Suits stay as they were dealt: in a set order, the one played would tell of the others."""
    return tuple(sorted(cards, key=lambda card: HEIGHT[card[:-1]]))


def imagine(view: View, chance: Chance) -> State:
    table, partner = view.table, view.table.partner(view.seat)
    with_partner = tuple(card for card in view.gave if card not in (*view.hand, *table.gone))
    seats = range(len(view.sizes))
    known = [view.hand if s == view.seat else with_partner if s == partner else () for s in seats]
    hands, _ = redeal(chance, PACK_52, view.sizes, known, table.gone, ranks=None)
    given: list[Cards] = [() for _ in seats]
    for high, (low, count) in () if table.over else table.exchanges.items():
        given[low] = hands[high][:count]
        given[high] = () if high in table.giving else hands[low][:count]
    if view.seat is not None and partner is not None:
        given[view.seat], given[partner] = view.gave, view.got
    return State(table, tuple(map(by_height, hands)), tuple(given))
