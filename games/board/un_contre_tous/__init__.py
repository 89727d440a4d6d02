"""Un contre tous: twenty white pions try to be taken by a single black one."""

from games.board.un_contre_tous.coach import UnContreTousCoach
from games.board.un_contre_tous.robot import FeedingRobot
from games.board.un_contre_tous.rules import UnContreTous

__all__ = ["FeedingRobot", "UnContreTous", "UnContreTousCoach"]
