"""A secret partner: whoever holds the card that the taker has called.

Nothing more is stored, so each answer tells no more than the deal that it is given, or its view.
"""

from collections.abc import Iterable

from games.core import Seat
from games.kit.cards.pack import Card
from games.kit.tricks.deal import Deal, Trick


def played_by(tricks: Iterable[Trick], card: Card | None) -> Seat | None:
    for leader, cards, _ in tricks:
        if card in cards:
            return (leader + cards.index(card)) % len(cards)
    return None


def holder(deal: Deal, called: Card | None) -> Seat | None:
    """Who holds the card or has played it; None if that is not seen, or it is in no hand."""
    holding = (seat for seat, hand in enumerate(deal.hands) if called in hand)
    playing = (seat for seat, card in deal.plays if card == called)
    return next(holding, next(playing, played_by(deal.past, called)))


def camp(taker: Seat, partner: Seat | None) -> tuple[Seat, ...]:
    """The taker's side. One who has called their own card is alone."""
    return (taker,) if partner in (None, taker) else (taker, partner or 0)


def sides(deal: Deal, taker: Seat, called: Card | None) -> tuple[int, ...]:
    """By seat, 0 with the taker and 1 against. One whose side is not seen has a side of its own."""
    partner = holder(deal, called)
    is_open, attack = called is None or partner is not None, camp(taker, partner)
    return tuple(
        0 if seat in attack else 1 if is_open else 2 + seat for seat in range(deal.players)
    )
