"""Le jacquet: a race round the tablier, where one dame closes a flèche and nothing is taken."""

from games.core import Chance
from games.kit.boards.duel import Sight
from games.kit.boards.tablier.jacquet import State
from games.kit.boards.tablier.race import Race
from games.robots import jacquet


class Jacquet(Race):
    id = "jacquet"
    minutes = 20

    def robot(self, view: Sight[State], level: int, chance: Chance) -> str:
        return jacquet.choose(view.state, level, chance)
