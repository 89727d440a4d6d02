"""Le 421: the pot is shared out by bad luck, then everyone tries to be rid of their jetons."""

from games.dice.jeu_421.coach import QuatreVingtEtUnCoach
from games.dice.jeu_421.robot import QuatreVingtEtUnRobot
from games.dice.jeu_421.rules import QuatreVingtEtUn

__all__ = ["QuatreVingtEtUn", "QuatreVingtEtUnCoach", "QuatreVingtEtUnRobot"]
