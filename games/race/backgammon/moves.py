"""How the dames move: two close a flèche, one alone is hit, and the bar comes first."""

from games.core import IllegalMove, joined
from games.kit.boards.tablier.board import BAR, FLECHES, OFF, Side, hit
from games.kit.boards.tablier.notation import Notation, Trips
from games.kit.boards.tablier.throw import Throw, Way, best


class BackgammonThrow(Throw):
    notation = Notation("backgammon", down=True)
    closing = 2

    def meant(self, moved: Side, trips: Trips) -> Side | None:
        """A dame hits only where it is said to stop, unless it cannot help hitting on its way."""
        named = {target for _, target in trips if target < OFF and self.enemy[target]}
        if (plain := (*moved, *sorted(named))) in self.results:
            return plain
        routes = [r for r in self.results if r[: OFF + 1] == moved and named <= set(hit(r))]
        if len(routes) > 1:
            spelt = joined("`, `", map(self.name, routes))
            raise IllegalMove("backgammon.name_the_stop", moves=spelt)
        return routes[0] if routes else None

    def objection(self, result: Side) -> IllegalMove | None:
        only_enters = all(
            result[fleche] == self.own[fleche]
            or (result[fleche] > self.own[fleche] and fleche in self.numbers)
            for fleche in FLECHES
        )
        return IllegalMove("backgammon.bar_first") if result[BAR] and not only_enters else None

    def _legal(self) -> list[Way]:
        # Even the last dame takes both numbers if it can, and may hit by the way.
        return best(best(list(self._walk()), self._worth), lambda way: len(way.play))
