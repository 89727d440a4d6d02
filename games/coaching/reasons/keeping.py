"""Why to keep these dice, in the games of three: what they make likeliest, or have already."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from functools import cache
from statistics import fmean
from typing import NamedTuple, TypeVar

from games.coaching import Coach, Decision, percent
from games.core import Seat, Text, Words
from games.kit.dice.faces import Dice, high_first, throws
from games.kit.dice.rethrows import kept_by
from games.kit.dice.rounds import Round
from games.kit.dice.three_dice import STOP, Hand, Holding
from games.robots.keeping import Keeper

S = TypeVar("S", bound=Holding)


class Aim(NamedTuple):
    """What a hand may be played for. `words` follow "a chance"; `reached` says that it is met."""

    words: Text
    is_met: Callable[[Dice, int], bool]  # by these dice, with so many throws left unused
    reached: Text | None = None


class ThreeDiceCoach(Coach[S], ABC):
    @abstractmethod
    def aims(self, state: S) -> Iterator[Aim]:
        """What matters to the hand in play, the most pressing first."""

    def name(self, decision: Decision[S], move: str) -> Words:
        dice = decision.view.hand.dice
        if move == STOP:
            return Text("keeping.standing", dice=high_first(dice))
        kept = kept_by(dice, move)
        return Text("keeping.keeping", count=len(kept), kept=high_first(kept))

    def merits(self, decision: Decision[S], move: str) -> Iterator[Text]:
        hand = decision.view.hand
        for aim in self.aims(decision.view):
            odds = _odds(hand, aim)
            chance = odds[_kept(hand, move)]
            if move == STOP:
                if chance and aim.reached:
                    yield Text("keeping.why_stand", reached=aim.reached)
            elif chance and chance == max(odds.values()) and not odds[hand.dice]:
                name = self.name(decision, move)
                yield Text("keeping.why_best_odds", move=name, aim=aim.words, odds=percent(chance))

    def faults(self, decision: Decision[S], move: str) -> Iterator[Text]:
        hand = decision.view.hand
        for aim in self.aims(decision.view):
            odds = _odds(hand, aim)
            chance, instead = odds[_kept(hand, move)], odds[_kept(hand, decision.move)]
            if instead and not chance:
                yield Text("keeping.why_no_chance", move=self.name(decision, move), aim=aim.words)


def edge(now: Round, seat: Seat, order: Callable[[Dice], int]) -> float:
    """How much better the seat's hand promises to end than the others', from -1 to 1."""
    if seat not in now.order:
        return 0
    keeper, hands = _by_place(order, now.most), now.by_seat
    places = {
        each: max(keeper.values(hands[each].dice, hands[each].left).values())
        if each in hands
        else keeper.mean(now.hands[0].limit if now.capped and now.hands else Hand().limit)
        for each in now.order
    }
    return places.pop(seat) - fmean(places.values())


@cache
def _by_place(order: Callable[[Dice], int], most: int) -> Keeper:
    merits = sorted({order(dice) for dice, _ in throws(3)})
    return Keeper(lambda dice, _: merits.index(order(dice)) / (len(merits) - 1), most=most)


def _kept(hand: Hand, move: str) -> Dice:
    return hand.dice if move == STOP else kept_by(hand.dice, move)


def _odds(hand: Hand, aim: Aim) -> dict[Dice, float]:
    """The chance of meeting the aim after keeping each handful, for a player set on it."""
    return Keeper(aim.is_met, most=hand.most).values(hand.dice, hand.left)
