"""Le piquet: exchange, declare, then play twelve tricks."""

from games.cards.piquet.coach import PiquetCoach
from games.cards.piquet.robot import PiquetRobot
from games.cards.piquet.rules import Piquet

__all__ = ["Piquet", "PiquetCoach", "PiquetRobot"]
