"""Le craps: back the lanceur's coup and, while a point is on, single throws on the two bandes."""

from games.casino.craps.rules import Craps
from games.coaching.reasons.betting import BettingCoach
from games.robots.banking import Bettor

__all__ = ["BettingCoach", "Bettor", "Craps"]
