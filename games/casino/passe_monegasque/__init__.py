"""La passe monégasque: the bank throws three dice until two match, and needs 11 or more."""

from games.casino.passe_monegasque.rules import PasseMonegasque
from games.coaching.reasons.betting import BettingCoach
from games.robots.banking import Bettor

__all__ = ["BettingCoach", "Bettor", "PasseMonegasque"]
