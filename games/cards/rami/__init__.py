"""Le rami: draw, table sets and runs, discard, and be the first with no card left."""

from games.cards.rami.coach import RamiCoach
from games.cards.rami.robot import RamiRobot
from games.cards.rami.rules import Rami

__all__ = ["Rami", "RamiCoach", "RamiRobot"]
