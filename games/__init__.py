"""The rules of every game: no I/O, no clock, no Discord, no pictures."""

from games.catalog import CATALOG, rulebook, search
from games.core import BadSetup, IllegalMove, RulesFault
from games.match import Match, ahead

__all__ = [
    "CATALOG",
    "BadSetup",
    "IllegalMove",
    "Match",
    "RulesFault",
    "ahead",
    "rulebook",
    "search",
]
