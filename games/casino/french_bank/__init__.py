"""French bank: three dice are thrown until they make 5 to 7, 14 to 16, or three aces."""

from games.casino.french_bank.rules import FrenchBank
from games.coaching.reasons.betting import BettingCoach
from games.robots.banking import Bettor

__all__ = ["BettingCoach", "Bettor", "FrenchBank"]
