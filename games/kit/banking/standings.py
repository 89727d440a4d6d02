"""The story of a sitting: who is up and who is down, big wins and runs."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby

from games.core import Event, Seat, Text, joined, whos
from games.kit.banking.state import Result, State

LEAST_RUN = 3
LONG_SHOT = 10  # times the stakes
_RANKED = 6  # on each side


def standings(state: State) -> Iterator[Text]:
    """The winners, then the losers, each from the best placed. Those who have gone stay listed."""
    gains = state.gains
    ranked = sorted(range(len(gains)), key=lambda seat: -gains[seat])
    up, down = [s for s in ranked if gains[s] > 0], [s for s in ranked if gains[s] < 0]
    for key, seats in (("bank.up", up[:_RANKED]), ("bank.down", down[-_RANKED:])):
        if seats:
            level = groupby(seats, gains.__getitem__)
            places = (Text("bank.net", who=whos([*alike]), gain=gain) for gain, alike in level)
            yield Text(key, places=joined(" · ", places))


def call_outs(state: State, result: Result) -> Iterator[Event]:
    """For a throw's winners: a line for the biggest win, and one for the longest run."""
    wins: defaultdict[int, list[Seat]] = defaultdict(list)
    runs: defaultdict[int, list[Seat]] = defaultdict(list)
    for seat, paid in enumerate(result.paid):
        if paid and (gain := result.gain(seat)) > 0:
            long_shot = gain >= LONG_SHOT * sum(bet.stake for bet in paid)
            if long_shot or 2 * gain >= state.tapis.options.number("cave"):
                wins[gain].append(seat)
            runs[state.accounts[seat].run].append(seat)
    if gain := max(wins, default=0):
        yield Event("bank.big_win", who=whos(wins[gain]), gain=gain)
    if (run := max(runs, default=0)) >= LEAST_RUN:
        yield Event("bank.run", who=whos(runs[run]), run=run)
