"""Le trictrac: the dames go round, but the game is won by the points that each throw is worth."""

from games.race.trictrac.coach import TrictracCoach
from games.race.trictrac.robot import TrictracRobot
from games.race.trictrac.rules import Trictrac

__all__ = ["Trictrac", "TrictracCoach", "TrictracRobot"]
