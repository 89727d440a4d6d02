"""Qui perd gagne: dames, won by whoever runs out of pieces or of moves."""

from games.board.qui_perd_gagne.coach import QuiPerdGagneCoach
from games.board.qui_perd_gagne.robot import GiveawayRobot
from games.board.qui_perd_gagne.rules import QuiPerdGagne

__all__ = ["GiveawayRobot", "QuiPerdGagne", "QuiPerdGagneCoach"]
