"""Le quatre en ligne: drop discs into seven columns, and line up four."""

from games.board.quatre_en_ligne.coach import QuatreEnLigneCoach
from games.board.quatre_en_ligne.robot import QuatreEnLigneRobot
from games.board.quatre_en_ligne.rules import QuatreEnLigne

__all__ = ["QuatreEnLigne", "QuatreEnLigneCoach", "QuatreEnLigneRobot"]
