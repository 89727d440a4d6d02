"""Jacquet's coach, which also says which doublet to name."""

from collections.abc import Iterator, Mapping
from functools import partial

from games.coaching import Decision
from games.coaching.reasons.jacquet import JacquetCoach, pips_of
from games.core import Text
from games.kit.boards.duel import Sight
from games.kit.boards.tablier.board import Side
from games.kit.boards.tablier.jacquet import State
from games.race.matador.rules import MATADOR, is_choosing, privileges
from games.robots.jacquet import merit

_MEAN_THROW = 8  # pips


class MatadorCoach(JacquetCoach):
    def results(self, state: State) -> Mapping[str, Side]:
        """A privilege is judged by its best play."""
        if not is_choosing(state):
            return super().results(state)
        return {
            move: max(state.throw(dice).results, key=partial(merit, state))
            for move, dice in privileges(state).items()
            if dice
        }

    def merits(self, decision: Decision[Sight[State]], move: str) -> Iterator[Text]:
        reaches = _reaches(decision.view.state)
        if move in reaches and reaches[move] == max(reaches.values()) > min(reaches.values()):
            yield Text("matador.why_furthest", play=self.name(decision, move), pips=reaches[move])
        yield from super().merits(decision, move)

    def faults(self, decision: Decision[Sight[State]], move: str) -> Iterator[Text]:
        reaches = _reaches(decision.view.state)
        if move in reaches and reaches[move] < reaches.get(decision.move, 0):
            yield Text("matador.why_short", play=self.name(decision, move), pips=reaches[move])
        yield from super().faults(decision, move)

    def reach(self, state: State) -> float:
        if state.dice != MATADOR:
            return super().reach(state)
        doublet = max(pips_of(state, (die, die)) for die in range(1, 7))
        if state.options["matador"] == "cumul":
            return super().reach(state) + doublet + _MEAN_THROW
        return max(super().reach(state), doublet)


def _reaches(state: State) -> dict[str, int]:
    offers = privileges(state) if is_choosing(state) else {}
    return {move: pips_of(state, dice) for move, dice in offers.items() if dice}
