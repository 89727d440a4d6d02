"""Le zanzi: three dice, three throws, and the best hand takes the manche (round)."""

from games.dice.zanzi.coach import ZanziCoach
from games.dice.zanzi.robot import ZanziRobot
from games.dice.zanzi.rules import Zanzi

__all__ = ["Zanzi", "ZanziCoach", "ZanziRobot"]
