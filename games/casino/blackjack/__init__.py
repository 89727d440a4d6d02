"""Le blackjack: get nearer to 21 than the croupier, without going over."""

from games.casino.blackjack.coach import BlackjackCoach
from games.casino.blackjack.robot import BlackjackRobot
from games.casino.blackjack.rules import Blackjack

__all__ = ["Blackjack", "BlackjackCoach", "BlackjackRobot"]
