"""Le menteur: lay cards face down, claiming a suit, until someone calls the bluff."""

from games.cards.menteur.coach import MenteurCoach
from games.cards.menteur.robot import MenteurRobot
from games.cards.menteur.rules import Menteur

__all__ = ["Menteur", "MenteurCoach", "MenteurRobot"]
