"""A card frees the next of its suit: for its player, for the others, or for nobody."""

from collections.abc import Iterator

from games.cards.ane.state import State, View
from games.coaching import Coach, Counted, Decision, Scale
from games.core import Seat, Text
from games.kit.cards.pack import RISING, SUITS, Card, Cards, of_suit, rank_of, short, suit_of

_CARD = 0.1  # in the robot's values, where going out first is worth 1


class AneCoach(Coach[View]):
    def scale(self, decision: Decision[View]) -> Scale:
        return Counted(0.05, "ane.card", per=_CARD, kind="estimate")

    def merits(self, decision: Decision[View], move: str) -> Iterator[Text]:
        view = decision.view
        if move not in view.playable:
            return
        above, card = _above(view, move), short(move)
        own = [each for each in above if each in view.hand]
        if own and (gaps := above.index(own[-1]) + 1 - len(own)):
            yield Text("ane.why_push", last=short(own[-1]), count=gaps)
        if not above:
            yield Text("ane.why_king")
        elif above[0] in view.hand:
            yield Text("ane.why_own_next", card=card, following=short(above[0]))
        blocker = max(view.playable, key=lambda each: _blocks(view, each))
        if _blocks(view, blocker) > _blocks(view, move):
            yield Text("ane.why_block", card=short(blocker), count=_blocks(view, blocker))

    def faults(self, decision: Decision[View], move: str) -> Iterator[Text]:
        if move in decision.view.playable and (count := _blocks(decision.view, move)):
            yield Text("ane.why_unblocks", card=short(move), count=count)

    def fortune(self, state: State, seat: Seat) -> float:
        """A hand is good if it is short, and its suits end low."""
        hand = state.hands[seat]
        ends = (
            max((RISING.index(rank_of(card)) for card in of_suit(hand, suit)), default=0)
            for suit in SUITS
        )
        return -len(hand) - sum(ends)


def _above(view: View, card: Card) -> Cards:
    return view.table.to_come[SUITS.index(suit_of(card))][1:]


def _blocks(view: View, card: Card) -> int:
    """How many of the others' cards wait behind it, if none of the hand's own does."""
    above = _above(view, card)
    return len(above) if set(above).isdisjoint(view.hand) else 0
