"""What a card does to the others, and what it leaves in hand."""

from collections import Counter
from collections.abc import Iterator

from games.cards.huit_americain.state import DRAW, PENALTY, WILD, State, View
from games.cards.huit_americain.turns import spoken
from games.coaching import Coach, Counted, Decision, Scale
from games.core import Seat, Text, Who, Words
from games.kit.cards.pack import JOKER, Card, Suit, rank_of, suit_label, suit_of, without
from games.kit.cards.shedding import PASS

_NEARLY_OUT = 2  # cards
_DEAR = 20  # points


class HuitCoach(Coach[View]):
    def scale(self, decision: Decision[View]) -> Scale:
        return Counted(12)

    def name(self, decision: Decision[View], move: str) -> Words:
        plain = move in PENALTY
        return spoken(move) if plain else super().name(decision, move)

    def merits(self, decision: Decision[View], move: str) -> Iterator[Text]:
        view = decision.view
        if move in (DRAW, PASS):
            if view.playable and all(map(_is_wild, view.playable)):
                yield Text("huit-americain.why_saves", card=spoken(view.playable[0]))
            return
        card, _, named = move.partition(" ")
        if len(view.hand) == 1:
            yield Text("huit-americain.why_out")
            return
        yield from _for_its_power(view, card)
        yield from _for_the_hand(view, card, named)

    def faults(self, decision: Decision[View], move: str) -> Iterator[Text]:
        view = decision.view
        if move in (DRAW, PASS):
            if view.playable:
                yield Text("huit-americain.why_could_play", card=spoken(view.playable[0]))
            return
        card, _, named = move.partition(" ")
        rest = without(view.hand, [card])
        if named and _suits(view, card) and not _suits(view, card)[named]:
            yield Text("huit-americain.why_void", suit=suit_label(named))
        nearest, dearest = _nearest_out(view), max(view.playable, key=PENALTY.__getitem__)
        if view.sizes[nearest] <= _NEARLY_OUT:
            if PENALTY[dearest] >= _DEAR > PENALTY[card] and dearest in rest:
                facts = {"card": spoken(dearest), "who": Who(nearest)}
                yield Text("huit-americain.why_caught", points=PENALTY[dearest], **facts)
        elif _is_wild(card) and not all(map(_is_wild, view.playable)):
            yield Text("huit-americain.why_wasted", card=spoken(card))

    def fortune(self, state: State, seat: Seat) -> float:
        """The lead in points, where a card in hand counts against it, and an attack for it."""
        table = state.table

        def burden(each: Seat) -> float:
            hand = () if table.over else state.hands[each]
            helps = (2 * _is_wild(c) + table.power(c).draws + table.power(c).owed / 2 for c in hand)
            return table.totals[each] + 6 * len(hand) - 3 * sum(helps)

        burdens = [burden(each) for each in range(len(state.hands))]
        return sum(burdens) / len(burdens) - burdens[seat]


def _for_its_power(view: View, card: Card) -> Iterator[Text]:
    table, power = view.table, view.table.power(card)
    following, rest = table.after(table.turn), without(view.hand, [card])
    if table.debt:
        key = "why_passes_on" if power.owed else "why_cancels"
        yield Text(f"huit-americain.{key}", who=Who(following), count=table.debt + power.owed)
        return
    if power.steps % len(view.sizes) == 0:
        suit, rank = (table.suit, table.rank) if card == JOKER else (suit_of(card), rank_of(card))
        follows = [each for each in rest if suit_of(each) == suit or rank_of(each) == rank]
        if follows := follows or list(filter(_is_wild, rest)):
            yield Text("huit-americain.why_again", card=spoken(follows[0]))
    held = view.sizes[following]
    if held <= _NEARLY_OUT and (power.steps > 1 or power.owed or power.reverses):
        yield Text("huit-americain.why_holds_up", who=Who(following), count=held)
    if count := power.draws or power.owed:
        facts = {"count": count, "sure": not power.owed}
        yield Text("huit-americain.why_loads", who=Who(following), **facts)


def _for_the_hand(view: View, card: Card, named: Suit) -> Iterator[Text]:
    playable, nearest, suits = view.playable, _nearest_out(view), _suits(view, card)
    dearest = PENALTY[card] == max(PENALTY[each] for each in playable)
    if dearest and view.sizes[nearest] <= _NEARLY_OUT and PENALTY[card] >= 10:
        facts = {"count": view.sizes[nearest], "points": PENALTY[card]}
        yield Text("huit-americain.why_in_time", who=Who(nearest), **facts)
    suit = named or suit_of(card)
    if suits[suit] and suits[suit] == max(suits.values()):
        yield Text("huit-americain.why_longest", suit=suit_label(suit), count=suits[suit])
    plain = [each for each in playable if not _is_wild(each)]
    if card in plain and (wild := next(filter(_is_wild, playable), None)):
        yield Text("huit-americain.why_keeps", card=spoken(wild))
    if len(playable) == 1:
        yield Text("huit-americain.why_sole", drawn=bool(view.drawn))
    elif card in plain and PENALTY[card] > min(PENALTY[each] for each in plain) and dearest:
        yield Text("huit-americain.why_dearest", points=PENALTY[card])


def _is_wild(card: Card) -> bool:
    return rank_of(card) in WILD


def _suits(view: View, played: Card) -> Counter[Suit]:
    return Counter(suit_of(card) for card in without(view.hand, [played]) if not _is_wild(card))


def _nearest_out(view: View) -> Seat:
    return min((s for s in range(len(view.sizes)) if s != view.seat), key=view.sizes.__getitem__)
