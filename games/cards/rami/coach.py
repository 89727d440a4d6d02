"""A move that leaves more cards to get rid of is judged by that count. Between discards that
leave as many, the robot's play-outs decide.
"""

from collections.abc import Iterator
from itertools import combinations

from games.cards.rami.burden import after_laying, burden, goes_out, less, loose_count, must_lay
from games.cards.rami.controls import in_reach
from games.cards.rami.form import UNOPENED
from games.cards.rami.lays import (
    BUY_BACK,
    DISCARD,
    DRAW,
    TAKE,
    UNDO,
    Layout,
    Swap,
    parse,
    swaps_for,
)
from games.cards.rami.offers import single_lays
from games.cards.rami.robot import completing, is_ending, never_seen, packed
from games.cards.rami.state import State, View
from games.coaching import Coach, Counted, Decision, Scale
from games.core import Chance, Seat, Text, Who, Words
from games.kit.cards.pack import JOKER, Card, Cards, short, shorts, without
from games.robots import Effort, Unit, Values

_MOST_LISTED = 6
_A_DRAW = 0.5  # what wasting one counts for, in cards: the least of mistakes


class _CardsLeft(Scale):
    def compare(self, better: Words, worse: Words, high: float, low: float) -> Text | None:
        count = round(high - low)
        return Text("rami.why_fewer", better=better, worse=worse, count=count) if count else None


class RamiCoach(Coach[View]):
    def weigh(self, view: View, effort: Effort, chance: Chance) -> Values[str]:
        values = super().weigh(view, effort, chance)
        # A lay is judged at the discard, since it can be undone until then.
        judged = [move for move in effort.priced if view.state.must_draw or DISCARD in move]
        if not (view.is_moving and judged):
            return values
        moves = (values.move, *sorted(effort.priced))
        left: dict[str, float] = {m: n for m in moves if (n := burden(view.state, m)) is not None}
        if TAKE in judged and values.move == DRAW and _is_idle(view.state):
            left[TAKE] = left[DRAW] + _A_DRAW
        if all(left[move] <= left[values.move] for move in judged):
            return values
        return Values({move: -count for move, count in left.items()}, Unit.POINTS)

    def scale(self, decision: Decision[View]) -> Scale:
        counted = decision.values.unit is Unit.POINTS
        return _CardsLeft(_A_DRAW) if counted else Counted(8, kind="estimate")

    def merits(self, decision: Decision[View], move: str) -> Iterator[Text]:
        state = decision.view.state
        if move == BUY_BACK:
            yield Text("rami.why_buy_back", total=state.rachat_total, pot=state.cagnotte)
        elif not decision.view.is_moving or move == UNDO:
            return
        elif move == DRAW:
            if not state.bar_to_taking and not _gain_by_taking(state):
                (layout, _), card = in_reach(state), state.discards[-1]
                useless = not any(card in lay.cards for lay in single_lays(layout, state.form))
                yield Text("rami.why_draw", card=short(card), useless=useless)
        elif move == TAKE:
            yield from _for_taking(state)
        elif move.startswith(DISCARD):
            yield from _for_discarding(state, move.split()[1])
        else:
            yield from _for_laying(state, move)

    def faults(self, decision: Decision[View], move: str) -> Iterator[Text]:
        if move == TAKE and _is_idle(decision.view.state):
            yield Text("rami.why_idle_take", card=short(decision.view.state.discards[-1]))
        if not move.startswith(DISCARD):
            return
        state, card = decision.view.state, move.split()[1]
        layout, form = state.layout, state.form
        kept, (loose, _) = less(layout, card), packed(layout, form)
        if kept.hand and state.phase != "first" and goes_out(layout, form):
            yield Text("rami.why_missed_rami")
        elif card == JOKER and kept.hand:
            yield Text("rami.why_joker_thrown")
        elif loose_count(kept, form) >= loose_count(layout, form) and kept.hand:
            yield Text("rami.why_had_a_place", card=short(card))
        elif layout.opened and must_lay(state) and (unlaid := without(layout.hand, loose)):
            yield Text("rami.why_unlaid", points=_penalty(state, unlaid))
        following = state.after(decision.seat)
        for pair in combinations(state.deal.known[following], 2):
            if JOKER not in pair and card in completing(pair, form):
                yield Text("rami.why_feeds", who=Who(following), cards=shorts(pair))

    def fortune(self, state: State, seat: Seat) -> float:
        """How near to going out the hand is, against the others'."""
        loose = {
            each: loose_count(Layout(state.deal.hands[each], (), opened=False), state.form)
            for each in state.active
        }
        return sum(loose.values()) / len(loose) - loose[seat] if seat in loose else 0


