"""Le jacquet: a race round the tablier, where one dame closes a flèche and nothing is taken."""

from games.race.jacquet.rules import Jacquet

__all__ = ["Jacquet"]
