"""An aluette robot. Level 1 makes one sign and the others all, but none announces a mordienne."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from games.cards.aluette import controls, signs
from games.cards.aluette.state import State, View, in_front, mordienne
from games.core import Chance, Seat
from games.kit.tricks.deal import Trick
from games.kit.tricks.game import team_of
from games.robots import Effort, Robot, Unit, Values
from games.robots.tricks.cardplay import weigh_cards
from games.robots.tricks.thumb import Aims


class AluetteRobot(Robot[View]):
    def weigh(self, view: View, effort: Effort, chance: Chance) -> Values[Any]:
        if not view.state.choosing:
            aims = card_aims(view.state)
            return weigh_cards(view.deal, aims, effort, chance, partial(signs.imagined, view))
        true = [word for word in controls.unused_signs(view) if word != signs.MORDIENNE]
        made = true[:1] if effort.level == 1 else true
        # The more that a partner is told, the better.
        told = {count: count for count in range(len(made) + 1)}
        return Values(told, Unit.RANK, name=lambda count: controls.signs_move(made[:count]))


def card_aims(state: State) -> Aims:
    return Aims(sides=(0, 1, 0, 1), payoff=partial(_payoff, state.revision), unit=Unit.ESTIMATE)


def _payoff(revision: int, tricks: Sequence[Trick], seat: Seat) -> float:
    winner = in_front(tricks)
    if winner is None:
        return 0
    # A wide margin is likelier than a narrow one to survive the play that really happens.
    margin = 0.1 * sum(trick.winner == winner for trick in tricks)
    points = 1 if mordienne(tricks, revision) is None else 2
    return (points + margin) * (1 if winner in team_of(seat) else -1)
