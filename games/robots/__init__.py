"""What a robot is, and the search and sampling that several robots share."""

from games.core.contract.effort import Effort
from games.core.contract.values import Unit, Values, unweighed
from games.robots.robot import Robot

__all__ = ["Effort", "Robot", "Unit", "Values", "unweighed"]
