"""La bataille navale: two hidden fleets, and shots in the dark."""

from games.board.bataille_navale.coach import BatailleNavaleCoach
from games.board.bataille_navale.robot import Gunner
from games.board.bataille_navale.rules import BatailleNavale

__all__ = ["BatailleNavale", "BatailleNavaleCoach", "Gunner"]
