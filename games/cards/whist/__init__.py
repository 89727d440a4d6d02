"""Le whist: two teams, a turned trump, and a point for each trick above six."""

from games.cards.whist.coach import WhistCoach
from games.cards.whist.robot import WhistRobot
from games.cards.whist.rules import Whist

__all__ = ["Whist", "WhistCoach", "WhistRobot"]
