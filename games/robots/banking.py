"""Robots that bet. None can beat the odds: the better ones risk less, and at the right time."""

from math import ceil

from games.core import Chance
from games.kit.banking.odds import odds
from games.kit.banking.slips import most_on, owed_spot
from games.kit.banking.state import CASH_OUT, CLEAR, CONFIRM, State, View
from games.kit.dice.throwing import THROW
from games.robots import Effort, Robot, Unit, Values, unweighed


class Bettor(Robot[View]):
    """One bet a window, then confirm. A bet's value is its mean gain for each jeton staked."""

    def weigh(self, view: View, effort: Effort, chance: Chance) -> Values[str]:
        if view.state.only_throw:
            return unweighed(THROW)
        state, seat, tapis = view.state, view.player, view.state.tapis
        owed = owed_spot(state, seat)
        if view.slip and (not owed or owed in dict(view.slip)):
            return unweighed(CONFIRM)
        if tapis.house and not state.accounts[seat].stack:
            return unweighed(CASH_OUT)
        offered = chance.shuffled("spot", [owed] if owed else list(tapis.on_offer(state.point)))
        spots = unweighed(offered[0]) if effort.level == 1 else _even_money(state, offered)
        room = {spot: most_on(state, seat, spot) for spot in spots.by_move}
        if not room[spots.choice]:
            return unweighed(CLEAR if owed else CONFIRM)

        def bet(spot: str) -> str:
            step = tapis.bets[spot].step
            wanted = _stake(view, spot, effort.level, chance)
            return f"{spot} {min(room[spot], ceil(wanted / step) * step)}"

        open_spots = {spot: mean for spot, mean in spots.by_move.items() if room[spot]}
        return Values(open_spots, spots.unit, name=bet)


def _stake(view: View, spot: str, level: int, chance: Chance) -> int:
    state, tapis = view.state, view.state.tapis
    stack = state.unstaked(view.player)
    if level == 1:
        return 1 + chance.below("stake", 1 + stack // 3)
    if level == 2:
        usual = 1 + chance.below("stake", 1 + stack // 10)
        return max(usual, _to_take_the_lead(view, margin=1) if _turns_left(state) <= 2 else 0)
    if _turns_left(state) <= 3 or odds(tapis, spot).mean >= 0:
        # The margin is for what the leader may win meanwhile.
        return _to_take_the_lead(view, margin=1 + tapis.options.number("cave") // 10)
    return 1


def _even_money(state: State, offered: tuple[str, ...]) -> Values[str]:
    """One bet of each kind that pays even money."""
    tapis = state.tapis
    kinds = {tapis.bets[spot].kind: spot for spot in offered}
    even = [spot for spot in kinds.values() if odds(tapis, spot).pays[0] == 1]
    return Values({spot: float(odds(tapis, spot).mean) for spot in even}, Unit.POINTS)


def _turns_left(state: State) -> int:
    """Coups against the house, else bank turns; the present one included."""
    options = state.tapis.options
    if state.tapis.house:
        return options.number("coups") - state.coup + 1
    return len(state.accounts) * options.number("tours") - state.bank_turn


def _to_take_the_lead(view: View, margin: int) -> int:
    """The least while ahead, and on a point, where the odds are worse."""
    gains = [account.net + account.stack for account in view.state.accounts]
    own = gains.pop(view.player)
    behind = max(gains, default=0) - own
    return behind + margin if behind >= 0 and not view.state.point else 1
