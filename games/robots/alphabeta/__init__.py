"""Alpha-beta search for two-sided games, bounded by positions visited and never by time.

A game describes itself as a `Tree`, and each robot level as its `Limits`:

    values = search(MyTree(), position, Limits(depth=8, nodes=20_000), effort, chance)

The search deepens one move at a time, and answers with what it knows when its nodes run out.
"""

from games.robots.alphabeta.deepening import Limits, search
from games.robots.alphabeta.tree import DECIDED, WIN, Tree

__all__ = ["DECIDED", "WIN", "Limits", "Tree", "search"]
