"""A game of tarot, and what a seat can tell of it."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import NamedTuple, TypeAlias

from games.cards.tarot.pack import (
    ALL_TRUMPS,
    DISCARDABLE,
    EXCUSE,
    PACK,
    PLAIN,
    RANKS,
    in_order,
    trumps_in,
)
from games.cards.tarot.scoring import GARDE, POIGNEE_POINTS, POIGNEES
from games.core import Chance, Seat
from games.kit.cards.pack import HIDDEN, Card, Cards
from games.kit.cards.unseen import share_out
from games.kit.tricks.auction import Auction
from games.kit.tricks.game import TrickState, TrickView

CALL = "appelle"
DISCARD = "ecart"
PLAY = "joue"
CHELEM = "chelem"  # every trick
POIGNEE = "poignee"  # a handful of trumps, shown


class Phase(Enum):
    BIDDING = auto()
    CALLING = auto()
    DISCARDING = auto()
    OPENING = auto()  # with a chelem or without
    PLAYING = auto()


class Settled(NamedTuple):
    """A deal that has been scored, and no longer has secrets."""

    aside: Cards
    marks: tuple[int, ...]


@dataclass(frozen=True, kw_only=True)
class State(TrickState):
    auction: Auction
    chien: Cards  # the cards dealt to nobody
    phase: Phase = Phase.BIDDING
    called: Card | None = None
    ecart: Cards = ()  # what the taker has discarded
    chelem: bool = False
    poignees: tuple[tuple[Seat, Cards], ...] = ()
    settled: Settled | None = None  # the latest

    @property
    def taker(self) -> Seat:
        return self.auction.best.seat if self.auction.best else 0

    @property
    def times(self) -> int:
        """The contract, as its multiplier."""
        return self.auction.best.level if self.auction.best else 0

    @property
    def is_chien_shown(self) -> bool:
        return self.phase not in (Phase.BIDDING, Phase.CALLING) and self.times <= GARDE

    @property
    def poignee_points(self) -> int:
        sizes = POIGNEES[self.deal.players]
        return sum(POIGNEE_POINTS[sizes.index(len(cards))] for _, cards in self.poignees)

    @property
    def deals(self) -> int:
        return (
            self.options.number("donnes") if self.options["donnes"] != "auto" else self.deal.players
        )


View: TypeAlias = TrickView[State]


def seen(cards: Cards) -> Cards:
    return tuple(card for card in cards if card != HIDDEN)


def masked(state: State, seat: Seat | None) -> State:
    """Without the cards set aside that the seat has not seen. Discarded trumps are shown."""
    if not state.is_chien_shown:
        return replace(state, chien=(HIDDEN,) * len(state.chien))
    shown = state.ecart if seat == state.taker else trumps_in(state.ecart)
    return replace(state, ecart=shown + (HIDDEN,) * (len(state.ecart) - len(shown)))


def imaginer(view: View) -> Callable[[Chance], State]:
    """Fills in the hidden cards, to fit all that has been shown, called and played."""
    state, deal = view.state, view.deal
    piles = (*deal.hands, state.ecart if state.is_chien_shown else state.chien)
    known, barred = [seen(pile) for pile in piles], barred_cards(view)
    gone = set(deal.played).union(*known)
    unseen = [card for card in PACK if card not in gone]
    sizes = [pile.count(HIDDEN) for pile in piles]

    def imagine(chance: Chance) -> State:
        drawn, _ = share_out(chance, unseen, sizes, barred)
        *hands, aside = (in_order(old + new) for old, new in zip(known, drawn, strict=True))
        whole = replace(state, deal=replace(deal, hands=tuple(hands)))
        return replace(whole, ecart=aside) if state.is_chien_shown else replace(whole, chien=aside)

    return imagine


def barred_cards(view: View) -> list[set[Card]]:
    """For each hand, then for the cards set aside."""
    state, taker = view.state, view.state.taker
    barred, takers = [set(cards) for cards in view.deal.barred], set[Card]()
    if state.called:  # a lower rank is called only with all of the higher ones
        takers = {card for card in PLAIN if card[:-1] in RANKS[: RANKS.index(state.called[:-1])]}
    aside = set(PACK) - DISCARDABLE if state.is_chien_shown else set(takers)
    if state.is_chien_shown:
        takers.update(state.chien)
    for seat, cards in enumerate(barred):
        cards.update(takers if seat != taker else DISCARDABLE if trumps_in(state.ecart) else ())
    for seat, shown in state.poignees:  # the highest trumps, or with the Excuse all of them
        barred[seat].update(ALL_TRUMPS[: None if EXCUSE in shown else ALL_TRUMPS.index(shown[-1])])
    return [*barred, aside]
