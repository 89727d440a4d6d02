"""How large a loss is a mistake, and how a difference between two moves is told."""

from dataclasses import dataclass

from games.core import Text, Words


@dataclass(frozen=True)
class Scale:
    """`mistake` is the least loss that a review reports, in the robot's values.

    This scale has no words: it is for values that would mean nothing to a player.
    """

    mistake: float

    def compare(self, better: Words, worse: Words, high: float, low: float) -> Text | None:
        """Two moves and their values in a sentence; None if too close to tell apart."""
        return None


@dataclass(frozen=True)
class Counted(Scale):
    """Values that count something: `per` of them make one `noun`, the key of a word with a plural
    in s. Their `kind` is `mean` over the luck to come, the robot's `estimate`, or `exact`.
    """

    noun: str = "coaching.point"
    per: float = 1
    kind: str = "mean"

    def compare(self, better: Words, worse: Words, high: float, low: float) -> Text | None:
        if round(10 * (gap := (high - low) / self.per)) <= 0:
            return None
        more = amount(gap, self.noun)
        return Text("coaching.why_more", better=better, worse=worse, more=more, kind=self.kind)


@dataclass(frozen=True)
class Odds(Scale):
    """Values that are the chance of something: `aim` is the key of words such as "of winning"."""

    aim: str = "coaching.to_win"

    def compare(self, better: Words, worse: Words, high: float, low: float) -> Text | None:
        if percent(high) <= percent(low):
            return None
        odds = {"high": percent(high), "low": percent(low)}
        return Text("coaching.why_likelier", better=better, worse=worse, aim=Text(self.aim), **odds)


def amount(value: float, noun: str) -> Text:
    """`2.5 points`: to a tenth under 10, and whole from there."""
    whole, tenths = divmod(round(value * 10), 10) if value < 10 else (round(value), 0)
    return Text("coaching.amount", whole=whole, tenths=tenths, noun=Text(noun))


def percent(odds: float) -> int:
    """Rounded, but never to 0 for what may happen, nor to 100 for what may not."""
    odds = round(odds, 9)
    return round(100 * odds) if odds in (0, 1) else min(99, max(1, round(100 * odds)))
