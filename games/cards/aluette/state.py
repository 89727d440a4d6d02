"""A game of aluette, and who wins a deal."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from games.core import Seat
from games.kit.tricks.deal import Trick
from games.kit.tricks.game import TrickState, TrickView, team_of

TRICKS = 9


class Sign(NamedTuple):
    word: str
    after: int  # the cards that its sender had played
    spotted_by: tuple[Seat, ...] = ()


Signs: TypeAlias = tuple[tuple[Sign, ...], ...]  # by sender


@dataclass(frozen=True, kw_only=True)
class State(TrickState):
    revision: int
    signs: Signs = ((),) * 4
    choosing: tuple[Seat, ...] = ()  # those who have yet to choose their first signs
    signs_before: Signs = ((),) * 4  # those of the deal before, now public


View: TypeAlias = TrickView[State]


def in_front(tricks: Sequence[Trick]) -> Seat | None:
    """The player with most tricks; of equals, the first to get there."""
    won, front = [0] * 4, None
    for trick in tricks:
        if trick.winner is not None:
            won[trick.winner] += 1
            if front is None or won[trick.winner] > won[front]:
                front = trick.winner
    return front


def mordienne(tricks: Sequence[Trick], revision: int) -> Seat | None:
    """Who took all their tricks in one run that ends the deal, and more than each opponent."""
    winners = [trick.winner for trick in tricks]
    last = winners[-1]
    if last is None or set(winners[winners.index(last) :]) != {last}:
        return None
    # At revision 1 they had to outdo their partner too.
    side = team_of(last) if revision > 1 else (last,)
    rivals = (seat for seat in range(4) if seat not in side)
    return last if winners.count(last) > max(map(winners.count, rivals)) else None
