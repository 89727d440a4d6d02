"""Marelle moves as they are tapped and typed, and why one is refused."""

import re
from collections.abc import Mapping
from dataclasses import replace

from games.board.marelle.board import BIT, NAME, NEIGHBOURS, Move, closes, flies, names, victims
from games.board.marelle.state import State
from games.core import Choice, Draft, IllegalMove, Prompt, Text, Tone, Words, fold
from games.core.controls.pickers import lay_out, pick_in_steps, steps_taken
from games.core.controls.prompt import ROWS

_MOST_BUTTONS = 20
_POINT = "([a-z][0-9])"
_TYPED = re.compile(rf"(?:{_POINT}[->→]*)?{_POINT}(?:x{_POINT})?")


def read(state: State, typed: str) -> str | None:
    found = _TYPED.fullmatch(fold(typed).replace(" ", ""))
    if not found:
        return None
    origin, target, victim = found.groups()
    travel = f"{origin}-{target}" if origin else target
    if victim:
        return f"{travel}x{victim}"
    fitting = [name for name, move in state.legal.items() if move.travel == travel]
    return fitting[0] if len(fitting) == 1 else travel


def refusal(state: State, move: str) -> IllegalMove:
    """Why a readable move is not among the legal ones."""
    found, board = _TYPED.fullmatch(move), state.board
    spelt = found.groups("") if found else (move,)
    for name in filter(None, spelt):
        if name not in BIT:
            return IllegalMove("marelle.no_such_point", point=name)
    origin, target, victim = (BIT.get(name, 0) for name in spelt)
    if bool(origin) == bool(board.own_hand):
        return IllegalMove("marelle.place_first" if origin else "marelle.all_placed")
    if origin & ~board.own:
        return IllegalMove("marelle.not_your_pion", point=NAME[origin])
    if target & (board.own | board.enemy):
        return IllegalMove("marelle.point_taken", point=NAME[target])
    if origin and not target & NEIGHBOURS[origin] and not flies(board, state.ways):
        return IllegalMove("marelle.one_step", origin=NAME[origin], target=NAME[target])
    if not closes(board.own ^ origin, target):
        return IllegalMove("marelle.no_moulin")
    exposed = names(victims(board.enemy, state.ways))
    if victim & board.enemy:
        return IllegalMove("marelle.protected", point=NAME[victim], points=exposed)
    example = f"{Move(origin, target).travel}x{exposed[0]}"
    return IllegalMove("marelle.must_remove", points=exposed, example=example)


def prompt(state: State, draft: Draft) -> Prompt:
    legal = state.legal
    paths = _paths(legal)

    def ask(taken: Draft) -> Text:
        move = _following(legal, paths, taken)[0]
        if _travels(legal, paths, taken) == 1 and move.victim:
            return Text("marelle.ask_victim", move=move.travel)
        if taken:
            return Text("marelle.ask_target", point=taken[0])
        if state.board.own_hand:
            return Text("marelle.ask_placing", count=state.board.own_hand)
        return Text("marelle.ask_flight" if flies(state.board, state.ways) else "marelle.ask_slide")

    def label(steps: Draft) -> Words:
        move = _following(legal, paths, steps)[0]
        if _travels(legal, paths, steps) > 1:
            return f"{steps[0]} …"
        if steps[-1].startswith("x"):
            return Text("marelle.take_button", point=NAME[move.victim])
        return Text("marelle.moulin_button", move=move.travel) if move.victim else move.travel

    asked = pick_in_steps(paths, draft, ask, label)
    choices = [
        replace(choice, tone=Tone.GO) if _closes_moulin(choice) else choice
        for choice in asked.offers()
        if isinstance(choice, Choice)
    ]
    # The first placings need a fifth row to stay one tap each.
    return Prompt(asked.ask, lay_out(choices, rows=ROWS))


def picked(state: State, draft: Draft) -> list[Move]:
    """The moves that a half-made choice still allows; none if nothing is chosen."""
    legal = state.legal
    paths = _paths(legal)
    taken = steps_taken(paths, draft) if paths else ()
    return _following(legal, paths, taken) if taken else []


def _closes_moulin(choice: Choice) -> bool:
    return isinstance(choice.label, Text) and choice.label.key == "marelle.moulin_button"


def _paths(legal: Mapping[str, Move]) -> dict[Draft, str]:
    many = len({move[:2] for move in legal.values()}) > _MOST_BUTTONS
    paths = {}
    for name, move in legal.items():
        travel = move.travel.split("-") if many else [move.travel]
        removal = [f"x{NAME[move.victim]}"] if move.victim else []
        paths[*travel, *removal] = name
    return paths


def _following(legal: Mapping[str, Move], paths: Mapping[Draft, str], steps: Draft) -> list[Move]:
    return [legal[name] for path, name in paths.items() if path[: len(steps)] == steps]


def _travels(legal: Mapping[str, Move], paths: Mapping[Draft, str], steps: Draft) -> int:
    return len({move[:2] for move in _following(legal, paths, steps)})
