"""The order of the 56 hands."""

from collections.abc import Mapping

from games.core import Seat, Text
from games.kit.dice.faces import Dice, hands, high_first, throws
from games.kit.dice.three_dice import Hand

_NAMED = {
    "bidou": hands("211"),
    "bidet": hands("221"),
    "421": hands("421"),
    "brelan": hands("666 555 444 333 222 111"),
    "echelle": hands("633 533 433 332 331"),
    "fourchette": hands("611 511 411 311"),
    "sequence": hands("321 432 543 654"),
}
_KINDS = {dice: name for name, family in _NAMED.items() for dice in family}
_REST = (dice for dice, _ in throws(3) if dice not in _KINDS)
BIDOU, ACES = hands("211 111")
ORDER = (*_KINDS, *sorted(_REST, key=lambda dice: (sum(dice), dice[::-1]), reverse=True))
PLACES = {dice: place for place, dice in enumerate(ORDER, 1)}


def kind(dice: Dice) -> str:
    return _KINDS.get(dice, "points")


def called(dice: Dice) -> Text:
    return Text("bidou.called", dice=high_first(dice), kind=kind(dice), total=sum(dice))


def best_first(shown: Mapping[Seat, Hand]) -> list[Seat]:
    """The seats of a showdown, which are given in order from the opener: that breaks a last tie."""
    aces = any(hand.dice == ACES for hand in shown.values())

    def place(seat: Seat) -> tuple[float, int]:
        dice = shown[seat].dice
        return PLACES[ACES] + 0.5 if aces and dice == BIDOU else PLACES[dice], shown[seat].throws

    return sorted(shown, key=place)
