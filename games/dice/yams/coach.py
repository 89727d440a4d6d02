"""Every value is exact, from the solved game. A handful is named by the box that it plays for."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache, partial

from games.coaching import Coach, Counted, Decision, Scale
from games.core import Seat, Text, Words
from games.dice.yams.grid import FACES, Grid, Layout, box_name
from games.dice.yams.prospects import prospect
from games.dice.yams.robot import Merit, keeper, outlook
from games.dice.yams.state import State, View
from games.kit.dice.faces import Dice, in_order, spelt, throws
from games.kit.dice.rethrows import THROWS, kept_by
from games.robots.keeping import Keeper

_LIKELY = 0.15  # a box that is scored in less often than this is not what the dice are kept for


class YamsCoach(Coach[View]):
    def scale(self, decision: Decision[View]) -> Scale:
        return Counted(3)

    def name(self, decision: Decision[View], move: str) -> Words:
        view = decision.view
        if move in view.offers:
            return Text("yams.writing", box=box_name(move), points=view.offers[move])
        kept = kept_by(view.player.dice, move)
        keeping = Text("keeping.keeping", count=len(kept), kept=spelt(kept))
        box = _aim(view, move)
        return Text("yams.keeping_for", keeping=keeping, box=box_name(box)) if box else keeping

    def rival(self, decision: Decision[View]) -> str | None:
        """The best of the other plans, rather than a near copy of this one."""
        view = decision.view
        plans = (move for move in decision.others if _aim(view, move) != _aim(view, decision.move))
        return next(plans, None) or super().rival(decision)

    def merits(self, decision: Decision[View], move: str) -> Iterator[Text]:
        view, offers = decision.view, decision.view.offers
        if move not in offers:
            return
        grid, box, points = view.player.grid, box_name(move), offers[move]
        if bonus := grid.fill(move, view.player.dice).bonus - grid.bonus:
            yield Text("yams.why_bonus", box=box, bonus=bonus)
        merit, richest = _solved(view.state, grid)[0], max(offers, key=offers.__getitem__)
        if len(offers) == 1 or merit(move, points) < max(map(merit, offers, offers.values())):
            return
        if offers[richest] > points and merit(move, points) > merit(richest, offers[richest]):
            yield Text(
                "yams.why_save_box", box=box, other=box_name(richest), points=offers[richest]
            )
        elif not offers[richest]:
            yield Text("yams.why_cross_out", box=box)

    def faults(self, decision: Decision[View], move: str) -> Iterator[Text]:
        view = decision.view
        if move in view.offers and (left := THROWS - view.player.throws):
            yield Text("yams.why_throws_left", left=left)

    def fortune(self, state: State, seat: Seat) -> float:
        """The final score to be expected."""
        player = state.players[seat]
        written = sum(player.grid.filled.values())
        if not player.throws:
            return written + prospect(player.grid, forced=state.forced)
        best = _solved(state, player.grid)[1].values(player.dice, THROWS - player.throws)
        return written + max(best.values())


def _aim(view: View, move: str) -> str | None:
    """The box that does most for this move: that of its better endings, under the best play."""
    if move in view.offers:
        return move
    player, left = view.player, THROWS - view.player.throws
    (merit, best), kept = _solved(view.state, player.grid), kept_by(player.dice, move)
    mean = best.keeping(kept, left)
    gains, odds = defaultdict[str, float](float), defaultdict[str, float](float)
    for dice, chance in _endings(best, kept, left).items():
        offers = player.grid.offers(dice, forced=view.state.forced)
        box = max(offers, key=lambda each: merit(each, offers[each]))
        if offers[box] and (box not in FACES or int(box) in kept):
            gains[box] += chance * max(0, merit(box, offers[box]) - mean)
            odds[box] += chance
    likely = (box for box in gains if gains[box] and odds[box] >= _LIKELY)
    return max(likely, key=gains.__getitem__, default=None)


def _endings(best: Keeper, kept: Dice, left: int) -> dict[Dice, float]:
    held = {kept: 1.0}
    for remaining in reversed(range(left)):
        before, held = held, {}
        for handful, share in before.items():
            for new, odds in throws(5 - len(handful)):
                dice = in_order(handful + new)
                choice = best.keep(dice, remaining)
                held[choice] = held.get(choice, 0) + share * odds
    return held


def _solved(state: State, grid: Grid) -> tuple[Merit, Keeper]:
    return _solve(grid.layout, tuple(grid.filled.items()), forced=state.forced)


@lru_cache(maxsize=16)
def _solve(
    layout: Layout, filled: tuple[tuple[str, int], ...], *, forced: bool
) -> tuple[Merit, Keeper]:
    grid = Grid(layout, dict(filled))
    merit = outlook(grid, partial(prospect, forced=forced))
    return merit, keeper(grid, merit, forced=forced)
