"""Level 1 draws as the croupier does, level 2 also minds the croupier's card, and level 3 plays
basic strategy. A value is the mean gain for each jeton on the hand. No stake beats the odds.
"""

from games.casino.blackjack import controls, strategy
from games.casino.blackjack.hands import CROUPIER_STANDS, DECLINE, HIT, INSURE, STAND, pips
from games.casino.blackjack.state import State, View
from games.core import Chance
from games.kit.banking.state import CASH_OUT, CONFIRM
from games.robots import Effort, Robot, Unit, Values, unweighed


class BlackjackRobot(Robot[View]):
    def weigh(self, view: View, effort: Effort, chance: Chance) -> Values[str]:
        state, seat = view.state, view.player
        if not state.to_throw:
            stakes = [n for n in controls.stakes(state)[:2] if n <= state.unstaked(seat)]
            if view.slip or not stakes:
                return unweighed(CONFIRM if view.slip else CASH_OUT)
            return unweighed(controls.bet(stakes[0 if effort.level == 3 else -1]))
        moves, hand = state.moves(seat), state.box(seat).hand
        if len(moves) == 1 or (effort.level < 3 and HIT not in moves):
            return unweighed(moves[0])
        if state.insuring:
            return Values({DECLINE: 0, INSURE: (3 * chance_of_ten(state) - 1) / 2}, Unit.POINTS)
        if effort.level == 3:
            values = strategy.values(hand, state.croupier)
            return Values({move: values[move] for move in moves}, Unit.POINTS)
        wary = effort.level == 2 and state.croupier.total <= 6 and not hand.is_soft
        return unweighed(HIT if hand.total < (12 if wary else CROUPIER_STANDS) else STAND)


def chance_of_ten(state: State) -> float:
    shoe = state.shoe
    return sum(pips(card) == 10 for card in shoe) / len(shoe)
