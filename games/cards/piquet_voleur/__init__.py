"""Le piquet voleur: two teams, no écart, and a partner's best holding carries the other's too."""

from games.cards.piquet_voleur.coach import PiquetVoleurCoach
from games.cards.piquet_voleur.robot import PiquetVoleurRobot
from games.cards.piquet_voleur.rules import PiquetVoleur

__all__ = ["PiquetVoleur", "PiquetVoleurCoach", "PiquetVoleurRobot"]
