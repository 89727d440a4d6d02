"""Le loup et les agneaux: five lambs, which cannot go back, try to pen a wolf."""

from games.board.loup_et_agneaux.coach import LoupCoach
from games.board.loup_et_agneaux.robot import ChaseRobot
from games.board.loup_et_agneaux.rules import LoupEtAgneaux

__all__ = ["ChaseRobot", "LoupCoach", "LoupEtAgneaux"]
