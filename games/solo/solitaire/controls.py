"""Solitaire moves as they are tapped and typed."""

import re
from itertools import pairwise

from games.core import Draft, Prompt, Text, Tone, Words, fold
from games.core.controls.pickers import lay_out, pick_in_steps, plays
from games.core.controls.prompt import ROW_BUTTONS, ROWS
from games.kit.puzzles import UNDO, read_help
from games.solo.solitaire import solver
from games.solo.solitaire.board import CENTRE, Jump, each, hole, name_of
from games.solo.solitaire.state import GIVE_UP, State

_HOLE = "[a-g][1-7]"
_CHAIN = rf"{_HOLE}(?:-?{_HOLE})+"
_STEPS = {"↑": -16, "←": -2, "→": 2, "↓": 16}
_OTHER = "autre"


def read(typed: str) -> str | None:
    """A hole, a word, or jumps: `d2-d4 f3-d3`, `d2 d4`, `d2 ↓`, or `d2-d4-f4` with one fiche."""
    text = fold(typed)
    if text in (GIVE_UP, "fin", "end", "finish", "stop"):
        return GIVE_UP
    if re.fullmatch(_HOLE, text):
        return text
    if found := re.fullmatch(f"({_HOLE}) ?([↑←→↓])", text):
        end = hole(found[1]) + _STEPS[found[2]]
        return f"{found[1]}-{name_of(end)}" if end in range(56) and end % 8 < 7 else None
    text = re.sub(" ?(?:->|[-x>→]) ?", "-", text)
    if re.fullmatch(f"{_HOLE} {_HOLE}", text):
        text = text.replace(" ", "-")
    chains = re.split("[ ,;]+", text)
    if not all(re.fullmatch(_CHAIN, chain) for chain in chains):
        return read_help(typed)
    return " ".join(f"{a}-{b}" for chain in chains for a, b in pairwise(re.findall(_HOLE, chain)))


def jump_label(jump: Jump) -> str:
    return f"{name_of(jump.start)} {jump.arrow}"


def hole_label(state: State, name: str) -> Words:
    return name if hole(name) in state.holes_on_offer else Text("solitaire.flagged", hole=name)


def prompt(state: State, draft: Draft) -> Prompt:
    if state.start is None:
        return _opening(state, draft)
    if state.naming:
        holes = [plays(name_of(end)) for end in state.holes_on_offer]
        return Prompt(Text("solitaire.ask_last_hole"), lay_out(holes))
    helps = state.help.buttons(len(state.made))
    if state.stuck:
        give_up = plays(GIVE_UP, Text("solitaire.give_up_button"), Tone.RED)
        return Prompt(Text("solitaire.ask_stuck"), lay_out([*helps, give_up]))
    advice = solver.hint(state) if state.help.hinted else solver.Hint()
    if advice.back:
        helps[-1] = plays(UNDO, helps[-1].label, Tone.GO)
    jumps = [
        plays(str(jump), jump_label(jump), Tone.GO if jump == advice.jump else Tone.PLAIN)
        for jump in state.jumps
    ]
    crowded = len(jumps) + len(helps) > (ROWS - 1) * ROW_BUTTONS
    return Prompt(Text("solitaire.ask_jump"), lay_out(jumps, helps, ROWS - 1 + crowded))


def _opening(state: State, draft: Draft) -> Prompt:
    """The good starts in one tap, and any other by its column and row."""
    holes, good = each(state.board.holes), state.holes_on_offer
    allowed = good if state.aim == "case" else holes
    first = [CENTRE] if good == holes else good
    paths: dict[Draft, str] = {(name,): name for name in map(name_of, first)}
    if allowed != first:
        paths |= {(_OTHER, name[0], name): name for name in map(name_of, allowed)}

    def ask(taken: Draft) -> Text:
        if taken:
            return Text("solitaire.ask_column" if len(taken) == 1 else "solitaire.ask_hole")
        return Text("solitaire.ask_start", some=good != holes)

    def label(steps: Draft) -> Words:
        if steps == (_OTHER,):
            return Text("solitaire.other_hole")
        return steps[-1] if len(steps) == 2 else hole_label(state, steps[-1])

    return pick_in_steps(paths, draft, ask, label)
