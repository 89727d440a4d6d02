"""Advice with its reason, and the review of a finished game. `reasons/` has what games share."""

from games.coaching.coach import Coach
from games.coaching.decision import Decision
from games.coaching.scales import Counted, Odds, Scale, amount, percent

__all__ = ["Coach", "Counted", "Decision", "Odds", "Scale", "amount", "percent"]
