"""Plays as they are typed and told: `16-19 1-3`, `21-sortie`, `passe`."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import TypeAlias

from games.core import Text, Words, fold, joined
from games.kit.boards.tablier.board import BAR, FLECHES, OFF, Play, journeys

PASS = "passe"
HIT = "✱"  # a plain asterisk would be read as markup

Trips: TypeAlias = Sequence[tuple[int, int]]

_PLACE = r"(?:[0-9]{1,2}(?![0-9])|sortie|sort|off|out|s)"
_CHAIN = re.compile(
    rf"({_PLACE}(?:[-/]{_PLACE})+)(?: ?x ?([1-4]))?(?:( ?)\(([1-6])\))?(?:[ ,;]+|$)"
)
# As programs list a turn: `3) 61: 1/7 1/2`.
_NUMBER_AND_DICE = re.compile(r"^(?:[0-9]{1,3}[.)] )?(?:[1-6][-, ]?[1-6] ?: ?)?")
_SPELLINGS = {
    rf"[*{HIT}]": "",
    r" ?(?:->|[->→]) ?| (?:a|to|vers) ": "-",
    r" ?/ ?": "/",
    r" (?:et|and|puis|then) ": " ",
}
_ENDS_UP = {r"\b(?:talon|t)(?=[-/])": "1", r"(?<=/)0\b": "off"}
_ENDS_DOWN = {r"\b(?:barre|bar|b)(?=[-/])": "25"}
_PASSES = (PASS, "passer", "pass", "no play", "no move", "cannot move", "can't move")


@dataclass(frozen=True)
class Notation:
    """Players count the flèches up the way that they travel, or `down`.

    `texts` is the file whose messages speak of them so.
    """

    texts: str = "tablier"
    down: bool = False

    def number(self, place: int) -> int:
        """What players call a place, or the place that they mean."""
        return OFF - place if self.down else place

    def spell(self, trips: Trips) -> str:
        ends = {BAR: "barre", OFF: "sortie"}
        spelt = ("-".join(ends.get(n) or str(self.number(n)) for n in trip) for trip in trips)
        return " ".join(spelt) or PASS

    def parse(self, typed: str) -> Trips | None:
        """The trips in `1-4-9, 12→17 x2` or `12/17(2)`, or None if anything else is there."""
        text = _NUMBER_AND_DICE.sub("", fold(typed))
        if text in _PASSES:
            return []
        for written, plain in (_SPELLINGS | (_ENDS_DOWN if self.down else _ENDS_UP)).items():
            text = re.sub(written, plain, text)
        trips: list[tuple[int, int]] = []
        while found := _CHAIN.match(text):
            chain, times, gap, bracketed = found.groups()
            places = [self.number(int(n)) if n.isdigit() else OFF for n in re.split("[-/]", chain)]
            # A number in brackets counts the dames, but on our buttons it is the die: `1→4 (3)`.
            if bracketed and not times:
                fits = places[-1] == min(places[0] + int(bracketed), OFF)
                times = None if gap and fits and "/" not in chain else bracketed
            trips += list(pairwise(places)) * int(times or 1)
            text = text[found.end() :]
        origins = range(OFF) if self.down else FLECHES
        on_board = all(a in origins and (b in FLECHES or b == OFF) for a, b in trips)
        return trips if trips and on_board and not text else None

    def arrow(self, origin: int, target: int, *, hits: bool = False) -> Words:
        if target == OFF:
            return Text("tablier.off", origin=self.number(origin))
        end = f"{self.number(target)}{HIT * hits}"
        return (
            Text("tablier.enter", target=end) if origin == BAR else f"{self.number(origin)}→{end}"
        )

    def told(self, play: Play) -> Words:
        hits, parts = {hop.target for hop in play if hop.hits}, []
        for (origin, target), count in Counter(journeys(play)).items():
            arrow = self.arrow(origin, target, hits=target in hits)
            hits.discard(target)
            parts.append(joined(" ×", (arrow, count)) if count > 1 else arrow)
        return joined(", ", parts)
