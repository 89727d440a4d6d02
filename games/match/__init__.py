"""One game being played: its position, its log, and what robots and coaches are asked of it."""

from games.match.log import OPENING, Line
from games.match.match import Match, levels
from games.match.thinking import LEVELS

__all__ = ["LEVELS", "OPENING", "Line", "Match", "levels"]