def _gain_by_taking(state: State) -> bool:
    held, _ = in_reach(state)
    return loose_count(held, state.form) <= loose_count(state.layout, state.form)


def _is_idle(state: State) -> bool:
    """Whether the discard serves no meld, now or with one more card, and saves no points."""
    if _gain_by_taking(state) or next(_for_taking(state), None):
        return False
    (loose, _), penalty = packed(state.layout, state.form), state.form.penalty
    cheaper = any(penalty(state.discards[-1]) < penalty(card) for card in loose)
    return not (cheaper and is_ending(state))


def _for_taking(state: State) -> Iterator[Text]:
    (layout, _), card, form = in_reach(state), state.discards[-1], state.form
    loose, melds = packed(layout, form)
    if goes_out(layout, form):
        yield Text("rami.why_goes_out")
    if card == JOKER:
        yield Text("rami.why_take_joker")
    elif _gain_by_taking(state):
        for number, meld in enumerate(layout.melds, 1):
            if card in swaps_for(meld, form):
                yield Text("rami.why_take_swap", card=short(card), at=number)
        for number, meld in enumerate(melds, 1):
            if card in meld.cards:
                tabled = number * (number <= len(layout.melds))
                yield Text("rami.why_take", card=short(card), meld=shorts(meld.cards), at=tabled)
    elif card in loose and (outs := _live(state, _outs_with(state, card, loose))):
        yield Text("rami.why_take_pair", card=short(card), outs=shorts(outs))


def _for_laying(state: State, move: str) -> Iterator[Text]:
    (before, _), after = in_reach(state), after_laying(state, move)
    if goes_out(after, state.form):
        yield Text("rami.why_goes_out")
    if not before.opened:
        yield Text("rami.why_open", points=UNOPENED)
    elif isinstance(lay := parse(move, state.form)[0], Swap):
        yield Text("rami.why_swap", card=short(lay.card))
    else:
        points = _penalty(state, before.hand) - _penalty(state, after.hand)
        if is_ending(state):
            yield Text("rami.why_lay_now", points=points)
        yield Text("rami.why_lay", points=points)


def _for_discarding(state: State, card: Card) -> Iterator[Text]:
    layout, form = state.layout, state.form
    if layout.hand == (card,):
        yield Text("rami.why_goes_out")
        return
    loose, _ = packed(layout, form)
    if card == JOKER or card not in loose:
        return
    can_lay = layout.opened and state.phase != "first" and len(loose) < len(layout.hand)
    for why in _for_a_loose_card(state, card, loose):
        yield Text("rami.why_hold_back", why=why) if can_lay and not must_lay(state) else why


def _for_a_loose_card(state: State, card: Card, loose: Cards) -> Iterator[Text]:
    own, name = _outs_with(state, card, loose), short(card)
    pairs = combinations(without(loose, [card]), 2)
    kept = _live(state, tuple(out for pair in pairs for out in _completing(state, pair)))
    points = state.form.penalty(card) * state.layout.opened
    if not own and JOKER not in loose:
        yield Text("rami.why_alone", card=name, points=points)
    elif own and not _live(state, own):
        yield Text("rami.why_dead", card=name, outs=shorts(own))
    elif kept:
        listed = shorts(kept) if len(kept) <= _MOST_LISTED else ""
        yield Text("rami.why_keeps", card=name, count=len(kept), outs=listed, listed=bool(listed))
    elif points and points == max(map(state.form.penalty, set(loose) - {JOKER})):
        yield Text("rami.why_costliest", card=name, points=points)


def _outs_with(state: State, card: Card, loose: Cards) -> Cards:
    """The cards that would make a meld with this one and another loose one."""
    others = without(loose, [card])
    outs = {out for other in others for out in _completing(state, (card, other))}
    return state.form.sorted(tuple(outs))


def _completing(state: State, pair: Cards) -> Cards:
    return () if JOKER in pair else completing(pair, state.form)


def _live(state: State, cards: Cards) -> Cards:
    """Those of which a copy has not been seen."""
    unseen = never_seen(state)
    return state.form.sorted(tuple(card for card in set(cards) if card in unseen))


def _penalty(state: State, cards: Cards) -> int:
    return sum(map(state.form.penalty, cards))
