"""What a hand allows: each single lay, the openings, and the most that it can table at once."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache

from games.cards.rami.form import OPENING, Form
from games.cards.rami.lays import Add, Lay, Layout, Pose, Swap, additions, laid, swaps_for
from games.cards.rami.melds import Meld, melds_in
from games.cards.rami.packing import HOLDS_NEEDED, PURE_RUN, Packer, Packing, joined_up, shedding
from games.kit.cards.pack import JOKER, Card, Cards, without

_MOST_TRIES = 120  # orders of additions that a sweep looks at


def single_lays(layout: Layout, form: Form) -> list[Lay]:
    """For a player who has opened: every swap, one-card addition and meld, the likeliest first."""
    hand = layout.hand
    most = len(hand) - form.modern
    lays: list[Lay] = [
        *_swaps(layout, form),
        *(Pose((meld,)) for meld in melds_in(hand, form) if len(meld.cards) <= most),
        *(_additions(layout, form) if most else ()),
    ]
    return sorted(lays, key=lambda lay: _plainness(lay, hand))


def lays_with(layout: Layout, taken: Card, form: Form) -> list[Lay]:
    """Every way to table the discard at once. It is already in the layout's hand."""
    lays: list[Lay] = [
        lay for lay in single_lays(layout, form) if taken in lay.cards and not isinstance(lay, Swap)
    ]
    # A second card is worth offering only where it is the bridge to the one taken.
    if len(layout.hand) > 2:
        for number, meld in enumerate(layout.melds, 1):
            if taken not in (*meld.wants(form), JOKER):
                for bridge in (*meld.wants(form), JOKER):
                    if bridge in layout.hand:
                        lays += additions(meld, number, (bridge, taken), form)
    return lays


class Openings:
    """The first lays that a hand can make. They must hold the `taken` discard, if any."""

    def __init__(self, hand: Cards, form: Form, taken: Card | None) -> None:
        self._hand, self._form = hand, form
        self._packer = Packer(hand, form, lambda meld: meld.points, taken)
        self._traits = PURE_RUN | HOLDS_NEEDED * (taken is not None)
        melds = self._completion(())
        self.best = Pose(joined_up(melds, form, self.is_opening)) if melds else None
        """The one that tables most cards, then most points."""

    def is_opening(self, melds: Sequence[Meld]) -> bool:
        enough = sum(meld.points for meld in melds) >= OPENING
        return enough and self._packer.traits(melds) == self._traits

    def next_melds(self, chosen: tuple[Meld, ...]) -> list[Meld]:
        """The melds that can join those chosen, and still lead to an opening."""
        left = without(self._hand, Pose(chosen).cards)
        melds = (m for m in melds_in(left, self._form) if self._completion((*chosen, m)))
        return sorted(melds, key=lambda meld: _plainness(Pose((meld,)), left))

    def _completion(self, chosen: tuple[Meld, ...]) -> tuple[Meld, ...] | None:
        left = without(self._hand, Pose(chosen).cards)
        traits, points = self._packer.traits(chosen), Pose(chosen).points
        for spare in range(1, len(left) + 1):
            packings = self._packer.leaving(left, spare).items()
            best = max((p for more, p in packings if traits | more == self._traits), default=None)
            if best and points + best.worth >= OPENING:
                return chosen + best.melds
        return None


@lru_cache(maxsize=32)
def openings(hand: Cards, form: Form, taken: Card | None = None) -> Openings:
    return Openings(hand, form, taken)


@lru_cache(maxsize=64)
def sweep(layout: Layout, form: Form) -> tuple[Lay, ...]:
    """Single lays that go out if they can, else shed most cards while sparing the jokers."""
    swaps: list[Lay] = []
    swapped = layout
    while swap := next(_swaps(swapped, form), None):
        swaps.append(swap)
        swapped = laid(swapped, swap, form)
    starts = {layout: (), swapped: tuple(swaps)}
    plans = (plan for start, done in starts.items() for plan in _plans(start, done, form))
    return max(plans, key=lambda plan: _merit(plan[0], plan[1], form))[1]


