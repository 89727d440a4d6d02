"""A rami robot. It takes a discard that it can table, and goes out as soon as it can.

Level 1 throws a loose card at random and never buys back. Level 2 keeps the cards that most draws
would help. Level 3 remembers which cards are gone and which were taken, and plays its best few
choices out in imagined deals. It holds its melds back until the end of the deal is near, so that
nobody else can add to them.
"""

from collections import Counter
from functools import cache
from itertools import combinations
from typing import Any

from games.cards.rami.controls import in_reach, offered
from games.cards.rami.form import Form
from games.cards.rami.lays import BUY_BACK, DISCARD, DRAW, RETIRE, TAKE, Lay, Layout, laid, spell
from games.cards.rami.melds import Meld, melds_in
from games.cards.rami.offers import best_packing, joker_addition, sweep, swept
from games.cards.rami.packing import Packer, shedding
from games.cards.rami.playout import ROUNDS, Playout, promise
from games.cards.rami.state import Deal, State, View, imagine
from games.core import Chance
from games.kit.cards.pack import JOKER, Card, Cards, without
from games.robots import Effort, Robot, Unit, Values, unweighed
from games.robots.sampling import Worlds, beyond_doubt, worlds

_CANDIDATES = 3
PLAYED_TURNS = 48_000  # at most, in imagination, for one move


class RamiRobot(Robot[View]):
    def weigh(self, view: View, effort: Effort, chance: Chance) -> Values[Any]:
        state, level = view.state, effort.level
        if not view.is_moving:
            return unweighed(BUY_BACK if level > 1 else RETIRE)
        if state.must_draw:
            if state.bar_to_taking:
                return unweighed(DRAW)
            return (
                _table_or_draw(state) if state.form.modern else _take_or_draw(view, effort, chance)
            )
        loose, _ = packed(state.layout, state.form)
        no_jokers = [card for card in state.discardable if card != JOKER]
        spare = [card for card in no_jokers if card in loose]
        holds_back = level == 3 and spare and _can_wait(state, loose)
        if state.phase != "first" and not holds_back and (lay := _next_lay(state, level)):
            return unweighed(spell([lay]))
        if level == 3 and spare:
            return _tried_discards(view, spare, effort, chance).named(_discarding)
        spare = spare or no_jokers or [JOKER]
        if level == 1:
            return unweighed(_discarding(chance.pick("discard", spare)))
        unseen = _unseen(state)
        scores = {card: _throwing(state, loose, card, unseen) for card in spare}
        return Values(scores, Unit.RANK, name=_discarding)


def _discarding(card: Card) -> str:
    return f"{DISCARD} {card}"


def _take_or_draw(view: View, effort: Effort, chance: Chance) -> Values[str]:
    """Where the discard may be kept in hand. Level 3 may want one that it cannot table yet."""
    state, form = view.state, view.state.form
    (layout, _), card = in_reach(state), state.discards[-1]
    if card == JOKER:
        return unweighed(TAKE)
    scores = {TAKE: -_left(layout, form), DRAW: -_left(state.layout, form)}
    if effort.level == 3 and scores[TAKE] < scores[DRAW]:
        playout, (loose, _) = _playout(state), packed(state.layout, form)
        naturals = [other for other in loose if other != JOKER]
        if playout.favourites([card, *naturals], extra=(card,))[0] != card:
            return beyond_doubt(
                (DRAW, TAKE),
                _deals(view, effort, chance),
                lambda deal, move: playout.after_taking(deal, move == TAKE),
                Unit.ESTIMATE,
                effort.priced,
            )
    return Values(scores, Unit.RANK)


def _table_or_draw(state: State) -> Values[Lay | None]:
    """Where the discard may be taken only to be tabled at once. None is the draw."""
    form, (layout, _) = state.form, in_reach(state)
    scores: dict[Lay | None, float] = {
        lay: -_left(laid(layout, lay, form), form) for lay in offered(state)
    }
    if not scores:
        return Values({None: 0}, Unit.NONE, name=_taking)
    # A joker spent only to table the discard leaves the hand no better off.
    if layout.opened:
        scores[None] = -_left(state.layout, form)
    return Values(scores, Unit.RANK, name=_taking)


