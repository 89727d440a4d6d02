"""Matches dealt from a pack that a test writes out."""

from games import Match
from games.kit.cards.pack import cards
from tests.support.chance import Scripted

NAMES = ("A", "B", "C", "D")


def dealt(game, players, *heaps, then="", **options):
    """A is eldest. The heaps are the hands from A's on, then the top of what is left.

    `then` is the top of the second deal's pack.
    """
    top = [card for heap in heaps for card in (cards(heap) if isinstance(heap, str) else heap)]
    packs = [top, cards(then)] if then else [top]
    return Match(game, players, options, chance=Scripted(numbers=[players - 1], packs=packs))


def finish_deal(match):
    """Everyone plays their first legal move until the deal is over. Returns the events."""
    number, events = match.state.deal.number, []
    while match.waiting and match.state.deal.number == number:
        events += match.play(match.waiting[0], match.legal(match.waiting[0])[0])
    return events
