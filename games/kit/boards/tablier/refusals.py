"""Judging a typed play, and naming the rule that it breaks."""

from collections.abc import Iterator
from itertools import permutations

from games.core import IllegalMove
from games.kit.boards.tablier.board import BAR, OFF, Hop, Play, Side, all_home, moved
from games.kit.boards.tablier.notation import Trips
from games.kit.boards.tablier.throw import Throw
from games.kit.dice.faces import spelt


def judge(throw: Throw, trips: Trips) -> Side:
    """The legal position that these trips leave, or `IllegalMove`."""
    result, texts, number = throw.own, throw.notation.texts, throw.notation.number
    for origin, target in sorted(trips):
        if target <= origin:
            raise IllegalMove(f"{texts}.forward_only")
        if not result[origin]:
            raise IllegalMove(f"{texts}.no_dame", fleche=number(origin), bar=origin == BAR)
        if throw.is_closed(target):
            raise IllegalMove(f"{texts}.closed", fleche=number(target))
        result = moved(result, origin, target)
    if meant := throw.meant(result, trips):
        return meant
    if result[OFF] > throw.own[OFF] and not all_home(result):
        raise IllegalMove(f"{texts}.not_all_home")
    raise throw.objection(result) or _against_the_dice(throw, trips, result)


def _against_the_dice(throw: Throw, trips: Trips, result: Side) -> IllegalMove:
    plays = list(_readings(trips, throw.numbers))
    if not plays:
        return IllegalMove("tablier.not_the_dice", numbers=spelt(throw.numbers))
    plays = [p for p in plays if not any(throw.is_closed(h.target) for h in p)]
    if not plays:
        return IllegalMove("tablier.no_pause")
    plays = [p for p in plays if not any(h.is_excess and any(result[: h.origin]) for h in p)]
    if not plays:
        return IllegalMove("tablier.rearmost_first")
    playable = len(throw.numbers) - throw.unplayable
    if max(map(len, plays)) < playable:
        return IllegalMove("tablier.play_all", count=playable)
    return throw.passed_over(result)


def _readings(trips: Trips, numbers: tuple[int, ...]) -> Iterator[Play]:
    """Each way of sharing out the numbers among the trips, whatever stands on the board."""
    for order in set(permutations(numbers)):
        left, play = list(order), []
        for place, target in trips:
            while place < target and left:
                die = left.pop()
                play.append(Hop(place, min(place + die, OFF), die))
                place = play[-1].target
            if place != target:
                break
        else:
            yield tuple(play)
