"""Le taquin: slide the numbered pions back into order."""

from games.solo.taquin.coach import TaquinCoach
from games.solo.taquin.robot import TaquinRobot
from games.solo.taquin.rules import Taquin

__all__ = ["Taquin", "TaquinCoach", "TaquinRobot"]
