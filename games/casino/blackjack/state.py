"""A blackjack table. It holds no secret: each card is drawn from the shoe as it is dealt."""

from dataclasses import dataclass

from games.casino.blackjack.hands import (
    BEST,
    DECLINE,
    DOUBLE,
    HIT,
    INSURE,
    MOST_HANDS,
    SHOE,
    SPLIT,
    STAND,
    Box,
    Hand,
)
from games.core import Seat, Text
from games.kit import banking
from games.kit.banking import Bet, Tapis, by_spot
from games.kit.cards.pack import Cards, without

SPOT = "mise"
_NAME = Text("blackjack.spot")


class BlackjackTapis(Tapis):
    game = "blackjack"
    places = 7
    # No throw decides it. Stakes are even, so that 3 to 2 and insurance are whole jetons.
    bets = by_spot(Bet(SPOT, _NAME, _NAME, _NAME, lambda _point, _throw: None, step=2))

    @property
    def house(self) -> bool:
        return True


@dataclass(frozen=True)
class State(banking.State):
    """The cards stay on the table until the next are dealt. They are in play while `to_throw`."""

    croupier: Hand = Hand()  # noqa: RUF009
    boxes: tuple[Box, ...] = ()
    insuring: bool = False

    @property
    def seen(self) -> Cards:
        hands = (self.croupier, *(hand for box in self.boxes for hand in box.hands))
        return tuple(card for hand in hands for card in hand.cards)

    @property
    def shoe(self) -> Cards:
        return without(SHOE, self.seen)

    def box(self, seat: Seat) -> Box:
        return next(box for box in self.boxes if box.seat == seat)

    def cost(self, seat: Seat, move: str) -> int:
        """The jetons that a move adds to the seat's stakes."""
        stake = self.box(seat).hand.stake
        return {INSURE: stake // 2, DOUBLE: stake, SPLIT: stake}.get(move, 0)

    def by_the_cards(self, seat: Seat) -> list[str]:
        """A seat's moves, were its stack no object. The first is made for one who is not there."""
        box = self.box(seat)
        hand = box.hand
        if self.insuring:
            return [DECLINE, INSURE]
        if hand.is_owed_a_card:
            return [HIT]
        split = [SPLIT] if hand.is_pair and len(box.hands) < MOST_HANDS else []
        if hand.total == BEST or hand.is_split_ace:
            return [STAND, *split]
        return [STAND, HIT, *([DOUBLE] if len(hand.cards) == 2 else []), *split]

    def moves(self, seat: Seat) -> list[str]:
        return [m for m in self.by_the_cards(seat) if self.cost(seat, m) <= self.unstaked(seat)]


@dataclass(frozen=True)
class View(banking.View):
    state: State
