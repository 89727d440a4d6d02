"""Fleets and shots, as they are tapped and typed."""

import re

from games.board.bataille_navale.fleet import Fleet, between, in_order, named, spelt
from games.board.bataille_navale.state import ACCEPT, PLACE, REDRAW, REDRAWS, View
from games.core import Draft, Field, Prompt, Text, Tone, fold
from games.core.controls.pickers import ask_for, plays
from games.kit.boards.cells import pick_cell, read_cells

_WORDS = {
    **dict.fromkeys((ACCEPT, "accepter", "accept", "garde", "garder", "keep", "ok"), ACCEPT),
    **dict.fromkeys((REDRAW, "autre flotte", "another", "another fleet", "redraw"), REDRAW),
}


def read(typed: str) -> str | None:
    """A word, a shot or a whole fleet, in canonical form."""
    text = fold(typed)
    if text in _WORDS:
        return _WORDS[text]
    shot = read_cells(re.sub(r"^(feu|tir|fire) ", "", text))
    if len(shot) == 1:
        return named(shot[0])
    fleet = read_fleet(text)
    return f"{PLACE} {spelt(*fleet)}" if fleet else None


def read_fleet(typed: str) -> Fleet:
    """The ships in `B1-D1 A5`, each given by its ends; none if anything else is there."""
    text = re.sub(r" ?- ?", "-", re.sub(rf"^({PLACE}|fleet) ", "", fold(typed)))
    ships = [read_cells(word) for word in re.findall(r"[^ ,;]+", text)]
    if not all(len(ends) in (1, 2) for ends in ships):
        return ()
    return in_order([between(ends[0], ends[-1]) for ends in ships])


def prompt(view: View, draft: Draft) -> Prompt:
    if view.battle.placing:
        return _placing(view)
    return pick_cell(view.battle.chart.targets, draft, "bataille-navale.ask_shot", named)


def _placing(view: View) -> Prompt:
    left, fleet = REDRAWS - view.own.redraws, spelt(*view.own.fleet)
    field = Field(Text("bataille-navale.place_field"), fleet, default=fleet)
    row = (
        plays(ACCEPT, Text("bataille-navale.accept_button"), Tone.GO),
        plays(REDRAW, Text("bataille-navale.redraw_button", left=left), enabled=left > 0),
        ask_for(PLACE, Text("bataille-navale.place_button"), field, f"{PLACE} {{}}"),
    )
    return Prompt(Text("bataille-navale.ask_fleet"), (row,))
