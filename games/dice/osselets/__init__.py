"""Les osselets (knucklebones): chosen risk and a hundred-sided die stand in for dexterity."""

from games.dice.osselets.coach import OsseletsCoach
from games.dice.osselets.robot import OsseletsRobot
from games.dice.osselets.rules import Osselets

__all__ = ["Osselets", "OsseletsCoach", "OsseletsRobot"]
