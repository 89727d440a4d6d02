"""Le mistigri: five cards, a pot, and a jack of clubs that beats everything."""

from games.cards.mistigri.coach import MistigriCoach
from games.cards.mistigri.robot import MistigriRobot
from games.cards.mistigri.rules import Mistigri

__all__ = ["Mistigri", "MistigriCoach", "MistigriRobot"]
