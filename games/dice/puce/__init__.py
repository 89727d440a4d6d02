"""La puce (tiddlywinks): a chosen force and a random scatter stand in for the flick."""

from games.dice.puce.coach import PuceCoach
from games.dice.puce.robot import PuceRobot
from games.dice.puce.rules import Puce

__all__ = ["Puce", "PuceCoach", "PuceRobot"]
