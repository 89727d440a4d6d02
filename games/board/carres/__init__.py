"""Les carrés: join the dots, and sign the squares that you close."""

from games.board.carres.coach import CarresCoach
from games.board.carres.robot import CarresRobot
from games.board.carres.rules import Carres

__all__ = ["Carres", "CarresCoach", "CarresRobot"]
