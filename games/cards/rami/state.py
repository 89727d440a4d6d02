"""A game of rami. A view is the same state with the unseen cards face down."""

from dataclasses import dataclass, replace
from typing import Literal, TypeAlias

from games.cards.rami.form import Form
from games.cards.rami.lays import BUY_BACK, RETIRE, Layout
from games.cards.rami.melds import Meld
from games.core import Chance, Seat
from games.kit.cards.pack import HIDDEN, Card, Cards, Hands, redeal, without
from games.kit.seats import put, round_from

LIMIT = 100  # the total at which a player must buy back, or is eliminated

Phase: TypeAlias = Literal["first", "draw", "lay", "rachat", "over"]


@dataclass(frozen=True)
class Player:
    stack: int
    total: int = 0
    rachats: int = 0  # times bought back
    eliminated: int = 0  # after which deal


@dataclass(frozen=True)
class Deal:
    """The cards as the last finished turn left them, but for the mover's draw."""

    eldest: Seat
    turn: Seat
    hands: Hands
    stock: Cards
    known: Hands  # what everyone saw go into each hand, and not come out
    opened: tuple[bool, ...]
    discards: Cards = ()  # the top one last
    melds: tuple[Meld, ...] = ()
    earlier_melds: tuple[Meld, ...] = ()  # before the last turn, so that its lays can be shown
    turns: int = 0
    taken: Card | None = None  # from the discards, to begin this turn
    takes: int = 0  # turns in a row that began so
    reshuffled: bool = False


@dataclass(frozen=True)
class Pending:
    """The mover's lays so far. Nobody else sees them before the discard."""

    layout: Layout
    before: "Pending | None"
    taken: Card | None  # the discard that the modern form lets a lay take


@dataclass(frozen=True)
class Private:
    drawn: Card | None = None  # from the stock, in this turn
    pending: Pending | None = None
    buying: tuple[Seat, ...] = ()  # those who have chosen to buy back


@dataclass(frozen=True)
class Showdown:
    number: int
    hands: Hands
    points: tuple[int | None, ...]  # None for a player who was not dealt in
    winner: Seat | None


@dataclass(frozen=True)
class State:
    form: Form
    mise: int
    most_rachats: int
    deals: int
    players: tuple[Player, ...]
    cagnotte: int  # the pool
    deal: Deal
    rachats_rank_first: bool  # and not only to break a tie of totals
    number: int = 1
    phase: Phase = "first"
    private: Private = Private()
    undecided: tuple[Seat, ...] = ()  # on their rachat
    showdown: Showdown | None = None

    @property
    def active(self) -> list[Seat]:
        return [seat for seat, player in enumerate(self.players) if not player.eliminated]

    @property
    def over_limit(self) -> list[Seat]:
        return [seat for seat in self.active if self.players[seat].total >= LIMIT]

    @property
    def rachat_total(self) -> int:
        """The total at which a player who buys back starts again."""
        return max(n for seat in self.active if (n := self.players[seat].total) < LIMIT)

    def rachat_price(self, seat: Seat) -> int:
        return self.mise * (self.players[seat].rachats + 1)

    def after(self, seat: Seat) -> Seat:
        """The next active seat."""
        return next(s for s in round_from(seat + 1, len(self.players)) if s in self.active)

    @property
    def layout(self) -> Layout:
        """The mover's hand and the table, with the pending lays."""
        deal, pending = self.deal, self.private.pending
        if pending:
            return pending.layout
        return Layout(deal.hands[deal.turn], deal.melds, deal.opened[deal.turn])

    @property
    def must_draw(self) -> bool:
        return self.phase == "draw" and not self.private.pending

    @property
    def discards(self) -> Cards:
        pending = self.private.pending
        return self.deal.discards[:-1] if pending and pending.taken else self.deal.discards

    @property
    def discardable(self) -> Cards:
        """The card just taken may not go straight back, unless it is the last."""
        hand = self.layout.hand
        return tuple(card for card in dict.fromkeys(hand) if card != self.deal.taken) or hand

    @property
    def bar_to_taking(self) -> str | None:
        """The rule, if any, that forbids taking the discard whatever the hand's cards are."""
        if self.form.modern:
            return "single_card_draws" if len(self.layout.hand) == 1 else None
        return "too_many_takes" if self.deal.takes >= 2 * len(self.active) else None

    def with_player(self, seat: Seat, **changes: int) -> "State":
        return replace(
            self, players=put(self.players, seat, replace(self.players[seat], **changes))
        )


@dataclass(frozen=True)
class View:
    state: State
    seat: Seat | None

    @property
    def is_moving(self) -> bool:
        return self.seat == self.state.deal.turn and self.state.phase in ("first", "draw", "lay")

    @property
    def hand(self) -> Cards:
        if self.seat is None:
            return ()
        return self.state.layout.hand if self.is_moving else self.state.deal.hands[self.seat]

    @property
    def rachat_moves(self) -> list[str]:
        return [BUY_BACK, RETIRE] if self.seat in self.state.undecided else []


def seen_by(state: State, seat: Seat | None) -> View:
    deal, private = state.deal, state.private
    hands = tuple(
        hand if holder == seat else (HIDDEN,) * len(hand) for holder, hand in enumerate(deal.hands)
    )
    buying = tuple(buyer for buyer in private.buying if buyer == seat)
    private = replace(private if seat == deal.turn else Private(), buying=buying)
    deal = replace(deal, hands=hands, stock=(HIDDEN,) * len(deal.stock))
    return View(replace(state, deal=deal, private=private), seat)


def imagine(view: View, chance: Chance) -> State:
    state, deal, private = view.state, view.state.deal, view.state.private
    known = deal.known if view.seat is None else put(deal.known, view.seat, deal.hands[view.seat])
    gone = [*deal.discards, *(card for meld in deal.melds for card in meld.cards)]
    hands, stock = redeal(chance, state.form.pack, [len(hand) for hand in deal.hands], known, gone)
    hands, stock = tuple(map(state.form.sorted, hands)), stock[: len(deal.stock)]  # less the burnt
    if state.phase == "lay" and not deal.taken and not view.is_moving:
        drawn = chance.pick("drawn", without(hands[deal.turn], known[deal.turn]))
        private = replace(private, drawn=drawn)
    if state.phase == "rachat":
        decided = [seat for seat in state.over_limit if seat not in (view.seat, *state.undecided)]
        buying = [seat for seat in decided if chance.below(f"rachat/{seat}", 2)]
        private = replace(private, buying=tuple(sorted((*private.buying, *buying))))
    return replace(state, deal=replace(deal, hands=hands, stock=stock), private=private)
