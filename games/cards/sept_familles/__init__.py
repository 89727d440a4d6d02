"""Les sept familles: ask the others for the cards that complete your families."""

from games.cards.sept_familles.coach import SeptFamillesCoach
from games.cards.sept_familles.robot import SeptFamillesRobot
from games.cards.sept_familles.rules import SeptFamilles

__all__ = ["SeptFamilles", "SeptFamillesCoach", "SeptFamillesRobot"]
