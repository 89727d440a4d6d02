"""The card play of both piquets, where the last trick and the capot are worth most."""

from collections.abc import Iterator
from typing import Any

from games.coaching import Counted
from games.coaching.reasons.tricks.cardplay import TrickCoach
from games.core import Text
from games.kit.cards.pack import Card, short, without
from games.kit.tricks.annonces import count
from games.kit.tricks.game import TrickView
from games.robots.tricks.reading import Reading

SCALE = Counted(5, kind="estimate")
_LATE = 7  # cards in hand, from which a player thinks of the last trick


def merits(coach: TrickCoach[Any], view: TrickView[Any], move: str) -> Iterator[Text]:
    if move not in view.hand or (at := coach.reading(view)).are_alike(view.deal.playable):
        return
    winners = {(trick.winner or 0) % 2 for trick in view.deal.past}
    sure = [card for card in at.takers if not at.threats(card)]
    if winners == {1 - view.deal.turn % 2} and move in sure and at.is_cheapest(move, sure):
        yield Text("counting.why_saves_capot", card=short(move), points=count.CAPOT)
    last = count.Scale.of(view.state.options).trick(led=True, last=True)
    kept = without(view.hand, [move])
    if len(kept) == 1 and last > 1 and not at.above(kept[0]) and at.above(move):
        yield Text("counting.why_last_trick", card=short(kept[0]), points=last)
    if last > 1 and (entry := _way_back(at, move)):
        yield Text("counting.why_lose_early", card=short(move), kept=short(entry), points=last)


def _way_back(at: Reading, lead: Card) -> Card | None:
    """For a lead that can be beaten, late in the deal: a master of a suit that may come back."""
    if at.deal.trick or not at.threats(lead) or not 2 < len(at.hand) <= _LATE:
        return None
    opponents = at.opponents(at.others)
    masters = (card for card in at.hand if not at.above(card))
    return next((card for card in masters if at.may_hold(opponents, at.suit(card))), None)
