"""Le huit américain: match the suit or the rank, and make the others draw."""

from games.cards.huit_americain.coach import HuitCoach
from games.cards.huit_americain.robot import HuitRobot
from games.cards.huit_americain.rules import HuitAmericain

__all__ = ["HuitAmericain", "HuitCoach", "HuitRobot"]
