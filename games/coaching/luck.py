"""How kind chance was to a seat.

Each move that drew on chance is made again with other dice or deals, and `Coach.fortune` says how
well off each would have left the seat. The real draws are then ranked among games put together from
those. How well anyone played does not count: the positions and moves are the same in all.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from enum import Enum
from functools import partial
from statistics import fmean
from typing import Any, TypeAlias

from games.coaching.coach import Coach
from games.coaching.walk import spread, walk
from games.core import Chance, Seat, Step, Text
from games.core.record import Entry
from games.core.referee import Position, Referee
from games.robots.sampling import fractions

MOST_DRAWS = 400
REDRAWS = 2400  # in all
MOST_REDRAWS = 40  # of one draw
GAMES = 300

Draw: TypeAlias = Callable[[Referee], Step[Position]]


class Luck(Enum):
    """By the share of games that would have gone worse: 10%, 30%, 70% and 90% part them."""

    VERY_BAD = "very_bad"
    BAD = "bad"
    EVEN = "even"
    GOOD = "good"
    VERY_GOOD = "very_good"

    @property
    def text(self) -> Text:
        return Text(f"coaching.luck_{self.value}")

    @classmethod
    def of(cls, share: float) -> "Luck":
        return list(cls)[(share >= 0.1) + (share >= 0.3) + (share > 0.7) + (share > 0.9)]


def kindness(
    coach: Coach[Any], referee: Referee, entries: Sequence[Entry], seat: Seat, since: int = 0
) -> float | None:
    """The share of games with worse luck, a tie counting half; None if chance made no odds."""
    if coach.game.nature == "skill":
        return None
    if coach.game.nature == "luck" and coach.game.family != "casino":
        return _by_rank(referee, entries, seat)
    draws = spread(list(_draws(referee, entries, seat, since)), MOST_DRAWS)
    chance = referee.chance.derive("luck")
    redraws = min(MOST_REDRAWS, REDRAWS // max(1, len(draws)))
    referees = [
        referee,
        *(replace(referee, chance=chance.derive(f"redraw/{n}")) for n in range(redraws)),
    ]
    games, varied = [0.0] * GAMES, False  # by how much each is luckier than the real one
    for number, draw in enumerate(draws):
        fortunes = (coach.fortune(draw(each)[0].state, seat) for each in referees)
        if (real := next(fortunes)) is None:
            continue
        gains = [0.0, *(fortune - real for fortune in fortunes if fortune is not None)]
        varied = varied or any(gains)
        for game, pick in enumerate(fractions(chance.derive(f"games/{number}"), GAMES)):
            games[game] += gains[int(pick * len(gains))]
    if not varied:
        return None
    return sum(0.5 if abs(gain) < 1e-9 else gain < 0 for gain in games) / GAMES


def _by_rank(referee: Referee, entries: Sequence[Entry], seat: Seat) -> float | None:
    """With nothing to decide, the result is the luck, provided that the game ran its course."""
    at, _ = referee.start()
    for entry in entries:
        at, _ = referee.apply(at, entry)
    if not (outcome := referee.game.outcome(at.state)):
        return None
    own = outcome.ranks[seat]
    return fmean(0.5 if rank == own else rank > own for rank in outcome.ranks)


class _Asked(Exception):
    pass


class _Tripwire(Chance):
    """Tells whether a move draws on chance at all."""

    def derive(self, label: str) -> Chance:
        return self

    def numbers(self, label: str, bounds: Sequence[int]) -> tuple[int, ...]:
        raise _Asked


def _draws(referee: Referee, entries: Sequence[Entry], seat: Seat, since: int) -> Iterator[Draw]:
    """The start and the entries that draw on chance, while the seat's player is there."""
    wired = replace(referee, chance=_Tripwire(b""))
    draws: list[Draw] = [Referee.start] if seat < referee.setup.players and not since else []
    draws += (
        partial(Referee.apply, at=at, entry=entry)
        for _, at, entry in walk(referee, entries, since)
        if seat < len(at.net) and seat not in at.absent
    )
    for draw in draws:
        try:
            draw(wired)
        except _Asked:
            yield draw
