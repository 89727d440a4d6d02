"""Les échecs. python-chess knows how the pieces move; the ends and the words are ours."""

from games.board.echecs.coach import ChessCoach
from games.board.echecs.robot import ChessRobot
from games.board.echecs.rules import Echecs

__all__ = ["ChessCoach", "ChessRobot", "Echecs"]
