"""A piquet voleur robot: it plays for the count, in deals that fit the declared point."""

from functools import partial

from games.core import Chance
from games.kit.cards.pack import Card
from games.kit.tricks.annonces.scoring import CountingState
from games.kit.tricks.game import TrickView
from games.robots import Effort, Robot, Values
from games.robots.tricks.annonces import aims
from games.robots.tricks.cardplay import weigh_cards


class PiquetVoleurRobot(Robot[TrickView[CountingState]]):
    def weigh(self, view: TrickView[CountingState], effort: Effort, chance: Chance) -> Values[Card]:
        imagine = partial(self.game.imagine, view)
        return weigh_cards(
            view.deal, aims(view.state), effort, chance, lambda own: imagine(own).deal
        )
