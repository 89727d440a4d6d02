"""A game of manille: its cards, its duties, and what is said before and during the play."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache
from typing import NamedTuple, TypeAlias

from games.core import Options, Seat
from games.kit.cards.pack import PACK_32, Card, Cards, Suit, rank_of
from games.kit.tricks.auction import Auction
from games.kit.tricks.deal import Deal, Duty, TrickRules
from games.kit.tricks.game import TrickState, TrickView

RANKS = ("10", "A", "R", "D", "V", "9", "8", "7")  # the 10 is the manille, the ace the manillon
_VALUES = {"10": 5, "A": 4, "R": 3, "D": 2, "V": 1}
POINTS = {card: _VALUES.get(rank_of(card), 0) for card in PACK_32}
HALF = 34  # of the 68 points in a deal
BIDS = range(20, 69)

TRUMP = "atout"
NO_TRUMP = "sans atout"
COINCHE = "coinche"  # an opponent's double
SHOW = "montre"
HOW_MANY = "combien"
HIGHEST = "meilleure"


class Phase(Enum):
    BIDDING = auto()
    NAMING = auto()  # trumps
    COINCHING = auto()
    PLAYING = auto()


@cache
def sides(demandeur: Seat | None) -> tuple[int, ...]:
    """Each seat's side in the play."""
    return tuple(seat % 2 if demandeur is None else int(seat == demandeur) for seat in range(4))


@dataclass(frozen=True)
class Rules(TrickRules):
    demandeur: Seat | None = None  # aux enchères, the highest bidder, alone against three allies
    trump_partner: bool = False

    def duty_at(self, trick: Cards, leader: Seat) -> Duty:
        side, place = sides(self.demandeur), self.taker(trick) or 0
        if side[(leader + place) % 4] != side[(leader + len(trick)) % 4]:
            return Duty(beat=True, trump=True)
        return Duty(trump=self.trump_partner and self.suits[trick[place]] != self.trump)


class Answer(NamedTuple):
    """What a seat told the table of one suit, after so many tricks."""

    seat: Seat
    suit: Suit
    after: int
    number: int | None  # of cards held in the suit; or else
    highest: Card | None


@dataclass(frozen=True, kw_only=True)
class State(TrickState):
    phase: Phase = Phase.PLAYING
    speaker: Seat = 0  # who bids or names trumps
    auction: Auction  # aux enchères; otherwise nobody speaks in it
    answered: Seat | None = None  # the first opponent to say whether they coinche
    sealed: str = ""  # what that one said, until the other has answered too
    coinchers: tuple[Seat, ...] = ()
    answers: tuple[Answer, ...] = ()

    @property
    def form(self) -> str:
        return self.options["forme"]

    @property
    def target(self) -> int:
        return target(self.options)

    @property
    def demandeur(self) -> Seat | None:
        return self.auction.best.seat if self.auction.best else None

    @property
    def bid(self) -> int:
        return self.auction.best.level if self.auction.best else 0

    @property
    def may_pass_trumps(self) -> bool:
        return self.form == "coinchee" and self.speaker == self.deal.dealer

    @property
    def multiplier(self) -> int:
        bare = self.phase is not Phase.NAMING and self.deal.rules.trump is None
        doubled = bare and self.form == "coinchee" and self.options.on("sans_atout_double")
        return (2 if self.coinchers else 1) * (2 if doubled else 1)


View: TypeAlias = TrickView[State]


def target(options: Options) -> int:
    if options["cible"] != "auto":
        return options.number("cible")
    return 100 if options["forme"] == "encheres" else 50


def worth(trick: Iterable[Card]) -> int:
    return 1 + sum(POINTS[card] for card in trick)


def taken(deal: Deal, *seats: Seat) -> int:
    """The points in these seats' tricks."""
    return sum(worth(trick.cards) for trick in deal.past if trick.winner in seats)
