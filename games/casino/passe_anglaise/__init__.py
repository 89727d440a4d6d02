"""La passe anglaise: one two-dice coup, to bet on or to survive."""

from games.casino.passe_anglaise.coach import AnglaiseCoach
from games.casino.passe_anglaise.robot import AnglaiseRobot
from games.casino.passe_anglaise.rules import PasseAnglaise

__all__ = ["AnglaiseCoach", "AnglaiseRobot", "PasseAnglaise"]
