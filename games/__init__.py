"""The rules of every game: no I/O, no clock, no Discord, no pictures."""

from games.catalog import CATALOG
from games.core import BadSetup, IllegalMove, RulesFault
from games.match import Match

__all__ = ["CATALOG", "BadSetup", "IllegalMove", "Match", "RulesFault"]
