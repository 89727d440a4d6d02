"""Plays as they are typed and told: `16-19 1-3`, `21-sortie`, `passe`."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import TypeAlias

from games.core import Text, Words, fold, joined
from games.kit.boards.tablier.board import FLECHES, OFF, Play, journeys

PASS = "passe"

Trips: TypeAlias = Sequence[tuple[int, int]]

_PLACE = r"(?:[0-9]{1,2}(?![0-9])|sortie|sort|off|out|s)"
_CHAIN = re.compile(
    rf"({_PLACE}(?:[-/]{_PLACE})+)(?: ?x ?([1-4]))?(?:( ?)\(([1-6])\))?(?:[ ,;]+|$)"
)
# As programs list a turn: `3) 61: 1/7 1/2`.
_NUMBER_AND_DICE = re.compile(r"^(?:[0-9]{1,3}[.)] )?(?:[1-6][-, ]?[1-6] ?: ?)?")
_SPELLINGS = {
    r"\*": "",  # a hit
    r" ?(?:->|[->→]) ?| (?:a|to|vers) ": "-",
    r" ?/ ?": "/",
    r" (?:et|and|puis|then) ": " ",
    r"\b(?:talon|t)(?=[-/])": "1",
    r"(?<=/)0\b": "off",
}
_PASSES = (PASS, "passer", "pass", "no play", "no move", "cannot move", "can't move")


def spell(trips: Trips) -> str:
    return " ".join(f"{a}-{'sortie' if b == OFF else b}" for a, b in trips) or PASS


def parse(typed: str) -> Trips | None:
    """The trips in `1-4-9, 12→17 x2` or `12/17(2)`, or None if anything else is there."""
    text = _NUMBER_AND_DICE.sub("", fold(typed))
    if text in _PASSES:
        return []
    for written, plain in _SPELLINGS.items():
        text = re.sub(written, plain, text)
    trips: list[tuple[int, int]] = []
    while found := _CHAIN.match(text):
        chain, times, gap, bracketed = found.groups()
        places = [int(place) if place.isdigit() else OFF for place in re.split("[-/]", chain)]
        # A number in brackets counts the dames, but on our buttons it is the die: `1→4 (3)`.
        if bracketed and not times:
            fits = places[-1] == min(places[0] + int(bracketed), OFF)
            times = None if gap and fits and "/" not in chain else bracketed
        trips += list(pairwise(places)) * int(times or 1)
        text = text[found.end() :]
    on_board = all(a in FLECHES and (b in FLECHES or b == OFF) for a, b in trips)
    return trips if trips and on_board and not text else None


def arrow(origin: int, target: int) -> Words:
    return Text("tablier.off", origin=origin) if target == OFF else f"{origin}→{target}"


def told(play: Play) -> Words:
    trips = Counter(journeys(play)).items()
    return joined(
        ", ", (joined(" ×", (arrow(*trip), n)) if n > 1 else arrow(*trip) for trip, n in trips)
    )
