"""How hard a robot thinks.

A robot states each budget (positions searched, deals imagined) at its full size, and spends
`effort.scaled(budget)`. `Match.effort` sets the share.
"""

from typing import NamedTuple


class Effort(NamedTuple):
    level: int  # 1, 2 or 3
    share: float = 1

    def scaled(self, budget: int) -> int:
        """The part of a full budget that may be spent: at least 1."""
        return max(1, round(budget * self.share))
