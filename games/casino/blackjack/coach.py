"""Basic strategy, with its odds. To bet more or less is a taste, and no mistake."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from games.casino.blackjack import strategy, wording
from games.casino.blackjack.controls import DECISIONS
from games.casino.blackjack.hands import DECLINE, DOUBLE, HIT, INSURE, SPLIT, STAND, Hand
from games.casino.blackjack.robot import chance_of_ten
from games.casino.blackjack.state import State, View
from games.coaching import Coach, Decision, Scale
from games.coaching.reasons.betting import tally
from games.coaching.scales import percent
from games.core import Seat, Text, Words
from games.kit.banking.state import CASH_OUT


@dataclass(frozen=True)
class _PerHundred(Scale):
    def compare(self, better: Words, worse: Words, high: float, low: float) -> Text:
        gains = {"high": round(100 * high), "low": round(100 * low)}
        key = "blackjack.why_means" if gains["high"] > gains["low"] else "blackjack.why_close"
        return Text(key, better=better, worse=worse, **gains)


class BlackjackCoach(Coach[View]):
    def scale(self, decision: Decision[View]) -> Scale:
        return _PerHundred(0.03)

    def loss(self, decision: Decision[View], played: str) -> float | None:
        return decision.gap(played) if decision.view.state.to_throw else 0

    def name(self, decision: Decision[View], move: str) -> Words:
        return Text(f"blackjack.{move}.verb") if move in DECISIONS else super().name(decision, move)

    def why(self, decision: Decision[View]) -> Text:
        reason, rival = super().why(decision), self.rival(decision)
        means = self.compare(decision, rival) if rival else None
        return Text("blackjack.why_basic", reason=reason, means=means) if means else reason

    def merits(self, decision: Decision[View], move: str) -> Iterator[Text]:
        state = decision.view.state
        if not state.to_throw:
            if move != CASH_OUT:
                yield Text("blackjack.why_bet", edge=wording.house_edge())
            elif state.unstaked(decision.seat) < 2:
                yield Text("blackjack.why_broke")
            return
        hand, busts = (
            state.box(decision.seat).hand,
            percent(strategy.croupier_busts(state.croupier)),
        )
        risk = _risk(state, hand)
        if move == DECLINE:
            yield Text("blackjack.why_no_insurance", odds=percent(chance_of_ten(state)))
        elif move == STAND:
            yield Text("blackjack.why_stand", risk=risk, busts=busts, total=hand.total)
        elif move == HIT:
            yield Text("blackjack.why_hit", risk=risk, busts=busts, weak=hand.total < 17)
        elif move == DOUBLE and decision.values.by_move.get(DOUBLE, 0) > 0:
            yield Text("blackjack.why_double", total=hand.total, busts=busts)
        elif move == SPLIT:
            first = wording.final(Hand(hand.cards[:1]))
            yield Text("blackjack.why_split", each=first, total=hand.total)

    def faults(self, decision: Decision[View], move: str) -> Iterator[Text]:
        state = decision.view.state
        if move in (HIT, DOUBLE) and (risk := _risk(state, state.box(decision.seat).hand)):
            yield Text("blackjack.why_risked", risk=risk)
        elif move == INSURE:
            yield Text("blackjack.why_side_bet")

    def fortune(self, state: State, seat: Seat) -> float:
        """The seat's net gain, with what its hands in play are worth."""
        boxes = (box for box in state.boxes if box.seat == seat and state.to_throw)
        hands = (hand for box in boxes for hand in box.hands if not hand.is_owed_a_card)
        return state.gains[seat] + sum(hand.stake * _worth(hand, state.croupier) for hand in hands)

    def tally(self, states: Iterable[State], seat: Seat) -> Text | None:
        return tally("blackjack.tally", states, seat)


def _risk(state: State, hand: Hand) -> int:
    """The chance in a hundred that one more card busts the hand."""
    shoe = state.shoe
    busting = {card for card in set(shoe) if Hand((*hand.cards, card)).is_bust}
    return percent(sum(card in busting for card in shoe) / len(shoe))


def _worth(hand: Hand, croupier: Hand) -> float:
    if hand.is_bust:
        return -1
    values = strategy.values(hand, croupier)
    if hand.done or hand.is_split_ace:
        return values[STAND]
    return max(value for move, value in values.items() if move != DOUBLE or len(hand.cards) == 2)
