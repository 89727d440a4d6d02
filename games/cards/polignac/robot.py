"""A polignac robot: it keeps clear of the jacks, unless it can take every trick."""

from collections.abc import Sequence

from games.cards.polignac.rules import PENALTIES, one_winner, penalty
from games.core import Chance, Seat
from games.kit.cards.pack import Card
from games.kit.tricks.deal import Trick
from games.kit.tricks.game import TrickState, TrickView
from games.robots import Effort, Robot, Values
from games.robots.tricks.cardplay import weigh_cards
from games.robots.tricks.thumb import Aims


class PolignacRobot(Robot[TrickView[TrickState]]):
    def weigh(self, view: TrickView[TrickState], effort: Effort, chance: Chance) -> Values[Card]:
        return weigh_cards(view.deal, card_aims(view.deal.players), effort, chance)


def card_aims(players: int) -> Aims:
    points = {jack: -cost for jack, cost in PENALTIES.items()}
    return Aims(range(players), per_trick=0, points=points, payoff=_payoff)


def _payoff(tricks: Sequence[Trick], seat: Seat) -> float:
    taken = (card for trick in tricks if trick.winner == seat for card in trick.cards)
    return 0 if one_winner(tricks) else -penalty(taken)
