"""Le dada, or petits chevaux: once round the cross, then up the stairs."""

from games.race.dada.coach import DadaCoach
from games.race.dada.robot import DadaRobot
from games.race.dada.rules import Dada

__all__ = ["Dada", "DadaCoach", "DadaRobot"]
