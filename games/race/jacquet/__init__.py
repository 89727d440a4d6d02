"""Le jacquet: a race round the tablier, where one dame closes a flèche and nothing is taken."""

from games.coaching.reasons.jacquet import JacquetCoach
from games.race.jacquet.rules import Jacquet
from games.robots.jacquet import JacquetRobot

__all__ = ["Jacquet", "JacquetCoach", "JacquetRobot"]
