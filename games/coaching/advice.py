"""What to play, and why."""

from typing import Any, NamedTuple

from games.coaching.coach import Coach
from games.coaching.decision import Decision
from games.core import Chance, Seat, Text
from games.robots import Effort


class Advice(NamedTuple):
    move: str
    reason: str


def advise(
    coach: Coach[Any], view: object, seat: Seat, effort: Effort, chance: Chance
) -> tuple[str, Text]:
    values = coach.weigh(view, effort, chance)
    return values.move, coach.why(Decision(view, seat, values, values.move))
