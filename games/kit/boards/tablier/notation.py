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
_CHAIN = re.compile(rf"({_PLACE}(?:-{_PLACE})+)(?: ?x ?([1-4]))?(?: ?\([1-6]\))?(?:[ ,;]+|$)")


def spell(trips: Trips) -> str:
    return " ".join(f"{a}-{'sortie' if b == OFF else b}" for a, b in trips) or PASS


def parse(typed: str) -> Trips | None:
    """The trips in `1-4-9, 12→17 x2`, or None if anything else is there."""
    text = re.sub(r" ?(?:->|[-/>→]) ?", "-", fold(typed))
    if text in (PASS, "passer", "pass"):
        return []
    trips: list[tuple[int, int]] = []
    while found := _CHAIN.match(text):
        places = [int(place) if place.isdigit() else OFF for place in found[1].split("-")]
        trips += list(pairwise(places)) * int(found[2] or 1)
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