def _taking(lay: Lay | None) -> str:
    return DRAW if lay is None else spell([lay], taking=True)


def _left(layout: Layout, form: Form) -> int:
    """How far a hand is from going out once all is tabled. A joker is a help, not a burden."""
    hand = swept(layout, form).hand
    return 2 * len(hand) - 3 * hand.count(JOKER) if len(hand) > 1 else len(hand) - 100


def _next_lay(state: State, level: int) -> Lay | None:
    layout = state.layout
    if not layout.opened:
        return next(iter(offered(state)), None)
    if len(layout.hand) == 1:
        return None
    if lays := sweep(layout, state.form):
        return lays[0]
    return joker_addition(layout, state.form) if level > 1 and is_ending(state) else None


def is_ending(state: State) -> bool:
    others = (len(state.deal.hands[seat]) for seat in state.active if seat != state.deal.turn)
    return min(others) <= 2 or len(state.deal.stock) < len(state.active)


def _can_wait(state: State, loose: Cards) -> bool:
    return state.layout.opened and len(loose) > 1 and not is_ending(state)


def packed(layout: Layout, form: Form) -> tuple[Cards, tuple[Meld, ...]]:
    """The cards that would be left once all is tabled, and the melds that they could join."""
    if layout.opened:
        after = swept(layout, form)
        return after.hand, after.melds
    packer = Packer(layout.hand, form, lambda meld: shedding(meld, form))
    melds = best_packing(packer, layout.hand).melds
    return without(layout.hand, (card for meld in melds for card in meld.cards)), melds


def _tried_discards(view: View, spare: list[Card], effort: Effort, chance: Chance) -> Values[Card]:
    playout = _playout(view.state)
    # A play-out knows the loose cards alone, so throwing any other cannot be priced.
    priced = effort.to_price(spare, _discarding)
    candidates = list(dict.fromkeys([*playout.favourites(spare)[:_CANDIDATES], *priced]))
    if len(candidates) == 1:
        return unweighed(candidates[0])
    deals = _deals(view, effort, chance)
    return beyond_doubt(candidates, deals, playout.after_throwing, Unit.ESTIMATE, priced)


def _playout(state: State) -> Playout:
    return Playout(state, *packed(state.layout, state.form), tuple(never_seen(state)))


def never_seen(state: State) -> Counter[Card]:
    """The cards that the mover has seen nowhere, not even thrown or taken by another."""
    rivals = (seat for seat in state.active if seat != state.deal.turn)
    taken = (card for seat in rivals for card in state.deal.known[seat])
    return _unseen(state) - Counter((*state.discards, *taken))


def _deals(view: View, effort: Effort, chance: Chance) -> Worlds[Deal]:
    state = view.state
    budget = PLAYED_TURNS // (_CANDIDATES * ROUNDS * len(state.active) * (1 + state.form.modern))
    return worlds(lambda own: imagine(view, own).deal, budget, effort, chance)


def _unseen(state: State) -> Counter[Card]:
    """The cards that are neither in the mover's hand nor in a meld."""
    seen = [*state.layout.hand, *(card for meld in state.layout.melds for card in meld.cards)]
    return Counter(state.form.pack) - Counter(seen)


def _throwing(state: State, loose: Cards, card: Card, unseen: Counter[Card]) -> float:
    """How good it is to throw this card away."""
    form = state.form
    kept = without(loose, [card]) if card in loose else loose
    outs = {out for pair in combinations(kept, 2) for out in completing(pair, form)}
    live = sum(unseen[out] for out in outs) / (1 + form.modern)
    return promise(live, form.penalty(card), opened=state.layout.opened)


@cache
def completing(pair: Cards, form: Form) -> Cards:
    """The cards that would make a meld of these two."""
    return tuple(card for meld in melds_in((*pair, JOKER), form) for card in meld.jokers_cards)
