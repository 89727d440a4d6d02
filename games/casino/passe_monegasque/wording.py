"""A player's bank wins coup after coup on one tap: all of them are told in two lines."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import groupby
from typing import cast

from games.core import Event, Fact, Text, Who, for_all, joined

_THROWS = ("bank.throws", "bank.throws_void")
_SIGNS = {"bank.wins": 1, "bank.loses": -1, "bank.bank_wins": 1, "bank.bank_loses": -1}


def bank_turns(events: Sequence[Event]) -> list[Event]:
    told: list[Event] = []
    for of_coups, group in groupby(events, lambda event: event.key in (*_THROWS, *_SIGNS)):
        run = list(group)
        by_player = of_coups and run[0].key in _THROWS and isinstance(run[0].text["who"], Who)
        told += for_all([_throws(run), _gains(run)]) if by_player else run
    return told


def _throws(run: Sequence[Event]) -> Event:
    *before, last = (event for event in run if event.key in _THROWS)
    if not before:
        return last
    facts = {name: last.text[name] for name in ("who", "total", "dice", "verdict")}
    totals = tuple(str(event.text["total"]) for event in before)
    return Event("passe-monegasque.run", to=None, cash=(), before=totals, **facts)


def _gains(run: Sequence[Event]) -> Event:
    """The banker's first. Those who fared alike are named together."""
    gains = Counter[Fact]({run[0].text["who"]: 0})
    for event in (event for event in run if event.key in _SIGNS):
        who, amount = event.text["who"], cast(Text, event.text["amount"]).number("amount")
        for each in who if isinstance(who, tuple) else (who,):
            gains[each] += _SIGNS[event.key] * amount
    if not any(gains.values()):
        return Event("passe-monegasque.all_square")
    alike: defaultdict[int, list[Fact]] = defaultdict(list)
    for each, gain in gains.items():
        alike[gain].append(each)
    shares = (Text("passe-monegasque.share", who=tuple(w), gain=g) for g, w in alike.items())
    return Event("passe-monegasque.gains", shares=joined(" · ", shares))
