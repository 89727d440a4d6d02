"""Le bidou: hidden dice, a bet on them, and nine penalty jetons that nobody wants."""

from games.dice.bidou.coach import BidouCoach
from games.dice.bidou.robot import BidouRobot
from games.dice.bidou.rules import Bidou

__all__ = ["Bidou", "BidouCoach", "BidouRobot"]
