"""La belote aux dés: a race to 1,000 points, where a turn lasts for as long as the dice score."""

from games.dice.mille.coach import MilleCoach
from games.dice.mille.robot import MilleRobot
from games.dice.mille.rules import Mille

__all__ = ["Mille", "MilleCoach", "MilleRobot"]
