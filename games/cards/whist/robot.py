"""A whist robot: it plays for its team's tricks."""

from games.cards.whist.rules import State
from games.core import Chance
from games.kit.cards.pack import Card
from games.kit.tricks.game import TrickView
from games.robots import Effort, Robot, Values
from games.robots.tricks.cardplay import weigh_cards
from games.robots.tricks.thumb import Aims


class WhistRobot(Robot[TrickView[State]]):
    def weigh(self, view: TrickView[State], effort: Effort, chance: Chance) -> Values[Card]:
        return weigh_cards(view.deal, Aims(sides=(0, 1, 0, 1)), effort, chance)
