"""What the count of a suit proves, and what the pile would cost."""

from collections import Counter
from collections.abc import Iterator

from games.cards.menteur.state import ACCEPT, CALL, State, View
from games.coaching import Coach, Counted, Decision, Scale
from games.core import Seat, Text, Who
from games.kit.cards.pack import SUITS, Suit, of_suit, suit_label, suit_of

_SMALL = 4  # cards in a pile


class MenteurCoach(Coach[View]):
    def scale(self, decision: Decision[View]) -> Scale:
        return Counted(3, "menteur.card", kind="estimate")

    def merits(self, decision: Decision[View], move: str) -> Iterator[Text]:
        view = decision.view
        if move == CALL:
            yield from _for_calling(view)
        elif move == ACCEPT:
            yield Text("menteur.why_accept", count=len(view.pile))
        else:
            yield from _for_laying(view, *view.suits_of(move))

    def faults(self, decision: Decision[View], move: str) -> Iterator[Text]:
        view, pile = decision.view, len(decision.view.pile)
        if move == CALL:
            if _elsewhere(view) >= _claimed(view):
                facts = {"count": pile, "suit": suit_label(view.table.suit)}
                yield Text("menteur.why_rash_call", unseen=_elsewhere(view), **facts)
        elif move != ACCEPT:
            laid, claim = view.suits_of(move)
            if laid != claim and len(view.hand) == 1:
                yield Text("menteur.why_last_is_false", count=pile + 1)
            elif laid != claim and pile >= _SMALL:
                yield Text("menteur.why_risky_bluff", count=pile + 1)
            elif laid == claim and len(view.hand) == 2 and len(view.lowest) == 2:
                yield Text("menteur.why_spends_truth", suit=suit_label(claim))

    def fortune(self, state: State, seat: Seat) -> float:
        """A hand is good if it is short, and much of it is of one suit."""
        hand = state.hands[seat]
        return max(Counter(map(suit_of, hand)).values(), default=0) - len(hand)


def _for_calling(view: View) -> Iterator[Text]:
    table, pile = view.table, len(view.pile)
    layer, suit = table.layers[-1], suit_label(table.suit)
    unseen, lacking = _elsewhere(view), table.suit not in view.lowest
    if not unseen:
        yield Text("menteur.why_sure_lie", who=Who(layer), suit=suit)
    if len(view.hand) == 1 and lacking and view.lays != [ACCEPT]:
        yield Text("menteur.why_nothing_to_lose")
    if 0 < unseen < _claimed(view):
        yield Text("menteur.why_too_many", claimed=_claimed(view), unseen=unseen, suit=suit)
    if view.sizes[layer] == 1:
        yield Text("menteur.why_stop_them", who=Who(layer))
    if table.lies[layer] > max(1, table.truths[layer]):
        turned = table.lies[layer] + table.truths[layer]
        yield Text("menteur.why_known_liar", who=Who(layer), lies=table.lies[layer], turned=turned)
    if lacking and view.lays != [ACCEPT]:
        yield Text("menteur.why_else_lie", suit=suit)
    if pile <= _SMALL:
        yield Text("menteur.why_cheap_call", count=pile)


def _for_laying(view: View, laid: Suit, claim: Suit) -> Iterator[Text]:
    held, suit, pile = Counter(map(suit_of, view.hand)), suit_label(claim), len(view.pile) + 1
    opening = not view.table.layers
    if len(view.hand) == 1:
        if laid == claim:
            yield Text("menteur.why_wins")
        return
    if laid != claim and len(view.hand) == 2 and held[claim]:
        yield Text("menteur.why_true_last", suit=suit)
    allowed = view.table.claimable if view.table.needs_claim else SUITS
    if opening and held[claim] == max(held[each] for each in allowed) > 1:
        yield Text("menteur.why_longest", suit=suit, count=held[claim])
    if laid == claim:
        if not (opening and view.table.opens_face_up):
            yield Text("menteur.why_true", count=pile)
    elif held[claim] and pile <= _SMALL:
        yield Text("menteur.why_early_bluff", count=pile, suit=suit)
    elif held[claim]:
        yield Text("menteur.why_saves", suit=suit)
    elif not opening:
        shortest = held[laid] == min(held.values()) < max(held.values())
        yield Text("menteur.why_must_lie", suit=suit, shortest=shortest)


def _elsewhere(view: View) -> int:
    """How many cards of the pile's suit the seat cannot see."""
    seen = of_suit((*view.hand, *view.pile), view.table.suit)
    return view.table.size // len(SUITS) - len(seen)


def _claimed(view: View) -> int:
    """How many cards the others have laid face down."""
    return sum(seat != view.seat for seat in view.table.layers[view.table.opens_face_up :])
