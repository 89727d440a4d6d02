"""The casino's coach: what each bet's odds are, and what it costs. It knows no system."""

from collections import deque
from collections.abc import Iterable, Iterator
from fractions import Fraction

from games.coaching.coach import Coach
from games.coaching.decision import Decision
from games.coaching.scales import Scale
from games.core import Chance, Seat, Text, joined
from games.kit.banking import State, View
from games.kit.banking.odds import edge, expectation, odds, odds_on, pays
from games.kit.banking.state import CASH_OUT, CONFIRM, as_slip, total
from games.kit.banking.tapis import Slip
from games.kit.dice.throwing import THROW
from games.robots import Effort, Values, unweighed

_NAMED = 3  # bets of a slip


class BettingCoach(Coach[View]):
    """It advises a chip on the cheapest bet, and nothing more. To bet otherwise is a taste, and
    no mistake: a review says what the bets were worth, beside what they brought.
    """

    samples = False

    def weigh(self, view: View, effort: Effort, chance: Chance) -> Values[str]:
        state, legal = view.state, self.game.legal(view)
        if CASH_OUT in legal and not state.accounts[view.player].stack and not state.only_throw:
            return unweighed(CASH_OUT)
        bets = [move for move in legal if _is_bet(move)]
        enough = view.slip or state.point or not bets
        if enough and (done := next((m for m in (THROW, CONFIRM) if m in legal), None)):
            return unweighed(done)
        # Of bets that cost the same, the likeliest to win.
        return unweighed(max(bets, key=lambda move: _worth(state, move), default=legal[0]))

    def scale(self, decision: Decision[View]) -> Scale:
        return Scale(1)

    def loss(self, decision: Decision[View], played: str) -> float:
        return 0

    def merits(self, decision: Decision[View], move: str) -> Iterator[Text]:
        state, slip = decision.view.state, decision.view.slip
        tapis, account = state.tapis, state.accounts[decision.seat]
        if _is_bet(move):
            yield _bet(state, as_slip(move))
        elif move == CASH_OUT and not account.stack:
            yield Text("betting.why_broke")
        elif move not in (CONFIRM, THROW):
            return
        elif slip:
            cost = mean_result(expectation(tapis, state.point, slip))
            yield Text("betting.why_slip", chances=_chances(state, slip), cost=cost)
        elif state.only_throw:
            yield Text("betting.why_throw")
        elif state.point:
            cheapest = max(odds(tapis, spot).mean for spot in tapis.on_offer(state.point))
            more = Text("betting.why_no_more", edge=edge(cheapest))
            if account.standing:
                chances = _chances(state, account.standing)
                yield Text("betting.why_rides", chances=chances, more=more)
            yield more

    def fortune(self, state: State, seat: Seat) -> float | None:
        """The seat's net gain, with what the stakes that still ride are worth."""
        riding = [expectation(state.tapis, state.point, held.standing) for held in state.accounts]
        return float(state.gains[seat] + (-sum(riding) if seat == state.banker else riding[seat]))

    def tally(self, states: Iterable[State], seat: Seat) -> Text | None:
        return tally("betting.tally", states, seat)


def tally(key: str, states: Iterable[State], seat: Seat) -> Text | None:
    """What a seat staked, what that was worth, and what it brought."""
    seated = (state for state in states if seat < len(state.accounts))
    if (first := next(seated, None)) is None:
        return None
    (last,) = deque(seated, 1) or (first,)
    before, after = first.accounts[seat], last.accounts[seat]
    if not (staked := after.staked - before.staked):
        return None
    net, expected = last.gains[seat] - first.gains[seat], after.expected - before.expected
    luck = net - expected
    facts = {"mean": mean_result(expected), "luck": _jetons(luck)}
    return Text(key, staked=staked, net=net, side=_side(luck), **facts)


def _is_bet(move: str) -> bool:
    return " " in move


def _worth(state: State, move: str) -> tuple[Fraction, Fraction, int]:
    ((spot, stake),) = as_slip(move)
    figures = odds(state.tapis, spot)
    return figures.mean, figures.chance, -stake


def _bet(state: State, slip: Slip) -> Text:
    tapis, (spot, _) = state.tapis, slip[0]
    mean = odds(tapis, spot).mean
    others = {odds(tapis, other).mean for other in tapis.on_offer(state.point) if other != spot}
    rank = "same" if others == {mean} else "best" if others and mean >= max(others) else "none"
    cost = mean_result(expectation(tapis, state.point, slip))
    facts = {"chances": _chances(state, slip), "edge": edge(mean), "cost": cost}
    return Text("betting.why_bet", pays=pays(tapis, spot), rank=rank, **facts)


def _chances(state: State, slip: Slip) -> Text:
    told = []
    for spot, stake in slip[:_NAMED]:
        wins, out_of = odds_on(state.tapis, state.point, spot, stake).chance.as_integer_ratio()
        name = state.tapis.bets[spot].name
        told.append(Text("betting.chance", stake=stake, spot=name, wins=wins, out_of=out_of))
    more = [Text("betting.others", stake=total(slip[_NAMED:]))] if slip[_NAMED:] else []
    return Text("betting.chances", chances=tuple(told), more=joined("", more))


def _side(jetons: Fraction) -> str:
    return "gain" if jetons > 0 else "loss" if jetons else "none"


def mean_result(jetons: Fraction) -> Text:
    return Text("betting.mean", side=_side(jetons), amount=_jetons(jetons))


def _jetons(jetons: Fraction) -> Text:
    """To a hundredth, and never 0 for what is not."""
    whole, cents = divmod(max(round(abs(jetons) * 100), bool(jetons)), 100)
    return Text("betting.jetons", whole=whole, cents=f"{cents:02}", round=not cents)
