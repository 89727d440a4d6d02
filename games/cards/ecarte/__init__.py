"""L'écarté: five cards, a trump, and an exchange that the dealer may refuse."""

from games.cards.ecarte.coach import EcarteCoach
from games.cards.ecarte.robot import EcarteRobot
from games.cards.ecarte.rules import Ecarte

__all__ = ["Ecarte", "EcarteCoach", "EcarteRobot"]
