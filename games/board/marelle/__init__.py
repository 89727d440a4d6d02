"""La marelle, or jeu du moulin: nine men's morris."""

from games.board.marelle.coach import MarelleCoach
from games.board.marelle.robot import MarelleRobot
from games.board.marelle.rules import Marelle

__all__ = ["Marelle", "MarelleCoach", "MarelleRobot"]
