"""La passe dix: three dice, up to 10 or beyond."""

from games.casino.passe_dix.rules import PasseDix
from games.coaching.reasons.betting import BettingCoach
from games.robots.banking import Bettor

__all__ = ["BettingCoach", "Bettor", "PasseDix"]
