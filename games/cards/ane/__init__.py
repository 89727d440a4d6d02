"""L'âne: build the four suits up from their aces, and be first to run out of cards."""

from games.cards.ane.coach import AneCoach
from games.cards.ane.robot import AneRobot
from games.cards.ane.rules import Ane

__all__ = ["Ane", "AneCoach", "AneRobot"]
