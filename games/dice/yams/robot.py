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
from games.robots import Effort, Robot, Unit, Values, unweighed
from games.robots.keeping import DIGITS, Keeper

Move: TypeAlias = str | Dice  # a box, or the dice to keep
Merit: TypeAlias = Callable[[str, int], float]  # of writing so many points in a box

# Roughly what a box scores in a well-played game: filling it gives that up.
_USUAL = {
    **{face: 2.7 * int(face) for face in FACES},
    **{"plus": 23, "moins": 19, "sequence": 19, "full": 15, "yams": 11},
    **{"brelan": 20, "carre": 12, "petite": 27, "grande": 28, "chance": 22},
}
_BLUR = 6  # each time, level 2 overrates each box by up to so many points


class YamsRobot(Robot[View]):
    """Level 3's value is the mean of all the points still to be written."""

    def weigh(self, view: View, effort: Effort, chance: Chance) -> Values[Move]:
        dice = view.player.dice
        values = (
            _beginners(view, chance) if effort.level == 1 else _means(view, effort.level, chance)
        )
        return values.named(
            lambda move: move if isinstance(move, str) else rethrow(without(dice, move) or ())
        )


def _beginners(view: View, chance: Chance) -> Values[Move]:
    player, offers = view.player, view.offers
    if player.throws < THROWS and max(offers.values()) < 25:
        face = max(chance.shuffled("face", player.dice), key=player.dice.count)
        if (kept := (face,) * player.dice.count(face)) != player.dice:
            return unweighed(kept)
    return Values(dict(offers.items()), Unit.POINTS)


def _means(view: View, level: int, chance: Chance) -> Values[Move]:
    player, grid, forced = view.player, view.player.grid, view.state.forced
    merit: Merit
    if level == 2:
        errors = chance.numbers("blur", [_BLUR + 1] * len(grid.free))
        merit = cache(partial(_merit, grid, dict(zip(grid.free, errors, strict=True))))
    else:
        merit = outlook(grid, partial(prospect, forced=forced))
    boxes = {box: merit(box, points) for box, points in view.offers.items()}
    # The boxes come first, rounded as the rethrows are, so that it never rethrows for nothing.
    values: dict[Move, float] = {
        box: round(boxes[box], DIGITS) for box in sorted(boxes, key=lambda box: -boxes[box])
    }
    if ahead := min(THROWS - player.throws, level - 1):
        keeps = keeper(grid, merit, forced=forced).values(player.dice, ahead)
        values.update((kept, mean) for kept, mean in keeps.items() if kept != player.dice)
    return Values(values, Unit.POINTS if level == 3 else Unit.ESTIMATE)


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
