"""Le matador: jacquet, where a throw of 4-3 also earns any doublet and another throw."""

from games.race.matador.coach import MatadorCoach
from games.race.matador.robot import MatadorRobot
from games.race.matador.rules import Matador

__all__ = ["Matador", "MatadorCoach", "MatadorRobot"]
