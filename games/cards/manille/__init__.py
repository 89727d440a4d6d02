"""La manille, in its four forms: parlée, muette, coinchée and aux enchères."""

from games.cards.manille.coach import ManilleCoach
from games.cards.manille.robot import ManilleRobot
from games.cards.manille.rules import Manille

__all__ = ["Manille", "ManilleCoach", "ManilleRobot"]
