"""The contract of a coach. A game's package exports its own beside its `Game` and its `Robot`.

Advice says the first of a move's `merits`. A review says one of the `faults` of the move played, a
merit of the better one, and the cost in the words of the `scale`. Without a scale of its own, a
game is judged only where its values are `POINTS` or `ODDS`; without a `fortune`, nothing is said of
its luck. `reasons/` has the coaches that the games of one kit share.
"""

from collections.abc import Iterable, Iterator
from typing import Any, Generic, TypeVar

from games.coaching.decision import Decision
from games.coaching.scales import Scale
from games.core import Chance, Game, Order, Seat, Text, Words
from games.robots import Effort, Unit, Values, unweighed

V = TypeVar("V")

_NOISE = 0.15  # of a mistake: a smaller lead may be the luck of the imagined deals


class Coach(Generic[V]):
    """Says why, for a game whose views are `V`. This one knows only what the values tell.

    A reason is a sentence that is true of the view, and its message's id starts with `why_`.
    """

    def __init__(self, game: Game[Any, V]) -> None:
        self.game = game

    # Reasons

    def merits(self, decision: Decision[V], move: str) -> Iterator[Text]:
        """What is good about a legal move, the most telling first."""
        return iter(())

    def faults(self, decision: Decision[V], move: str) -> Iterator[Text]:
        """What is wrong with a legal move, the most telling first. A review gives it."""
        return iter(())

    def name(self, decision: Decision[V], move: str) -> Words:
        """A move in the middle of a sentence."""
        return Text("coaching.move", label=self.game.label(decision.view, move))

    def rival(self, decision: Decision[V]) -> str | None:
        """The move that advice is compared with, where it has no merit to tell."""
        return next(iter(decision.others), None)

    # Judgement

    def weigh(self, view: V, effort: Effort, chance: Chance) -> Values[str]:
        """The robot's values, unless the coach has a better measure. Mind `effort.priced`."""
        if throw := self.game.orders(view).get(Order.THROW):
            return unweighed(throw)
        return self.game.robot(view, effort, chance).spelt()

    @property
    def samples(self) -> bool:
        """Whether values come from imagined deals, so that a loss must show again in new ones."""
        return bool(self.game.secrets)

    def scale(self, decision: Decision[V]) -> Scale | None:
        """What the values measure. A decision with no scale is not judged."""
        return {Unit.POINTS: Scale(1), Unit.ODDS: Scale(0.1)}.get(decision.values.unit)

    def loss(self, decision: Decision[V], played: str) -> float | None:
        """What a move gave away, or None if that is unknown. Override it where a gap can be wide
        and yet not matter, as between two ways to lose.
        """
        return decision.gap(played)

    def is_lost(self, decision: Decision[V]) -> bool:
        """Whether every move is seen to lose. A review then looks harder at those that led here."""
        return False

    def fortune(self, state: Any, seat: Seat) -> float | None:  # noqa: ANN401
        """How well off a seat is in any state, the last included; None to say nothing of luck.

        It is compared only between states that one move could have led to, by other dice or
        another deal. It must be quick, and is asked only once the game is over.
        """
        return None

    def tally(self, states: Iterable[Any], seat: Seat) -> Text | None:
        """Where the odds are known exactly: what they gave the seat, beside what it got.

        The `states` are all those of a finished game, from when the seat was its player's.
        """
        return None

    # What is said

    def why(self, decision: Decision[V]) -> Text:
        """The reason that goes with advice."""
        if list(self.game.legal(decision.view)) == [decision.move]:
            return Text("coaching.why_only")
        return next(self.merits(decision, decision.move), None) or self._by_the_values(decision)

    def why_not(self, decision: Decision[V], played: str) -> list[Text]:
        """Why the recommended move beats the one played: a fault, a merit and the cost.

        A kind of reason that holds for both moves tells nothing, and is left out.
        """
        better = decision.move
        told = (
            _own(self.faults(decision, played), self.faults(decision, better)),
            _own(self.merits(decision, better), self.merits(decision, played)),
            self.compare(decision, played),
        )
        return [text for text in told if text] or [Text("coaching.why_clearly_better")]

    def compare(self, decision: Decision[V], other: str) -> Text | None:
        """The recommended move against another, in the scale's words."""
        scale, by_move = self.scale(decision), decision.values.by_move
        if scale is None or decision.gap(other) is None:
            return None
        names = self.name(decision, decision.move), self.name(decision, other)
        return scale.compare(*names, by_move[decision.move], by_move[other])

    def _by_the_values(self, decision: Decision[V]) -> Text:
        values, rival = decision.values, self.rival(decision)
        if self.game.nature == "luck" and values.unit is Unit.NONE:
            return Text("coaching.why_luck")
        best = values.by_move[decision.move] == max(values.by_move.values())
        if rival is None or values.unit is Unit.NONE or not best:
            return Text("coaching.why_habit")
        if values.unit is Unit.RANK:
            return Text("coaching.why_rule_of_thumb")
        if (gap := decision.gap(rival)) == 0:
            return Text("coaching.why_equal", other=self.name(decision, rival))
        scale = self.scale(decision)
        if self.samples and scale and gap and gap < _NOISE * scale.mistake:
            return Text("coaching.why_close", other=self.name(decision, rival))
        return self.compare(decision, rival) or Text("coaching.why_best", count=len(values.by_move))


def _own(reasons: Iterator[Text], of_the_other: Iterator[Text]) -> Text | None:
    shared = {reason.key for reason in of_the_other}
    return next((reason for reason in reasons if reason.key not in shared), None)
