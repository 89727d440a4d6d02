"""Le polignac: no trumps, and every jack taken in a trick is a penalty."""

from games.cards.polignac.coach import PolignacCoach
from games.cards.polignac.robot import PolignacRobot
from games.cards.polignac.rules import Polignac

__all__ = ["Polignac", "PolignacCoach", "PolignacRobot"]
