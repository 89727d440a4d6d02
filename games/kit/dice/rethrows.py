"""Keeping some dice and throwing the others again."""

import re
from collections.abc import Sequence

from games.core import Event, IllegalMove, Seat, Who, fold, joined
from games.kit.dice.faces import Dice, read_dice, spelt, without

THROWS = 3
RETHROW = "relance"

_MOVE = re.compile(r"(?:(relancer?|reroll|rethrow|roll|r)|garder?|keep|g|k)(?![a-z]) ?(.*)")


def rethrow(thrown: Dice) -> str:
    """The move that throws these dice again."""
    return f"{RETHROW} {spelt(thrown)}".strip()


def read_rethrow(dice: Dice, typed: str) -> str | None:
    """`relance 1 2` or `garde 555` as a rethrow, which may name no die; None if it is neither."""
    found = _MOVE.fullmatch(fold(typed))
    if not found:
        return None
    keeping = not found[1]
    # A bare "garde" means "I keep these", never "I keep none".
    everything = found[2] in ("tout", "tous", "all") or (keeping and not found[2])
    named = dice if everything else read_dice(found[2])
    if named is None:
        return None
    return rethrow(take_up(dice, named) if keeping else named)


def kept_by(dice: Dice, move: str) -> Dice:
    """The dice that a legal rethrow leaves on the table."""
    return take_up(dice, read_dice(move.removeprefix(RETHROW)) or ())


def take_up(dice: Dice, taken: Dice) -> Dice:
    """The dice that stay on the table."""
    left = without(dice, taken)
    if left is None:
        raise IllegalMove("dice.not_your_dice", dice=spelt(dice))
    return left


def tell_throw(seat: Seat, kept: str, dice: str, *, first: bool) -> Event:
    key = "dice.throws" if first else "dice.keeps" if kept else "dice.throws_again"
    return Event(key, who=Who(seat), kept=kept, dice=dice)


def fold_throws(events: Sequence[Event]) -> list[Event]:
    """One line for a hand that is told from its first throw, in place of a line a throw."""
    runs: list[list[Event]] = []
    for event in events:
        if runs and _continues(runs[-1][0], event):
            runs[-1].append(event)
        else:
            runs.append([event])
    return [_whole_hand(run) if len(run) > 1 else run[0] for run in runs]


def _continues(first: Event, event: Event) -> bool:
    follows = event.key in ("dice.keeps", "dice.throws_again", "dice.stops")
    return follows and first.key == "dice.throws" and first.text["who"] == event.text["who"]


def _whole_hand(run: Sequence[Event]) -> Event:
    thrown = joined(" → ", (event.text["dice"] for event in run if event.key != "dice.stops"))
    stops = run[-1].key == "dice.stops"
    return Event("dice.whole_hand", who=run[0].text["who"], throws=thrown, stops=stops)
