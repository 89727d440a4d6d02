"""At bidou a hand is judged by its rank, and a stake by what the rivals' throws and bids tell."""

from collections.abc import Iterator
from statistics import fmean

from games.coaching import Coach, Counted, Decision, Odds, Scale, percent
from games.core import Chance, Seat, Text
from games.dice.bidou.robot import KEEP_FROM, beats, showdown
from games.dice.bidou.scale import ORDER, PLACES, called
from games.dice.bidou.state import BID, FOLD, HOLD, Betting, State, View
from games.kit.dice.faces import Dice, throws
from games.kit.dice.rethrows import RETHROW
from games.kit.dice.three_dice import STOP, Hand
from games.robots import Effort, Unit, Values


class BidouCoach(Coach[View]):
    @property
    def samples(self) -> bool:
        return False

    def weigh(self, view: View, effort: Effort, chance: Chance) -> Values[str]:
        """The robot's honest bet, and those that are worth less, in jetons."""
        values, betting = super().weigh(view, effort, chance), view.state.betting
        if not betting:
            return values
        advised = values._replace(leanings={}).move
        worth = {move: _worth(view, betting, move) for move in (advised, *self.game.legal(view))}
        return Values({m: n for m, n in worth.items() if n <= worth[advised]}, Unit.ESTIMATE)

    def scale(self, decision: Decision[View]) -> Scale:
        if decision.view.state.betting:
            return Counted(1.5, "coaching.jeton", kind="estimate")
        return Odds(0.2, "bidou.to_beat_a_throw")

    def loss(self, decision: Decision[View], played: str) -> float | None:
        """A moderate opening on a poor hand is a bluff, whose worth depends on the rivals."""
        state = decision.view.state
        if state.betting and not state.betting.bid:
            wins, loses = showdown(decision.view, state.betting)
            if loses > wins and _stake(played) <= (state.ceiling + 1) // 2:
                return None
        return decision.gap(played)

    def merits(self, decision: Decision[View], move: str) -> Iterator[Text]:
        view = decision.view
        if betting := view.state.betting:
            yield from _bet_merits(view, betting, move)
        elif dice := view.hand.dice:
            better, worse = _next_throw(dice)
            facts = {"place": PLACES[dice], "of": len(ORDER), "left": view.hand.left}
            at_least_once = 1 - (1 - better) ** view.hand.left
            if move == STOP and worse > 0.5:
                yield Text("bidou.why_stand", hand=called(dice), odds=percent(worse), **facts)
            if move == RETHROW and at_least_once > 0.5:
                odds = percent(at_least_once)
                yield Text("bidou.why_rethrow", hand=called(dice), odds=odds, **facts)

    def faults(self, decision: Decision[View], move: str) -> Iterator[Text]:
        if not (betting := decision.view.state.betting):
            return
        wins, loses = showdown(decision.view, betting)
        if move.startswith(BID) and loses > wins and _stake(move) > 1:
            yield Text("bidou.why_overbid", stake=_stake(move))

    def fortune(self, state: State, seat: Seat) -> float:
        """How its hand stands against the others'."""
        promise = {other: _promise(state.hands[other]) for other in state.playing}
        return promise[seat] - fmean(promise.values()) if seat in promise else 0


def _stake(move: str) -> int:
    return int(move.removeprefix(BID))


def _worth(view: View, betting: Betting, move: str) -> float:
    """Against a raise, the rival calls or folds, whichever costs less."""
    if move == FOLD:
        return -betting.fold_cost
    wins, loses = showdown(view, betting)
    if move == HOLD:
        return (wins - loses) * betting.bid
    return min((wins - loses) * _stake(move), _stake(move) / 2)


def _bet_merits(view: View, betting: Betting, move: str) -> Iterator[Text]:
    wins, loses = showdown(view, betting)
    facts = {"bid": betting.bid, "cost": betting.fold_cost, "odds": percent(loses)}
    if move in (HOLD, FOLD):
        calls = _worth(view, betting, HOLD) >= _worth(view, betting, FOLD)
        if calls == (move == HOLD):
            yield Text("bidou.why_call" if calls else "bidou.why_fold", **facts)
    elif _stake(move) == 1:
        if loses > wins / 2:
            yield Text("bidou.why_low", best=percent(wins), **facts)
    elif wins > loses:
        yield Text("bidou.why_high", best=percent(wins), **facts)


def _next_throw(dice: Dice) -> tuple[float, float]:
    """The chances that it ranks higher, and lower."""
    higher = sum(odds for other, odds in throws(3) if PLACES[other] < PLACES[dice])
    return higher, sum(odds for other, odds in throws(3) if PLACES[other] > PLACES[dice])


def _promise(hand: Hand) -> float:
    return max(beats(hand.dice), KEEP_FROM[hand.left]) if hand.dice else 0
