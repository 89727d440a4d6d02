"""Reasons for a searched duel in which pieces are taken: what each side takes along the line."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import pairwise
from typing import ClassVar, NamedTuple, TypeVar

from games.coaching.reasons.duels.lookahead import Line, SearchCoach
from games.core import Seat, Text

S = TypeVar("S")

_LULL = 3  # quiet replies in a row, after which a capture owes little to the first move


class Exchange(NamedTuple):
    """What the first `plies` of a line take and give, and the `gain` in worth."""

    plies: int
    taken: Counter[str]
    given: Counter[str]
    gain: int

    def told(self, line: Line[S], key: str, **facts: bool) -> Text:
        return line.say(
            key,
            replies=self.plies - 1,
            line=line.replies(self.plies),
            taken=_listed(self.taken),
            given=_listed(self.given),
            takes=bool(self.taken),
            gives=bool(self.given),
            **facts,
        )


class CaptureCoach(SearchCoach[S], ABC):
    """Also tells what each side takes. A game gives its `pieces` and their `worths`."""

    worths: ClassVar[Mapping[str, int]]
    """By kind of piece: the key of words for a `$count` of them."""

    @abstractmethod
    def pieces(self, state: S, seat: Seat) -> Counter[str]: ...

    def is_settled(self, state: S) -> bool:
        """Whether a line that stops here has left no capture to come."""
        return True

    def assets(self, line: Line[S]) -> Iterator[Text]:
        if (exchange := self.exchange(line)).gain > 0:
            yield exchange.told(line, "lookahead.why_takes")

    def flaws(self, line: Line[S]) -> Iterator[Text]:
        if (exchange := self.exchange(line)).gain < 0:
            yield exchange.told(line, "lookahead.why_gives")

    def even_trade(self, line: Line[S]) -> Iterator[Text]:
        """A trade that the move itself brings about."""
        exchange = next(iter(self._pauses(line)), None)
        if exchange and exchange.taken and exchange.gain == self.exchange(line).gain == 0:
            lead = self._worth(self.pieces(line.before, line.seat))
            lead -= self._worth(self.pieces(line.before, 1 - line.seat))
            yield exchange.told(line, "lookahead.why_trades", ahead=lead > 0)

    def exchange(self, line: Line[S]) -> Exchange:
        """The shortest start of the line that comes to what the whole does."""
        pauses = self._pauses(line) or [Exchange(0, Counter(), Counter(), 0)]
        return next(each for each in pauses if each.gain == pauses[-1].gain)

    def _pauses(self, line: Line[S]) -> list[Exchange]:
        """The count wherever the captures stop, since one made in mid-exchange would mislead."""
        taken: Counter[str] = Counter()
        given: Counter[str] = Counter()
        counts = []
        for plies, (before, after) in enumerate(pairwise(line.states), 1):
            victim = 1 - self.game.waiting(before)[0]
            gone = self.pieces(before, victim) - self.pieces(after, victim)
            taken, given = (taken, given + gone) if victim == line.seat else (taken + gone, given)
            counts.append(Exchange(plies, taken, given, self._worth(taken) - self._worth(given)))
            if plies > _LULL and counts[-1][1:] == counts[-1 - _LULL][1:]:
                break
        pauses = [now for now, then in pairwise(counts) if now[1:] == then[1:]]
        last = line.states[len(counts)]
        return pauses + counts[-1:] * bool(self.game.outcome(last) or self.is_settled(last))

    def _worth(self, pieces: Counter[str]) -> int:
        return sum(self.worths[kind] * count for kind, count in pieces.items())


def _listed(pieces: Counter[str]) -> tuple[Text, ...]:
    return tuple(Text(kind, count=count) for kind, count in pieces.items())
