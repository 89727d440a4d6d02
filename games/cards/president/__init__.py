"""Le président: climb over the last cards played, and do not be the last to hold any."""

from games.cards.president.coach import PresidentCoach
from games.cards.president.robot import PresidentRobot
from games.cards.president.rules import President

__all__ = ["President", "PresidentCoach", "PresidentRobot"]
