"""How hard a robot thinks.

A robot states each budget (positions searched, deals imagined) at its full size, and spends
`effort.scaled(budget)`. `Match.effort` sets the share.
"""

from collections.abc import Callable, Iterable
from typing import NamedTuple, TypeVar

M = TypeVar("M")


class Effort(NamedTuple):
    level: int  # 1, 2 or 3; or 4, in a game that `has_engine`
    share: float = 1
    priced: frozenset[str] = frozenset()
    """Canonical moves whose exact value is wanted, however poor they look."""
    engine: str | None = None
    """The program that level 4 asks."""

    def scaled(self, budget: int) -> int:
        """The part of a full budget that may be spent: at least 1."""
        return max(1, round(budget * self.share))

    def to_price(self, moves: Iterable[M], name: Callable[[M], str] = str) -> list[M]:
        """Those of a robot's own moves that are `priced`."""
        return [move for move in moves if name(move) in self.priced] if self.priced else []
