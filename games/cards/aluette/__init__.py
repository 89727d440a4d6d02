"""L'aluette de Bouin: no suit to follow, named cards, and signs between partners."""

from games.cards.aluette.coach import AluetteCoach
from games.cards.aluette.robot import AluetteRobot
from games.cards.aluette.rules import Aluette

__all__ = ["Aluette", "AluetteCoach", "AluetteRobot"]
