"""Laying cards: new melds, additions, and taking a joker back. Also their canonical spelling.

`pose 5♠ 6♠ 7♠ + 8♥ 8♣ 8♦`, `ajoute 4♠ sur 1`, `ajoute joker avant 1`, `echange 6♦ sur 2`.
One move may hold several lays, parted by ` ; `, and begins with `prend` if it takes the discard.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TypeAlias

from games.cards.rami.form import OPENING, Form
from games.cards.rami.melds import LONGEST_SET, Meld, arrangements, flaw
from games.core import IllegalMove, joined
from games.kit.cards.pack import JOKER, Card, Cards, short, shorts, take, without

DRAW, TAKE, DISCARD, UNDO = "pioche", "prend", "jette", "annule"
BUY_BACK, RETIRE = "rachat", "sans rachat"
ON, BEFORE, AFTER = "sur", "avant", "apres"


@dataclass(frozen=True)
class Layout:
    """A player's hand and the table, as they stand in the middle of a turn."""

    hand: Cards
    melds: tuple[Meld, ...]
    opened: bool  # always, in the traditional form


@dataclass(frozen=True)
class Pose:
    melds: tuple[Meld, ...]

    @property
    def cards(self) -> Cards:
        return tuple(card for meld in self.melds for card in meld.cards)

    @property
    def points(self) -> int:
        return sum(meld.points for meld in self.melds)

    def __str__(self) -> str:
        return "pose " + " + ".join(" ".join(meld.cards) for meld in self.melds)


@dataclass(frozen=True)
class Add:
    number: int  # of the meld, from 1
    cards: Cards
    side: str = ON  # where a joker goes, if it could go at either end

    def __str__(self) -> str:
        return f"ajoute {' '.join(self.cards)} {self.side} {self.number}"


@dataclass(frozen=True)
class Swap:
    number: int
    card: Card

    @property
    def cards(self) -> Cards:
        return (self.card,)

    def __str__(self) -> str:
        return f"echange {self.card} {ON} {self.number}"


Lay: TypeAlias = Pose | Add | Swap


def spell(lays: Sequence[Lay], *, taking: bool = False) -> str:
    return (f"{TAKE} " if taking else "") + " ; ".join(map(str, lays))


def parse(move: str, form: Form) -> list[Lay]:
    """The lays of a canonical move."""
    lays: list[Lay] = []
    for part in move.removeprefix(TAKE).split(";"):
        verb, *words = part.split()
        if verb == "pose":
            groups = " ".join(words).split("+")
            lays.append(Pose(tuple(as_written(tuple(group.split()), form) for group in groups)))
        elif verb == "ajoute":
            lays.append(Add(int(words[-1]), tuple(words[:-2]), words[-2]))
        else:
            lays.append(Swap(int(words[-1]), words[0]))
    return lays


def as_written(cards: Cards, form: Form) -> Meld:
    """The meld that these cards make. Their order, rising or falling, places the joker."""
    melds = arrangements(cards, form)
    if not melds:
        raise IllegalMove(f"rami.{flaw(cards, form)}", cards=shorts(cards))
    melds = [meld for meld in melds if cards in (meld.cards, meld.cards[::-1])] or melds
    if len(melds) > 1:
        raise _ambiguous([Pose((meld,)) for meld in melds])
    return melds[0]


def laid(layout: Layout, lay: Lay, form: Form) -> Layout:
    """The layout after a lay, or `IllegalMove`."""
    hand = take(layout.hand, lay.cards)
    if isinstance(lay, Pose):
        if not layout.opened:
            _check_opening(lay)
        melds = layout.melds + lay.melds
    else:
        if not layout.opened:
            raise IllegalMove("rami.open_first", points=OPENING)
        if not 1 <= lay.number <= len(layout.melds):
            raise IllegalMove("rami.no_such_meld", count=len(layout.melds))
        meld = layout.melds[lay.number - 1]
        if isinstance(lay, Swap):
            meld, hand = _swapped(meld, lay, form), (*hand, JOKER)
        else:
            meld = _added(meld, lay, form)
        melds = (*layout.melds[: lay.number - 1], meld, *layout.melds[lay.number :])
    if form.modern and not hand:
        raise IllegalMove("rami.keep_a_discard")
    return Layout(hand, melds, opened=True)


def additions(meld: Meld, number: int, cards: Cards, form: Form) -> dict[Add, Meld]:
    """Each way to add these cards to a meld, and what the meld becomes."""
    longer = meld.extended(cards, form)
    if len(longer) > 1 and JOKER in cards:
        return {Add(number, cards, _jokers_side(meld, new)): new for new in longer}
    # An ace that fits both ends fills the run either way.
    return {Add(number, cards): new for new in longer[:1]}


def swaps_for(meld: Meld, form: Form) -> Cards:
    """The cards that can buy a meld's joker."""
    short_set = not meld.suit and len(meld.cards) < LONGEST_SET
    return () if not form.swaps or (form.modern and short_set) else meld.jokers_cards


def _check_opening(pose: Pose) -> None:
    if pose.points < OPENING:
        raise IllegalMove("rami.opening_too_low", points=pose.points, least=OPENING)
    if not any(meld.is_pure_run for meld in pose.melds):
        raise IllegalMove("rami.opening_needs_a_pure_run")


def _added(meld: Meld, add: Add, form: Form) -> Meld:
    ways = additions(meld, add.number, add.cards, form)
    if add in ways:
        return ways[add]
    if add.side == ON and ways:
        raise _ambiguous(list(ways))
    for new in ways.values():
        if not meld.suit or JOKER not in add.cards or _jokers_side(meld, new) == add.side:
            return new
    if len(add.cards) == 1 and add.cards[0] in swaps_for(meld, form):
        raise IllegalMove("rami.swap_instead", move=str(Swap(add.number, add.cards[0])))
    together = meld.cards + add.cards
    rule = "not_a_meld" if arrangements(together, form) else flaw(together, form)
    key = "rami.does_not_fit" if rule == "not_a_meld" else f"rami.{rule}"
    raise IllegalMove(key, cards=shorts(add.cards), meld=shorts(meld.cards), number=add.number)


def _swapped(meld: Meld, swap: Swap, form: Form) -> Meld:
    if not form.swaps:
        raise IllegalMove("rami.jokers_stay")
    if JOKER not in meld.cards:
        raise IllegalMove("rami.no_joker_there", number=swap.number)
    if swap.card not in meld.jokers_cards:
        wanted = joined(" / ", map(short, meld.jokers_cards))
        raise IllegalMove("rami.not_the_jokers_card", wanted=wanted)
    if swap.card not in swaps_for(meld, form):
        raise IllegalMove("rami.joker_needs_the_fourth_suit")
    if meld.suit:
        return meld._replace(cards=tuple(swap.card if c == JOKER else c for c in meld.cards))
    return arrangements((*without(meld.cards, [JOKER]), swap.card), form)[0]


def _jokers_side(old: Meld, new: Meld) -> str:
    return BEFORE if new.low + new.cards.index(JOKER) < old.low else AFTER


def _ambiguous(lays: Sequence[Lay]) -> IllegalMove:
    return IllegalMove("core.ambiguous", moves=joined(", ", map(str, lays)))


def holding(layout: Layout, card: Card, form: Form) -> Layout:
    return replace(layout, hand=form.sorted((*layout.hand, card)))
