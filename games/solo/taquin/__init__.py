"""Le taquin: slide the numbered pions back into order."""

from games.solo.taquin.robot import TaquinRobot
from games.solo.taquin.rules import Taquin

__all__ = ["Taquin", "TaquinRobot"]
