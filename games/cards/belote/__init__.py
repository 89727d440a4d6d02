"""La belote, classique and coinchée."""

from games.cards.belote.coach import BeloteCoach
from games.cards.belote.robot import BeloteRobot
from games.cards.belote.rules import Belote

__all__ = ["Belote", "BeloteCoach", "BeloteRobot"]
