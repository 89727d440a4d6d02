"""Le jeu de dames: international draughts."""

from games.board.dames.coach import DamesCoach
from games.board.dames.robot import DamesRobot
from games.board.dames.rules import Dames

__all__ = ["Dames", "DamesCoach", "DamesRobot"]
