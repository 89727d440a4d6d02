"""Le tarot, for three, four or five."""

from games.cards.tarot.coach import TarotCoach
from games.cards.tarot.robot import TarotRobot
from games.cards.tarot.rules import Tarot

__all__ = ["Tarot", "TarotCoach", "TarotRobot"]
