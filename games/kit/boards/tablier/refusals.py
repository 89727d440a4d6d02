"""Judging a typed play, and naming the rule that it breaks."""

from collections.abc import Iterator
from itertools import permutations

from games.core import IllegalMove
from games.kit.boards.tablier.board import OFF, Hop, Play, Side, all_home, moved
from games.kit.boards.tablier.notation import Trips
from games.kit.boards.tablier.throw import Throw
from games.kit.dice.faces import spelt


def judge(throw: Throw, trips: Trips) -> Side:
    """The legal position that these trips leave, or `IllegalMove`."""
    result = throw.own
    for origin, target in sorted(trips):
        if target <= origin:
            raise IllegalMove("tablier.forward_only")
        if not result[origin]:
            raise IllegalMove("tablier.no_dame", fleche=origin)
        if target < OFF and throw.enemy[target]:
            raise IllegalMove("tablier.closed", fleche=target)
        result = moved(result, origin, target)
    if result in throw.results:
        return result
    if result[OFF] > throw.own[OFF] and not all_home(result):
        raise IllegalMove("tablier.not_all_home")
    raise throw.objection(result) or _against_the_dice(throw, trips, result)


def _against_the_dice(throw: Throw, trips: Trips, result: Side) -> IllegalMove:
    plays = list(_readings(trips, throw.numbers))
    if not plays:
        return IllegalMove("tablier.not_the_dice", numbers=spelt(throw.numbers))
    plays = [p for p in plays if not any(h.target < OFF and throw.enemy[h.target] for h in p)]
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
