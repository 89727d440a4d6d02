"""At osselets the best average is right, until the score calls for a risk or for care."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from statistics import fmean

from games.coaching import Coach, Counted, Decision, Odds, Scale, amount, percent
from games.core import Seat, Text, Words
from games.dice.osselets import odds, wording
from games.dice.osselets.robot import means
from games.dice.osselets.state import NONE, State
from games.robots import Unit


class OsseletsCoach(Coach[State]):
    def scale(self, decision: Decision[State]) -> Scale:
        if decision.values.unit is Unit.POINTS:
            return Counted(0.8 if decision.view.simple else 0.3)
        return Odds(0.05)

    def name(self, decision: Decision[State], move: str) -> Words:
        if decision.view.simple:
            return Text("coaching.move", label=wording.gesture(move))
        return Text("coaching.move", label=Text("osselets.osselets", count=int(move)))

    def merits(self, decision: Decision[State], move: str) -> Iterator[Text]:
        state, name = decision.view, self.name(decision, move)
        points = _mean_points(state)
        steadiest = max(points, key=points.__getitem__)
        if points[move] == points[steadiest]:
            mean = amount(points[move], "coaching.point")
            yield Text("osselets.why_most", move=name, points=mean)
            return
        rivals = [score for seat, score in enumerate(state.scores) if seat != state.turn]
        if not rivals:
            return
        lead = state.scores[state.turn] - max(rivals)
        (most, none), (usual_most, usual_none) = (_ends(state, m) for m in (move, steadiest))
        facts: dict[str, Words] = {"move": name, "other": self.name(decision, steadiest)}
        standing = Text("osselets.standing", sign=(lead > 0) - (lead < 0) + 1, gap=abs(lead))
        if (most > usual_most) if state.simple else int(move) > int(steadiest):
            chances = {"high": percent(most), "low": percent(usual_most), "simple": state.simple}
            yield Text("osselets.why_bold", standing=standing, **facts, **chances)
        elif none < usual_none:
            chances = {"high": percent(1 - none), "low": percent(1 - usual_none)}
            yield Text("osselets.why_careful", standing=standing, **facts, **chances)

    def fortune(self, state: State, seat: Seat) -> float:
        totals = [float(score) for score in state.scores]
        for bench in state.benches or [state]:
            if bench.tosses:
                totals[bench.turn] += max(_mean_points(bench).values())
        return totals.pop(seat) - fmean(totals or [0])


def _ends(state: State, move: str) -> tuple[float, float]:
    """The chances that this toss brings all that it tries for, and nothing."""
    figures = odds.figures(state, move)
    if not state.simple:
        return figures[0] / 100, 1 - figures[0] / 100
    catches = odds.catches(state.held, figures)
    return float(catches[state.held]), float(catches[NONE])


def _mean_points(state: State) -> dict[str, float]:
    """Of each move, to the end of the turn."""
    return _means_of(replace(state, scores=(0,), turns=0, gain=0, last=None, benches=()))


@lru_cache(maxsize=256)
def _means_of(state: State) -> dict[str, float]:
    return means(state, float)
