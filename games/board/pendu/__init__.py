"""Le pendu: find the word, letter by letter, before the drawing is finished."""

from games.board.pendu.coach import PenduCoach
from games.board.pendu.robot import PenduRobot
from games.board.pendu.rules import Pendu

__all__ = ["Pendu", "PenduCoach", "PenduRobot"]
