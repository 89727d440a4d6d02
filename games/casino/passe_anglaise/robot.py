"""It bets like any other, and in the knockout has only to throw."""

from games.casino.passe_anglaise.knockout import Rounds
from games.core import Chance
from games.kit.banking.state import View
from games.kit.dice.throwing import THROW
from games.robots import Effort, Values, banking, unweighed


class AnglaiseRobot(banking.Bettor):
    def weigh(self, view: View | Rounds, effort: Effort, chance: Chance) -> Values[str]:
        return unweighed(THROW) if isinstance(view, Rounds) else super().weigh(view, effort, chance)
