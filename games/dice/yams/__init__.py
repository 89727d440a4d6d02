"""Le yams: five dice, three throws, and a grid to fill."""

from games.dice.yams.coach import YamsCoach
from games.dice.yams.robot import YamsRobot
from games.dice.yams.rules import Yams

__all__ = ["Yams", "YamsCoach", "YamsRobot"]
