"""At écarté, a hand is played as it is, or changed, by its trumps and kings."""

from collections.abc import Iterator

from games.cards.ecarte import robot
from games.cards.ecarte.state import ACCEPT, HAND, PLAY, REFUSE, State, View
from games.coaching import Counted, Decision, Scale
from games.coaching.reasons.tricks.discards import ExchangeCoach, good_cards
from games.core import Seat, Text
from games.kit.cards.pack import shorts
from games.robots.tricks.thumb import Aims


class EcarteCoach(ExchangeCoach[State]):
    def aims(self, state: State) -> Aims:
        return robot.card_aims(state)

    def banked(self, state: State, seat: Seat) -> float:
        hands = state.deal.hands
        king = (state.king in hands[seat]) - (state.king in hands[1 - seat])
        return super().banked(state, seat) + king

    def scale(self, decision: Decision[View]) -> Scale:
        return Counted(0.5, kind="estimate")

    def merits(self, decision: Decision[View], move: str) -> Iterator[Text]:
        good = good_cards(decision.view)
        if move in (PLAY, REFUSE) and len(good) > 1:
            yield Text("ecarte.why_play", cards=shorts(good))
        if move == ACCEPT and len(good) < HAND - 1:
            yield Text("ecarte.why_accept", count=HAND - len(good))
        yield from super().merits(decision, move)

    def faults(self, decision: Decision[View], move: str) -> Iterator[Text]:
        view, good = decision.view, good_cards(decision.view)
        if move in (PLAY, REFUSE) and view.state.untouched and len(good) < 3:
            yield Text("ecarte.why_at_risk", count=len(good))
        yield from super().faults(decision, move)
