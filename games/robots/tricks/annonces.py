"""For the trick robot at piquet: what the play is worth."""

from collections.abc import Sequence

from games.core import Seat
from games.kit.tricks.annonces.count import LEAD, Scale
from games.kit.tricks.annonces.scoring import CountingState
from games.kit.tricks.deal import Trick
from games.robots.tricks.thumb import Aims


def aims(state: CountingState) -> Aims:
    scale, count = Scale.of(state.options), state.count
    declared = [
        count.of(side) - count.of(side, "leads") - count.of(side, "tricks") for side in (0, 1)
    ]

    def payoff(tricks: Sequence[Trick], seat: Seat) -> float:
        points, taken, pic_to_make = declared.copy(), [0, 0], not count.has_bonus
        for number, trick in enumerate(tricks, 1):
            leader, taker = trick.leader % 2, (trick.winner or 0) % 2
            won = scale.trick(led=leader == taker, last=number == len(tricks))
            taken[taker] += 1
            for side, gain in ((leader, LEAD), (taker, won)):
                points[side] += gain
                if pic_to_make and points[side] >= scale.threshold and not points[1 - side]:
                    points[side] += scale.pic
                    pic_to_make = False
        for side in (0, 1):
            if ending := scale.ending(taken[side], len(tricks)):
                points[side] += ending[1]
        return points[seat % 2] - points[1 - seat % 2]

    return Aims([seat % 2 for seat in range(state.deal.players)], payoff=payoff)
