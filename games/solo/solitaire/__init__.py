"""Le solitaire: jump fiches (pegs) over one another until one is left."""

from games.solo.solitaire.coach import SolitaireCoach
from games.solo.solitaire.robot import SolitaireRobot
from games.solo.solitaire.rules import Solitaire

__all__ = ["Solitaire", "SolitaireCoach", "SolitaireRobot"]
