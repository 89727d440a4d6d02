"""Manille's bids, trumps and coinche are told by the points that the hand can expect."""

from collections.abc import Iterator

from games.cards.manille import robot, talk
from games.cards.manille.state import COINCHE, HALF, NO_TRUMP, Phase, State, View
from games.coaching import Counted, Decision, Scale, percent
from games.coaching.reasons.tricks.cardplay import TrickCoach
from games.core import Text
from games.kit.cards.pack import of_suit, shorts, suit_name
from games.kit.tricks.auction import PASS
from games.robots.tricks.reading import Reading
from games.robots.tricks.thumb import Aims


class ManilleCoach(TrickCoach[State]):
    usual_level = 1

    def aims(self, state: State) -> Aims:
        return robot.card_aims(state.demandeur)

    def is_before_play(self, state: State) -> bool:
        return state.phase is not Phase.PLAYING

    def reading(self, view: View) -> Reading:
        return Reading(view.deal, self.aims(view.state), clues=talk.clues(view))

    def scale(self, decision: Decision[View]) -> Scale:
        state = decision.view.state
        if state.phase is Phase.BIDDING:
            return Counted(10, kind="estimate")
        # A pass is valued by a threshold, and a contract with a bonus: neither is in points.
        counts = state.phase is Phase.PLAYING and state.demandeur is None
        return Counted(3, kind="estimate") if counts else Scale(8)

    def merits(self, decision: Decision[View], move: str) -> Iterator[Text]:
        phase, values = decision.view.state.phase, decision.values.by_move
        if phase is Phase.PLAYING:
            yield from super().merits(decision, move)
        elif phase is Phase.BIDDING:
            if move != PASS and values[move] > 0:
                odds = percent((1 + values[move] / int(move)) / 2)
                yield Text("manille.why_bid", points=int(move), odds=odds)
            elif move == PASS and max(values.values()) <= 0:
                yield Text("manille.why_no_bid", points=decision.view.state.auction.open_levels[0])
        elif phase is Phase.COINCHING:
            points = round(values[COINCHE])
            if move == COINCHE and points > HALF:
                yield Text("manille.why_coinche", points=points)
            elif move == PASS == decision.values.move:
                yield Text("manille.why_no_coinche", points=points)
        elif move == decision.values.move:
            points = round(max(value for other, value in values.items() if other != PASS))
            if move == PASS:
                yield Text("manille.why_pass_trumps", points=points)
            else:
                yield Text("manille.why_trumps", trumps=_trumps(decision.view, move), points=points)


def _trumps(view: View, move: str) -> Text:
    if move == NO_TRUMP:
        return Text("manille.with_no_trump")
    held = of_suit(view.hand, move[-1])
    return Text("manille.with_trumps", suit=suit_name(move[-1]), cards=shorts(held))
