"""What to play, and what to give back.

Level 1 often plays anything. Level 2 sheds its lowest cards, keeps its sets together and gets rid
of its 2s before the end. Level 3 tries each move in imagined deals, where all play as level 2 does:
a value is the points of the manche, over those of level 2's move.
"""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import TypeAlias

from games.cards.president.state import (
    HEIGHT,
    RANKS,
    TWO,
    Table,
    View,
    as_gift,
    as_move,
    imagine,
    ranks_of,
)
from games.core import Chance, Seat
from games.kit.cards.pack import Card
from games.kit.cards.shedding import PASS
from games.robots import Effort, Robot, Unit, Values, unweighed
from games.robots.beginner import plays_on_a_whim
from games.robots.sampling import beyond_doubt, worlds

Held: TypeAlias = list[int]  # how many cards of each height

TRIALS = 8000
_GIFTS_TRIED = 6
_NONE = -1  # in place of a height


class PresidentRobot(Robot[View]):
    def weigh(self, view: View, effort: Effort, chance: Chance) -> Values[str]:
        moves, table = view.moves, view.table
        if len(moves) == 1 or plays_on_a_whim(effort.level, chance):
            return unweighed(chance.pick("move", _whims(view)))
        usual = _usual(view)
        if effort.level < 3:
            return unweighed(usual)
        if view.to_give:
            moves = sorted(moves, key=partial(_loss, view))[:_GIFTS_TRIED]
        elif not table.trick:
            moves = [move for move in moves if _is_sensible_lead(view, ranks_of(move))]
        moves = list(dict.fromkeys((usual, *moves, *effort.to_price(view.moves))))
        budget = min(1600, TRIALS // len(moves))
        deals = worlds(
            lambda own: list(map(_held, imagine(view, own).hands)), budget, effort, chance
        )
        return beyond_doubt(moves, deals, partial(_play_out, view), Unit.POINTS, effort.priced)


def _held(hand: Iterable[Card]) -> Held:
    held = [0] * len(RANKS)
    for card in hand:
        held[HEIGHT[card[:-1]]] += 1
    return held


def _whims(view: View) -> Sequence[str]:
    """Even a beginner plays when able, and leads all of a rank."""
    if view.to_give:
        return view.moves
    if view.table.trick:
        return view.plays or [PASS]
    return [as_move([rank] * count) for rank, count in view.held.items()]


def _is_sensible_lead(view: View, ranks: Sequence[str]) -> bool:
    """A whole set; or part of one, to draw out the others' high cards."""
    return len(ranks) == view.held[ranks[0]] or HEIGHT[ranks[0]] >= HEIGHT["D"]


def _loss(view: View, gift: str) -> int:
    """Low cards go first, and lone ones before those of a set."""
    ranks = ranks_of(gift)
    return sum(HEIGHT[rank] + 3 * (view.held[rank] - ranks.count(rank)) for rank in ranks)


def _usual(view: View) -> str:
    table, held = view.table, _held(view.hand)
    if view.to_give:
        return as_gift(ranks_of(min(view.moves, key=partial(_loss, view))))
    if table.trick:
        top, count = HEIGHT[table.trick[-1].rank], len(table.trick[-1].cards)
        height = _follow(held, top + (not table.ou_rien), count, must_match=table.must_match)
    else:
        height = _lead(held)
        count = held[height]
    return PASS if height == _NONE else as_move([RANKS[height]] * count)


def _lead(held: Held) -> int:
    """The lowest set, unless that would leave only 2s."""
    if held[TWO] and held.count(0) >= TWO - 1:
        return TWO
    return next(height for height, count in enumerate(held) if count)


def _follow(held: Held, least: int, count: int, *, must_match: bool) -> int:
    """The lowest whole set that fits, or else part of a high one."""
    twos, ranks = held[TWO], TWO + 1 - held.count(0)
    if twos >= count and ranks <= 2 and not must_match:
        return TWO
    spare = _NONE
    for height in range(least, least + 1 if must_match else TWO + 1):
        if held[height] == count and not (twos and ranks == 2):
            return height
        if held[height] > count and spare == _NONE and (height >= TWO - 3 or must_match):
            spare = height
    return spare


def _play_out(view: View, world: Sequence[Held], move: str) -> float:
    table, hands, me = view.table, [held.copy() for held in world], view.seat
    assert me is not None
    heights = [HEIGHT[rank] for rank in ranks_of(move)]
    if not table.giving:
        return _finish(table, hands, me, (heights[0] if heights else _NONE, len(heights)))
    for high in table.giving:
        low, count = table.exchanges[high]
        lowest = [height for height, n in enumerate(hands[high]) for _ in range(n)][:count]
        for height in heights if high == me else lowest:
            hands[high][height] -= 1
            hands[low][height] += 1
    return _finish(table, hands, me, None)


def _finish(table: Table, hands: list[Held], me: Seat, first: tuple[int, int] | None) -> int:
    """The points that a seat makes, once the seat on turn has played so many cards of a height."""
    players, seat, ou_rien = len(hands), table.turn, table.ou_rien
    sizes, best, worst = list(map(sum, hands)), players - 1 - len(table.out), len(table.out_on_two)
    passed, must_match = set(table.passed), table.must_match
    master, top, count, run = seat, _NONE, 0, 0
    if table.trick:
        last = table.trick[-1]
        master, top, count, run = last.seat, HEIGHT[last.rank], len(last.cards), table.run
    while best > worst:
        held = hands[seat]
        if first:
            height, count, first = first[0], first[1] or count, None
        elif top == _NONE:
            height = _lead(held)
            count = held[height]
        else:
            height = _follow(held, top + (not ou_rien), count, must_match=must_match)
        if height == _NONE:
            if not must_match:
                passed.add(seat)
            must_match = closes = False
        else:
            held[height] -= count
            sizes[seat] -= count
            must_match = height == top
            master, top, run = seat, height, count + run * must_match
            closes = height == TWO or (ou_rien and run == 4)
            if not sizes[seat]:
                if seat == me:
                    return worst if height == TWO else best
                best, worst = (best, worst + 1) if height == TWO else (best - 1, worst)
        while not closes:
            seat = (seat + 1) % players
            closes = seat == master
            if sizes[seat] and seat not in passed:
                break
        if closes:
            seat, top, must_match, passed = master, _NONE, False, set()
            while not sizes[seat]:
                seat = (seat + 1) % players
    return worst
