"""Les cinq croix: line up five marks, as many times as the sheet allows."""

from games.board.cinq_croix.coach import CinqCroixCoach
from games.board.cinq_croix.robot import CinqCroixRobot
from games.board.cinq_croix.rules import CinqCroix

__all__ = ["CinqCroix", "CinqCroixCoach", "CinqCroixRobot"]
