"""Where the unseen cards may be, given every clue: as whole deals, or as odds."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from itertools import count
from math import fsum
from typing import NamedTuple

from games.cards.sept_familles.pack import SIZE, Card, cards_of, family_of
from games.cards.sept_familles.state import Hand, State, View
from games.core import Chance, Seat
from games.kit.cards.unseen import share_out
from games.robots.sampling import fractions

_ROUNDS = 8
_SWAPS = 4  # for each unseen card: enough for a deal to forget the one that it was made from


class _Part(NamedTuple):
    """So many unseen cards of a hand, or (seat None) of the pioche, all among `possible`."""

    seat: Seat | None
    size: int
    possible: frozenset[Card]


def imagine(view: View, chance: Chance) -> State:
    """Any deal that fits the clues."""
    seen, unseen, parts = _survey(view)
    return _assemble(view, seen, parts, _first_deal(seen, unseen, parts, chance))


def dealer(view: View, chance: Chance) -> Callable[[Chance], State]:
    """A source of deals that fit the clues, the likelier ones more often.

    Each is made from one first deal, by swapping cards with Metropolis's rule.
    """
    seen, unseen, parts = _survey(view)
    first = _first_deal(seen, unseen, parts, chance)
    rows = [row for part in parts for row in [_weights(view, part)] * part.size]

    def deal(own: Chance) -> State:
        cards, size = list(first), len(first)
        draws = iter(fractions(own, 3 * _SWAPS * size))
        for start, end, luck in zip(draws, draws, draws, strict=True):
            here, there = int(start * size), int(end * size)
            one, other = cards[here], cards[there]
            swapped = rows[here].get(other, 0) * rows[there].get(one, 0)
            if swapped > luck * rows[here][one] * rows[there][other]:
                cards[here], cards[there] = other, one
        whole = _has_whole_family(_hands(seen, parts, cards))
        return _assemble(view, seen, parts, first if whole else cards)

    return deal


def odds(view: View) -> dict[tuple[Card, Seat | None], float]:
    """How likely each seat is to hold each card.

    Weights are scaled in turn so that every part has its size and every card one place.
    """
    seen, unseen, parts = _survey(view)
    weights = [_weights(view, part) for part in parts]
    for _ in range(_ROUNDS):
        totals = dict.fromkeys(unseen, 0.0)
        for part, row in zip(parts, weights, strict=True):
            scale = part.size / fsum(row.values())
            for card in row:
                row[card] *= scale
                totals[card] += row[card]
        weights = [{card: row[card] / totals[card] for card in row} for row in weights]
    found: dict[tuple[Card, Seat | None], float] = defaultdict(float)
    found.update({(card, seat): 1 for seat, hand in enumerate(seen) for card in hand})
    for part, row in zip(parts, weights, strict=True):
        for card, weight in row.items():
            found[card, part.seat] += weight
    return found


def _weights(view: View, part: _Part) -> dict[Card, float]:
    """1 for each possible card, but less for one that only the hand's latest draws can be."""
    weights = dict.fromkeys(sorted(part.possible), 1.0)
    if (seat := part.seat) is not None:
        clues = view.table.clues[seat]
        for card in clues.lacked & part.possible:
            draws = max(1, _draws_since_lacking(view, seat, card))
            weights[card] = min(1, draws / (view.sizes[seat] - len(clues.holds)))
    return weights


def _draws_since_lacking(view: View, seat: Seat, card: Card) -> int:
    """As far back as the recent requests go."""
    draws = 0
    for request in reversed(view.table.recent):
        if request.card == card and seat in (request.asker, request.asked):
            break
        draws += request.asker == seat and request.answer == "pioche"
    return draws


def _first_deal(
    seen: list[frozenset[Card]], unseen: frozenset[Card], parts: list[_Part], chance: Chance
) -> list[Card]:
    """The unseen cards, part after part."""
    sizes, barred = [part.size for part in parts], [unseen - part.possible for part in parts]
    for attempt in count():
        dealt, _ = share_out(chance.derive(str(attempt)), sorted(unseen), sizes, barred)
        cards = [card for pile in dealt for card in pile]
        if not _has_whole_family(_hands(seen, parts, cards)):
            break
    return cards


def _hands(seen: list[frozenset[Card]], parts: list[_Part], cards: list[Card]) -> list[Hand]:
    hands, start = [list(hand) for hand in seen], 0
    for seat, size, _ in parts:
        if seat is not None:
            hands[seat] += cards[start : start + size]
        start += size
    return [tuple(sorted(hand)) for hand in hands]


def _has_whole_family(hands: Iterable[Hand]) -> bool:
    """It would have been laid down."""
    ends = (pair for hand in hands for pair in zip(hand, hand[SIZE - 1 :], strict=False))
    return any(family_of(first) == family_of(last) for first, last in ends)


def _assemble(
    view: View, seen: list[frozenset[Card]], parts: list[_Part], cards: list[Card]
) -> State:
    return State(view.table, tuple(_hands(seen, parts, cards)), tuple(cards[: view.pioche]))


def _survey(view: View) -> tuple[list[frozenset[Card]], frozenset[Card], list[_Part]]:
    """The cards known to be in each hand, the other cards, and the room that there is for them.

    The pioche's part comes first.
    """
    table = view.table
    seen = [frozenset(view.hand) if s == view.seat else c.holds for s, c in enumerate(table.clues)]
    in_play = (c for f, owner in enumerate(table.owners) if owner is None for c in cards_of(f))
    unseen = frozenset(in_play).difference(*seen)
    parts = [_Part(None, view.pioche, unseen)]
    for seat, clues in enumerate(table.clues):
        if seat != view.seat:
            possible, families = unseen - clues.lacks, sorted(clues.families)
            parts += (_Part(seat, 1, possible.intersection(cards_of(f))) for f in families)
            parts.append(_Part(seat, view.sizes[seat] - len(seen[seat]) - len(families), possible))
    return seen, unseen, [part for part in parts if part.size]
