"""Le halma: a race of jumping pions across a six-pointed star."""

from games.board.halma.coach import HalmaCoach
from games.board.halma.robot import HalmaRobot
from games.board.halma.rules import Halma

__all__ = ["Halma", "HalmaCoach", "HalmaRobot"]
