"""Le nain jaune: play runs from ace to king, and win the stakes on the five belles cartes."""

from games.cards.nain_jaune.coach import NainJauneCoach
from games.cards.nain_jaune.robot import NainJauneRobot
from games.cards.nain_jaune.rules import NainJaune

__all__ = ["NainJaune", "NainJauneCoach", "NainJauneRobot"]
