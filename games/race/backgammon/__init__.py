"""Le backgammon: a race in opposite directions, where a lone dame is hit and starts again."""

from games.race.backgammon.coach import BackgammonCoach
from games.race.backgammon.robot import BackgammonRobot
from games.race.backgammon.rules import Backgammon

__all__ = ["Backgammon", "BackgammonCoach", "BackgammonRobot"]
