"""Level 1 chases the face that it has most of.

Level 2 weighs each box against a rough idea of what it usually brings, and looks one throw ahead.
Level 3 plays for the best mean score over the whole grid.
"""

from collections.abc import Callable, Mapping
from functools import cache, partial
from typing import TypeAlias

from games.core import Chance
from games.dice.yams.grid import FACES, Grid
from games.dice.yams.prospects import prospect
from games.dice.yams.state import View
from games.kit.dice.faces import Dice, without
from games.kit.dice.rethrows import THROWS, rethrow
from games.robots.keeping import Keeper

Merit: TypeAlias = Callable[[str, int], float]  # of writing so many points in a box

# Roughly what a box scores in a well-played game: filling it gives that up.
_USUAL = {
    **{face: 2.7 * int(face) for face in FACES},
    **{"plus": 23, "moins": 19, "sequence": 19, "full": 15, "yams": 11},
    **{"brelan": 20, "carre": 12, "petite": 27, "grande": 28, "chance": 22},
}
_BLUR = 6  # each time, level 2 overrates each box by up to so many points


def choose(view: View, level: int, chance: Chance) -> str:
    player = view.player
    left = THROWS - player.throws
    if level == 1:
        kept = _beginners_keep(view, chance) if left else player.dice
        box = max(view.offers, key=view.offers.__getitem__)
    else:
        grid, forced = player.grid, view.state.forced
        merit: Merit
        if level == 2:
            errors = chance.numbers("blur", [_BLUR + 1] * len(grid.free))
            merit = partial(_merit, grid, dict(zip(grid.free, errors, strict=True)))
        else:
            merit = outlook(grid, partial(prospect, forced=forced))
        ahead = min(left, level - 1)
        kept = keeper(grid, merit, forced=forced).keep(player.dice, ahead)
        box = max(view.offers, key=lambda box: merit(box, view.offers[box]))
    thrown = without(player.dice, kept)
    return rethrow(thrown) if thrown else box


def _beginners_keep(view: View, chance: Chance) -> Dice:
    dice = view.player.dice
    if max(view.offers.values()) >= 25:
        return dice
    face = max(chance.shuffled("face", dice), key=dice.count)
    return (face,) * dice.count(face)


def _merit(grid: Grid, errors: Mapping[str, int], box: str, worth: int) -> float:
    merit = worth + errors[box] - _USUAL[box] * min(1, 0.4 + len(grid.free) / 10)
    if box in FACES and not grid.bonus:
        merit += 0.7 * (worth - 3 * int(box))  # three of each face earn the bonus
    if box == "moins" and "plus" in grid.free:
        merit -= 1.8 * max(0, worth - 21)  # Plus will have to beat it
    if box == "plus" and "moins" in grid.free:
        merit -= 0.8 * max(0, 23 - worth)
    return merit


def outlook(grid: Grid, rest: Callable[[Grid], float]) -> Merit:
    """A box's points, and what the rest of the grid brings after it."""
    return cache(lambda box, points: points + rest(Grid(grid.layout, {**grid.filled, box: points})))


def keeper(grid: Grid, merit: Merit, *, forced: bool) -> Keeper:
    @cache
    def worth(dice: Dice) -> float:
        return max(merit(*offer) for offer in grid.offers(dice, forced=forced).items())

    return Keeper(lambda dice, _: worth(dice), size=5)
