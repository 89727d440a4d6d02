"""Level 1 keeps the fiches together, and slips. Level 2 looks for a route, and 3 looks harder."""

from typing import Any

from games.core import Chance
from games.robots import Effort, Robot, Unit, Values, unweighed
from games.solo.solitaire import solver
from games.solo.solitaire.board import name_of
from games.solo.solitaire.state import GIVE_UP, State

_SOLVED = 1000  # more than tidiness can make up for


class SolitaireRobot(Robot[State]):
    def weigh(self, view: State, effort: Effort, chance: Chance) -> Values[Any]:
        if not view.jumping:
            return unweighed(name_of(chance.pick("hole", view.holes_on_offer)))
        if view.stuck:
            return unweighed(GIVE_UP)
        if effort.level == 1 and chance.below("slip", 4) == 0:
            return unweighed(chance.pick("jump", view.jumps))
        scores = {jump: -solver.scatter(view.fiches ^ jump.holes) for jump in view.jumps}
        if effort.level > 1:
            narrow = solver.search(view.board, view.fiches, view.goals, solver.NARROW)
            if route := (narrow if effort.level == 2 else solver.solve(view)).route:
                scores[route[0]] += _SOLVED
        return Values(scores, Unit.RANK)
