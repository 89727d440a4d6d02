"""A rami robot. It takes a discard that it can table, and goes out as soon as it can.

Level 1 throws a loose card at random and never buys back. Level 2 keeps the cards that most draws
would help. Level 3 remembers which cards are gone and which were taken, and plays its best few
choices out in imagined deals. It holds its melds back until the end of the deal is near, so that
nobody else can add to them.
"""

from collections import Counter
from functools import cache
from itertools import combinations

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
from games.robots.sampling import best_beyond_doubt, worlds

_CANDIDATES = 3
_PLAYED_TURNS = 48_000  # at most, in imagination, for one move


def choose(view: View, level: int, chance: Chance) -> str:
    state = view.state
    if not view.is_moving:
        return BUY_BACK if level > 1 else RETIRE
    if state.must_draw:
        return _take(state) or (TAKE if level == 3 and _is_worth_keeping(view, chance) else DRAW)
    loose, _ = _packed(state.layout, state.form)
    no_jokers = [card for card in state.discardable if card != JOKER]
    spare = [card for card in no_jokers if card in loose]
    holds_back = level == 3 and spare and _can_wait(state, loose)
    if state.phase != "first" and not holds_back and (lay := _next_lay(state, level)):
        return spell([lay])
    if level == 3 and spare:
        return f"{DISCARD} {_best_discard(view, spare, chance)}"
    spare = spare or no_jokers or [JOKER]
    if level == 1:
        return f"{DISCARD} {chance.pick('discard', spare)}"
    unseen = _unseen(state)
    return f"{DISCARD} {max(spare, key=lambda card: _throwing(state, loose, card, unseen))}"


def _take(state: State) -> str | None:
    if state.bar_to_taking:
        return None
    form, (layout, card) = state.form, in_reach(state)
    if not form.modern:
        helps = card == JOKER or _left(layout, form) <= _left(state.layout, form)
        return TAKE if helps else None
    if not (lays := offered(state)):
        return None
    lay = min(lays, key=lambda lay: _left(laid(layout, lay, form), form))
    # A joker spent only to table the discard leaves the hand no better off.
    if layout.opened and _left(laid(layout, lay, form), form) > _left(state.layout, form):
        return None
    return spell([lay], taking=True)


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
    return joker_addition(layout, state.form) if level > 1 and _is_ending(state) else None


def _is_ending(state: State) -> bool:
    others = (len(state.deal.hands[seat]) for seat in state.active if seat != state.deal.turn)
    return min(others) <= 2 or len(state.deal.stock) < len(state.active)


def _can_wait(state: State, loose: Cards) -> bool:
    return state.layout.opened and len(loose) > 1 and not _is_ending(state)


def _packed(layout: Layout, form: Form) -> tuple[Cards, tuple[Meld, ...]]:
    """The cards that would be left once all is tabled, and the melds that they could join."""
    if layout.opened:
        after = swept(layout, form)
        return after.hand, after.melds
    packer = Packer(layout.hand, form, lambda meld: shedding(meld, form))
    melds = best_packing(packer, layout.hand).melds
    return without(layout.hand, (card for meld in melds for card in meld.cards)), melds


def _best_discard(view: View, spare: list[Card], chance: Chance) -> Card:
    playout = _playout(view.state)
    candidates = playout.favourites(spare)[:_CANDIDATES]
    if len(candidates) == 1:
        return candidates[0]
    return best_beyond_doubt(candidates, _deals(view, chance), playout.after_throwing)


def _is_worth_keeping(view: View, chance: Chance) -> bool:
    """Whether a discard that cannot be tabled yet is still better than a draw."""
    state, card = view.state, view.state.discards[-1]
    if state.form.modern or state.bar_to_taking:
        return False
    playout, (loose, _) = _playout(state), _packed(state.layout, state.form)
    naturals = [other for other in loose if other != JOKER]
    if playout.favourites([card, *naturals], extra=(card,))[0] == card:
        return False
    return best_beyond_doubt((False, True), _deals(view, chance), playout.after_taking)


def _playout(state: State) -> Playout:
    rivals = (seat for seat in state.active if seat != state.deal.turn)
    taken = (card for seat in rivals for card in state.deal.known[seat])
    unseen = _unseen(state) - Counter((*state.discards, *taken))
    return Playout(state, *_packed(state.layout, state.form), tuple(unseen))


def _deals(view: View, chance: Chance) -> list[Deal]:
    state = view.state
    budget = _PLAYED_TURNS // (_CANDIDATES * ROUNDS * len(state.active) * (1 + state.form.modern))
    return worlds(lambda own: imagine(view, own).deal, chance, budget)


def _unseen(state: State) -> Counter[Card]:
    """The cards that are neither in the mover's hand nor in a meld."""
    seen = [*state.layout.hand, *(card for meld in state.layout.melds for card in meld.cards)]
    return Counter(state.form.pack) - Counter(seen)


def _throwing(state: State, loose: Cards, card: Card, unseen: Counter[Card]) -> float:
    """How good it is to throw this card away."""
    form = state.form
    kept = without(loose, [card]) if card in loose else loose
    outs = {out for pair in combinations(kept, 2) for out in _completing(pair, form)}
    live = sum(unseen[out] for out in outs) / (1 + form.modern)
    return promise(live, form.penalty(card), opened=state.layout.opened)


@cache
def _completing(pair: Cards, form: Form) -> Cards:
    """The cards that would make a meld of these two."""
    return tuple(card for meld in melds_in((*pair, JOKER), form) for card in meld.jokers_cards)
