"""Two taps a move: a pion by its number, then a hole by the letter that the picture gives it."""

import re
from string import ascii_lowercase

from games.board.halma.star import HOLE, NAMES
from games.board.halma.state import PASS, State, spelt
from games.core import Choice, Draft, Prompt, Text, fold
from games.core.controls.pickers import back, pick_one, plays

_LETTERS = (*ascii_lowercase, *(letter * 2 for letter in ascii_lowercase))
_HOLE = re.compile(r"[a-z] ?[0-9]{1,2}")


def read(typed: str) -> str | None:
    """`d1 f4`, or a whole route such as `B1-D3-F5`, by its two ends."""
    text = fold(typed)
    if text in (PASS, "pass", "passer"):
        return PASS
    holes = [hole.replace(" ", "").upper() for hole in _HOLE.findall(text)]
    if len(holes) < 2 or _HOLE.sub("", text).strip(" ,->→"):
        return None
    return f"{holes[0]}-{holes[-1]}"


def picked(state: State, draft: Draft) -> tuple[int, dict[str, int]] | None:
    """The pion that the draft holds, and its destinations by letter."""
    origin = HOLE.get(draft[0]) if draft else None
    if origin is None or origin not in state.pions[state.mover] or not state.reach(origin):
        return None
    return origin, dict(zip(_LETTERS, state.targets(origin), strict=False))


def prompt(state: State, draft: Draft) -> Prompt:
    pions = state.pions[state.mover]
    if held := picked(state, draft):
        origin, targets = held
        choices = [
            plays(spelt(origin, hole), f"{letter} · {NAMES[hole]}")
            for letter, hole in targets.items()
        ]
        ask = Text("halma.ask_hole", number=pions.index(origin) + 1, hole=NAMES[origin])
        return pick_one(ask, choices, [back(draft[:1])])
    # Even a lone destination takes its own tap: the player has to see it on the picture first.
    choices = [
        Choice(NAMES[hole], str(number), draft=(NAMES[hole],))
        for number, hole in enumerate(pions, 1)
        if state.reach(hole)
    ]
    if not choices:
        return pick_one(Text("halma.ask_pass"), [plays(PASS, Text("halma.pass_button"))])
    return pick_one(Text("halma.ask_pion", seat=state.mover), choices)
