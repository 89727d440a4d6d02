"""The casino's coach, which in the knockout has no bet to speak of."""

from collections.abc import Iterable
from typing import Any

from games.casino.passe_anglaise.knockout import Rounds
from games.coaching.reasons.betting import BettingCoach
from games.core import Chance, Seat, Text
from games.kit.banking.state import State, View
from games.kit.dice.throwing import THROW
from games.robots import Effort, Values, unweighed


class AnglaiseCoach(BettingCoach):
    def weigh(self, view: View | Rounds, effort: Effort, chance: Chance) -> Values[str]:
        return unweighed(THROW) if isinstance(view, Rounds) else super().weigh(view, effort, chance)

    def fortune(self, state: State | Rounds, seat: Seat) -> float | None:
        if isinstance(state, Rounds):
            return state.throwers[seat].balance
        return super().fortune(state, seat)

    def tally(self, states: Iterable[Any], seat: Seat) -> Text | None:
        return super().tally((state for state in states if isinstance(state, State)), seat)
