"""Which rank starts the run.

Level 1 often starts anywhere. Level 2 starts low. Level 3 plays imagined deals out, and
counts the jetons.
"""

from collections.abc import Sequence

from games.cards.nain_jaune.runs import BELLES, Held, by_rank, play_run
from games.cards.nain_jaune.state import Table, View, imagine
from games.core import Chance
from games.kit.cards.pack import RISING, Rank
from games.robots import Effort, Robot, Unit, Values, unweighed
from games.robots.beginner import plays_on_a_whim
from games.robots.sampling import means, worlds

TRIALS = 7000


class NainJauneRobot(Robot[View]):
    def weigh(self, view: View, effort: Effort, chance: Chance) -> Values[Rank]:
        ranks = view.ranks
        if plays_on_a_whim(effort.level, chance) or len(ranks) == 1:
            return unweighed(chance.pick("rank", ranks))
        if effort.level < 3:
            return Values({rank: -RISING.index(rank) for rank in ranks}, Unit.RANK)
        budget = min(1500, TRIALS // len(ranks))
        deals = worlds(lambda own: imagine(view, own).hands, budget, effort, chance)
        jetons = means(
            ranks,
            deals,
            lambda hands, rank: _play_out(view.table, list(map(by_rank, hands)), rank),
            effort.priced,
        )
        return Values(jetons, Unit.POINTS)


def _usual(hand: Held) -> Rank:
    """The lowest: few runs will reach it, and its own may come back round."""
    return min(hand, key=RISING.index)


def _play_out(table: Table, hands: Sequence[Held], rank: Rank) -> float:
    """The jetons that the player on turn wins or loses in the rest of the deal."""
    me = seat = table.turn
    boxes, gain = dict(zip(BELLES, table.boxes, strict=True)), 0
    while True:
        run = play_run(hands, seat, rank, min)
        gain += sum(boxes.get(card, 0) for who, cards in run if who == me for card in cards)
        seat = run[-1].seat
        if not hands[seat]:
            break
        rank = _usual(hands[seat])
    left = [tuple(card for cards in hand.values() for card in cards) for hand in hands]
    if seat == me:
        return gain + sum(map(table.price, left))
    return gain - table.price(left[me]) - sum(boxes.get(card, 0) for card in left[me])
