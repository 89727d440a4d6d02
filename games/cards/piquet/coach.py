"""A piquet discard is told by the combinations that it keeps, breaks or draws to."""

from collections.abc import Iterator

from games.cards.piquet.state import State, View, informed
from games.coaching import Decision, Scale, percent
from games.coaching.reasons.tricks import counting
from games.coaching.reasons.tricks.discards import ExchangeCoach, odds_of_any
from games.core import Seat, Text
from games.kit.cards.pack import Cards, rank_of, shorts, without
from games.kit.tricks.annonces.holdings import CATEGORIES, Holding, holdings
from games.robots.tricks import annonces
from games.robots.tricks.reading import Reading
from games.robots.tricks.thumb import Aims

BIG = 14  # points, from which a holding is a quatorze or a quinte


class PiquetCoach(ExchangeCoach[State]):
    def aims(self, state: State) -> Aims:
        return annonces.aims(state)

    def banked(self, state: State, seat: Seat) -> float:
        """The aims count the declarations, unless those have ended the game."""
        return super().banked(state, seat) if state.ended else 0

    def scale(self, decision: Decision[View]) -> Scale:
        return counting.SCALE

    def merits(self, decision: Decision[View], move: str) -> Iterator[Text]:
        yield from counting.merits(self, decision.view, move)
        yield from super().merits(decision, move)

    def reading(self, view: View) -> Reading:
        return super().reading(informed(view))

    def discard_merits(self, view: View, thrown: Cards) -> Iterator[Text]:
        kept, unseen = without(view.hand, thrown), self.unseen(view)
        held, big = _held(kept), _big(kept)
        outs = tuple(card for card in unseen if _big((*kept, card)) > big)
        names = tuple(each.name() for each in held)
        if outs:
            odds = percent(odds_of_any(len(outs), len(unseen), len(thrown)))
            facts = {"cards": shorts(outs), "count": len(outs), "odds": odds}
            yield Text("piquet.why_draws", holdings=names, **facts)
        if held:
            yield Text("piquet.why_keeps", holdings=names, count=len(thrown))

    def discard_faults(self, view: View, thrown: Cards) -> Iterator[Text]:
        left = _held(without(view.hand, thrown))
        broken = (
            held
            for held in _held(view.hand)
            if held.size > 3 and not any(_is_as_good(other, held) for other in left)
        )
        if worst := max(broken, key=lambda held: held.points, default=None):
            yield Text("piquet.why_breaks", holding=worst.name(), points=worst.points)
        if aces := [card for card in thrown if rank_of(card) == "A"]:
            yield Text("piquet.why_throws_ace", cards=shorts(aces))
        if len(thrown) < (most := view.state.limits[-1]):
            yield Text("piquet.why_too_few", count=len(thrown), most=most)


def _held(hand: Cards) -> list[Holding]:
    return [held for category in CATEGORIES for held in holdings(hand, category)]


def _big(hand: Cards) -> int:
    return sum(held.points >= BIG for held in _held(hand))


def _is_as_good(one: Holding, other: Holding) -> bool:
    return one.category == other.category and one.size >= other.size
