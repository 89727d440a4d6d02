"""Robots that differ by what they remember, and by what they make of it.

Level 1 recalls the last few requests. Level 2 forgets nothing. Level 3 counts cards: it
favours the family that it is likeliest to finish, and keeps quiet about the others. It then plays
its best few requests out in imagined deals.
"""

from itertools import product
from math import prod
from typing import TypeAlias

from games.cards.sept_familles.guess import dealer, odds
from games.cards.sept_familles.pack import Card, family_of
from games.cards.sept_familles.playout import Playout
from games.cards.sept_familles.state import View, request_move
from games.core import Chance, Seat
from games.robots import Effort, Robot, Unit, Values
from games.robots.sampling import beyond_doubt, worlds

SHORT_MEMORY = 4
_CANDIDATES = 3
CARDS_PLAYED = 90_000  # cards in play, times players, over all the play-outs of a move
_MOST_WORLDS = 1000
_SURE = 10  # the merit of a request that cannot fail and gives nothing away

Merits: TypeAlias = dict[tuple[Card, Seat], float]


class SeptFamillesRobot(Robot[View]):
    def weigh(self, view: View, effort: Effort, chance: Chance) -> Values[tuple[Card, Seat]]:
        if effort.level == 3:
            values = _played_out(view, effort, chance)
        else:
            merit, targets = (_recalled if effort.level == 1 else _remembered), view.targets
            merits = {
                (card, seat): merit(view, card, seat) for card in view.wanted for seat in targets
            }
            values = Values(merits, Unit.RANK).ties_drawn(chance, "request")
        return values.named(lambda request: request_move(*request))


def _recalled(view: View, card: Card, seat: Seat) -> float:
    if family_of(card) not in view.families:
        return -2  # with so short a memory, it would take cards back and forth for ever
    interest = 0.0
    for request in reversed(view.table.recent[-SHORT_MEMORY:]):
        if request.card == card and request.granted:
            return 2 if request.asker == seat else -1
        if request.card == card and seat in (request.asker, request.asked):
            return -1
        if family_of(request.card) == family_of(card):
            interest = max(interest, 1 if request.asker == seat else 0.5)
    return interest


def _remembered(view: View, card: Card, seat: Seat) -> float:
    holder = view.seen_with(card)
    if holder is not None:
        return 2 if holder == seat else -1
    clues = view.table.clues[seat]
    if card in clues.lacks:
        return -1
    family = family_of(card)
    held = sum(family_of(other) == family for other in view.hand)
    return 0.5 * (family in clues.families) - 0.9 * (card in clues.lacked) + 0.12 * held


def _played_out(view: View, effort: Effort, chance: Chance) -> Values[tuple[Card, Seat]]:
    merits = _counted(view)
    ranked = sorted(chance.shuffled("order", list(merits)), key=lambda one: -merits[one])
    best_of: dict[int, tuple[Card, Seat]] = {}
    for card, seat in ranked:
        best_of.setdefault(family_of(card), (card, seat))
    candidates = list(best_of.values())[:_CANDIDATES]
    priced = effort.to_price(ranked, lambda request: request_move(*request))
    if not priced and (len(candidates) == 1 or merits[ranked[0]] >= _SURE):
        return Values({request: merits[request] for request in ranked}, Unit.RANK)
    cost = len(candidates) * len(view.sizes) * (sum(view.sizes) + view.pioche)
    imagined = worlds(dealer(view, chance), min(_MOST_WORLDS, CARDS_PLAYED // cost), effort, chance)
    candidates += (request for request in priced if request not in candidates)
    return beyond_doubt(candidates, imagined, Playout(view.table).families_won, Unit.POINTS, priced)


def _counted(view: View) -> Merits:
    found, wanted, targets = odds(view), view.wanted, view.targets
    merits = {}
    for family in view.askable:
        missing = [card for card in wanted if family_of(card) == family]
        finish = prod(max(found[card, seat] for seat in targets) for card in missing)
        # A request gives away that one holds the family, unless the table knows already, or
        # anyone may ask for it.
        avowed = view.is_avowed(family) or view.table.any_family
        for card, seat in product(missing, targets):
            likely = found[card, seat]
            worth = (finish + likely / 1000) * (4 if avowed else 1) if likely else 0
            merits[card, seat] = worth + _SURE * (avowed and likely > 0.99)
    return merits
