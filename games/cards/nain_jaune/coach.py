"""What a run is sure to do for its player, and which cards it leaves behind."""

from collections.abc import Iterator
from itertools import pairwise

from games.cards.nain_jaune.runs import BELLES, Spell
from games.cards.nain_jaune.state import State, View
from games.cards.nain_jaune.wording import own_spell
from games.coaching import Coach, Counted, Decision, Scale
from games.core import Seat, Text, Words
from games.kit.cards.pack import (
    RISING,
    SUITS,
    Cards,
    Rank,
    rank_name,
    rank_of,
    short,
    shorts,
    without,
)

_A_RUN = 10  # jetons: roughly what it is worth to start one


class NainJauneCoach(Coach[View]):
    def scale(self, decision: Decision[View]) -> Scale:
        table = decision.view.table
        return Counted(table.unit * (10 if table.by_points else 4), "coaching.jeton")

    def name(self, decision: Decision[View], move: str) -> Words:
        return Text("nain-jaune.starting", card=short(own_spell(decision.view, move)[0]))

    def merits(self, decision: Decision[View], move: str) -> Iterator[Text]:
        view, spell = decision.view, own_spell(decision.view, move)
        left, wanted = without(view.hand, spell), Spell(decision.seat, spell).wanted
        if not left:
            yield Text("nain-jaune.why_out")
            return
        if prizes := tuple(card for card in spell if card in BELLES):
            won = _boxes(view, prizes)
            yield Text("nain-jaune.why_box", cards=tuple(map(short, prizes)), count=won)
        if not wanted:
            yield Text("nain-jaune.why_king", cards=shorts(spell))
        elif _nobody_holds(view, wanted):
            yield Text("nain-jaune.why_gap", rank=rank_name(wanted))
        if move == RISING[0]:
            yield Text("nain-jaune.why_ace")
        elif move == view.ranks[0]:
            yield Text("nain-jaune.why_lowest")
        if len(spell) > 1:
            yield Text("nain-jaune.why_long", count=len(spell), cards=shorts(spell))
        if ahead := [c for c in left if c in BELLES and _place(rank_of(c)) > _place(move)]:
            yield Text("nain-jaune.why_towards", card=short(ahead[0]))

    def faults(self, decision: Decision[View], move: str) -> Iterator[Text]:
        view = decision.view
        below = tuple(card for card in view.hand if _place(rank_of(card)) < _place(move))
        wanted = Spell(decision.seat, own_spell(view, move)).wanted
        if not wanted or _nobody_holds(view, wanted):
            return  # the lead stays, so whatever is skipped can start the next run
        if prize := next((card for card in reversed(BELLES) if card in below), None):
            yield Text(
                "nain-jaune.why_skips_prize", card=short(prize), count=_boxes(view, (prize,))
            )
        if below:
            yield Text("nain-jaune.why_skips", card=short(below[0]))

    def fortune(self, state: State, seat: Seat) -> float:
        """The boxes within reach, and the kings, less the runs that it takes to play the hand."""
        view = self.game.view(state, seat)
        counts = [sum(rank_of(card) == rank for card in view.hand) for rank in RISING]
        runs = sum(max(0, count - below) for below, count in pairwise([0, *counts]))
        return _boxes(view, view.hand) + _A_RUN * state.table.unit * (counts[-1] - runs)


def _place(rank: Rank) -> int:
    return RISING.index(rank)


def _boxes(view: View, cards: Cards) -> int:
    return sum(box for card, box in zip(BELLES, view.table.boxes, strict=True) if card in cards)


def _nobody_holds(view: View, rank: Rank) -> bool:
    table = view.table
    unseen = {rank + suit for suit in SUITS}.difference(card for _, card in table.played)
    return all(unseen <= lacks for seat, lacks in enumerate(table.lacks) if seat != view.seat)
