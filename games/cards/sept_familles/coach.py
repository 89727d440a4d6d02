"""What the requests so far have shown, and what one more would give away."""

from collections import Counter
from collections.abc import Iterator

from games.cards.sept_familles.controls import parse
from games.cards.sept_familles.pack import SIZE, Card, card_name, family_name, family_of
from games.cards.sept_familles.state import State, View
from games.coaching import Coach, Counted, Decision, Scale
from games.core import Seat, Text, Who, Words


class SeptFamillesCoach(Coach[View]):
    def scale(self, decision: Decision[View]) -> Scale:
        return Counted(0.6, kind="estimate")

    def name(self, decision: Decision[View], move: str) -> Words:
        card, asked = parse(move)
        return Text("sept-familles.asking", card=card_name(card), whom=Who(asked))

    def merits(self, decision: Decision[View], move: str) -> Iterator[Text]:
        view, (card, asked) = decision.view, parse(move)
        if _cannot_hold(view, asked, card):
            return
        family, held = family_of(card), Counter(map(family_of, view.hand))
        whom, name, members = Who(asked), card_name(card), family_name(family)
        others = (seat for seat in range(len(view.sizes)) if seat not in (asked, view.seat))
        if view.seen_with(card) == asked:
            yield Text("sept-familles.why_seen", whom=whom, card=name)
        elif not view.pioche and all(_cannot_hold(view, seat, card) for seat in others):
            yield Text("sept-familles.why_deduced", whom=whom, card=name)
        if held[family] == SIZE - 1:
            yield Text("sept-familles.why_last", card=name, family=members)
        if family in view.table.clues[asked].families:
            yield Text("sept-familles.why_avowed", whom=whom, family=members)
        if held[family] == max(held.values()) > min(held.values()):
            yield Text("sept-familles.why_fullest", family=members, count=held[family])
        if view.is_avowed(family):
            yield Text("sept-familles.why_no_secret", family=members)
        elif held[family] < max(held.values()) and not view.table.any_family:
            fullest = max(held, key=held.__getitem__)
            if not view.is_avowed(fullest):
                yield Text("sept-familles.why_keeps_quiet", family=family_name(fullest))

    def faults(self, decision: Decision[View], move: str) -> Iterator[Text]:
        view, (card, asked) = decision.view, parse(move)
        if _cannot_hold(view, asked, card):
            yield Text("sept-familles.why_hopeless", whom=Who(asked), card=card_name(card))
        family = family_of(card)
        if not view.table.any_family and not view.is_avowed(family):
            yield Text("sept-familles.why_gives_away", family=family_name(family))

    def fortune(self, state: State, seat: Seat) -> float:
        """A hand is good if its cards are of the same few families."""
        held = Counter(map(family_of, state.hands[seat])).values()
        return sum(count**2 for count in held) + SIZE**2 * state.table.owners.count(seat)


def _cannot_hold(view: View, seat: Seat, card: Card) -> bool:
    elsewhere = view.seen_with(card) not in (None, seat)
    return elsewhere or not view.sizes[seat] or card in view.table.clues[seat].lacks
