"""A button for each move while they fit; else the piece, then the square."""

from collections.abc import Mapping

from games.core import Draft, Prompt, Text, Tone, Words
from games.core.controls.pickers import pick_in_steps, pick_one, plays, steps_taken
from games.kit.boards.damier.moves import Move
from games.kit.boards.damier.notation import SOUFFLE
from games.kit.boards.damier.state import State

MOST_BUTTONS = 20


def label(name: str, move: Move) -> Words:
    return Text("damier.souffle_button", square=move.route[0]) if move.is_souffle else name


def prompt(state: State, draft: Draft, ask: Text) -> Prompt:
    legal = state.legal
    if len(legal) <= MOST_BUTTONS:
        return pick_one(ask, [plays(n, label(n, move), _tone(move)) for n, move in legal.items()])
    paths = _paths(legal)

    def question(taken: Draft) -> Text:
        if not taken:
            return Text("damier.ask_piece", souffle=bool(state.offenders), ask=ask)
        return ask if taken[0] == SOUFFLE else Text("damier.ask_square", square=taken[0])

    def step_label(steps: Draft) -> Words:
        names = [name for path, name in paths.items() if path[: len(steps)] == steps]
        if len(names) == 1:
            return label(names[0], legal[names[0]])
        return Text("damier.souffle_group") if steps[0] == SOUFFLE else f"{steps[0]} …"

    return pick_in_steps(paths, draft, question, step_label)


def picked(state: State, draft: Draft) -> list[Move]:
    """The moves of the piece that the draft has picked up, if any."""
    if len(state.legal) <= MOST_BUTTONS:
        return []
    paths = _paths(state.legal)
    taken = steps_taken(paths, draft)
    return [state.legal[name] for path, name in paths.items() if path[:1] == taken]


def _paths(legal: Mapping[str, Move]) -> dict[Draft, str]:
    paths: dict[Draft, str] = {}
    for name, move in legal.items():
        first = SOUFFLE if move.is_souffle else str(move.route[0])
        paths[first, name.removeprefix(first).strip()] = name
    return paths


def _tone(move: Move) -> Tone:
    return Tone.RED if move.is_souffle else Tone.GO if move.taken else Tone.PLAIN
