"""A game of belote, and what a seat can tell of it."""

from dataclasses import dataclass, replace
from typing import TypeAlias

from games.cards.belote.annonces import Annonce
from games.cards.belote.pack import belote_cards
from games.cards.belote.scoring import (
    BELOTE,
    CAPOT,
    Contract,
    Count,
    Pair,
    count,
    for_team,
)
from games.core import Chance, Options, Seat
from games.kit.cards.pack import Card, Cards
from games.kit.tricks.auction import Auction
from games.kit.tricks.deal import Clue
from games.kit.tricks.game import TrickState, TrickView

BIDS = (*range(80, 161, 10), CAPOT)

TAKE = "prend"
TRUMP = "atout"
COINCHE = "coinche"  # an opponent's double
SURCOINCHE = "surcoinche"


@dataclass(frozen=True, kw_only=True)
class State(TrickState):
    auction: Auction
    turned: Card | None = None  # in classique
    stock: Cards = ()  # under it, until someone takes
    coincher: Seat | None = None
    to_answer: tuple[Seat, ...] = ()  # the takers who may still surcoinche
    contract: Contract | None = None  # once the play has begun
    belote: Seat | None = None  # who has called it
    said: tuple[tuple[Seat, str], ...] = ()  # the kinds of the annonces declared
    annonces: tuple[tuple[Seat, Annonce], ...] = ()  # those that were shown, and count
    held: int = 0  # the points of litiges

    @property
    def is_coinche(self) -> bool:
        return self.options["forme"] == "coinche"

    @property
    def target(self) -> int:
        return target(self.options)

    @property
    def speaker(self) -> Seat:
        return self.to_answer[0] if self.to_answer else self.auction.speaker or 0

    @property
    def is_second_round(self) -> bool:
        return len(self.auction.calls) >= 4

    @property
    def namer(self) -> Seat:
        """The taker who first named trumps, and so holds them: a partner's raise tells of aces."""
        assert self.contract
        taker, trump = self.contract[:2]
        naming = (seat for seat, _, suit in self.auction.calls if suit == trump)
        return next((seat for seat in naming if seat % 2 == taker % 2), taker)

    @property
    def annonce_points(self) -> Pair:
        team = self.annonces[0][0] % 2 if self.annonces else 0
        return for_team(team, sum(annonce.points for _, annonce in self.annonces))

    @property
    def count(self) -> Count:
        """The deal so far. A belote counts from its first card."""
        made = count(self.deal.past, self.deal.rules.trump, self.annonce_points)
        called = self.belote
        return made if called is None else made._replace(belote=for_team(called % 2, BELOTE))


View: TypeAlias = TrickView[State]


def target(options: Options) -> int:
    if options["cible"] != "auto":
        return options.number("cible")
    return 2000 if options["forme"] == "coinche" else 1000


def clues(view: View) -> list[Clue]:
    """Who plays the roi or the dame of trumps without calling the belote lacks the other."""
    deal = view.deal
    pair = belote_cards(deal.rules.trump)
    fallen = [card for card in deal.played if card in pair]
    if len(fallen) != 1 or view.state.belote is not None:
        return []
    return [Clue(seat, pair, 0) for seat in range(4) if fallen[0] in deal.played_by(seat)]


def imagined(view: View, chance: Chance, known: list[Clue]) -> State:
    state = view.state
    gone = [state.turned] if state.turned and state.stock else []
    deal, stock = view.deal.imagined(chance, gone, known)
    return replace(state, deal=deal, stock=stock)