def swept(layout: Layout, form: Form) -> Layout:
    """The layout after its `sweep`."""
    for lay in sweep(layout, form):
        layout = laid(layout, lay, form)
    return layout


def best_packing(packer: Packer, cards: Cards, least_spare: int = 0) -> Packing:
    """With a packer for `shedding`: the melds that take most of these cards."""
    found: list[Packing] = []
    # Leaving a joker more in hand may shed as much, so look that much further.
    further = cards.count(JOKER)
    for spare in range(least_spare, len(cards) + 1):
        found += packer.leaving(cards, spare).values()
        if found and (further := further - 1) < 0:
            break
    return max(found)


def _plans(
    start: Layout, done: tuple[Lay, ...], form: Form
) -> Iterator[tuple[Layout, tuple[Lay, ...]]]:
    packer = Packer(start.hand, form, lambda meld: shedding(meld, form))
    tries, stack = {start}, [(start, done)]
    while stack:
        layout, lays = stack.pop()
        going_out = packer.leaving(layout.hand, 1).values()
        for packing in (best_packing(packer, layout.hand, form.modern), *going_out):
            after, plan = layout, lays
            for meld in joined_up(packing.melds, form):
                after, plan = laid(after, Pose((meld,)), form), (*plan, Pose((meld,)))
            yield after, plan
            only_jokers_left = len(after.hand) - after.hand.count(JOKER) <= 1
            while only_jokers_left and len(after.hand) > 1 and (add := joker_addition(after, form)):
                after, plan = laid(after, add, form), (*plan, add)
                yield after, plan
        if len(tries) == _MOST_TRIES:
            continue
        for more, after in _next_additions(layout, form):
            if after not in tries and len(tries) < _MOST_TRIES:
                tries.add(after)
                stack.append((after, (*lays, *more)))


def joker_addition(layout: Layout, form: Form) -> Add | None:
    return next((add for add in _additions(layout, form) if JOKER in add.cards), None)


def _next_additions(layout: Layout, form: Form) -> Iterator[tuple[tuple[Lay, ...], Layout]]:
    """One card added, or a joker and the card that it bridges to."""
    if len(layout.hand) <= form.modern:
        return
    for add in _additions(layout, form):
        after = laid(layout, add, form)
        if JOKER not in add.cards:
            yield (add,), after
        elif len(after.hand) > form.modern:
            before, longer = (at.melds[add.number - 1].wants(form) for at in (layout, after))
            for card in longer:
                if card not in before and card in after.hand:
                    beyond = Add(add.number, (card,))
                    yield (add, beyond), laid(after, beyond, form)


def _merit(layout: Layout, lays: tuple[Lay, ...], form: Form) -> tuple[int, ...]:
    if len(layout.hand) <= 1:
        return 1, -len(lays)
    naturals = [card for card in layout.hand if card != JOKER]
    jokers, penalty = len(layout.hand) - len(naturals), sum(map(form.penalty, naturals))
    return 0, -len(naturals), jokers, -penalty, -len(lays)


def _swaps(layout: Layout, form: Form) -> Iterator[Swap]:
    for number, meld in enumerate(layout.melds, 1):
        yield from (Swap(number, card) for card in swaps_for(meld, form) if card in layout.hand)


def _additions(layout: Layout, form: Form) -> Iterator[Add]:
    for number, meld in enumerate(layout.melds, 1):
        for card in dict.fromkeys((*meld.wants(form), JOKER)):
            if card in layout.hand:
                yield from additions(meld, number, (card,), form)


def _plainness(lay: Lay, hand: Cards) -> tuple[bool, bool, bool, int]:
    """Swaps, then lays with no joker, then those that need theirs; the longer the earlier."""
    melds = lay.melds if isinstance(lay, Pose) else ()
    needless = any(set(meld.jokers_cards) & set(hand) for meld in melds)
    return not isinstance(lay, Swap), needless, JOKER in lay.cards, -len(lay.cards)


def holds(hand: Cards, cards: Cards) -> bool:
    return not Counter(cards) - Counter(hand)
