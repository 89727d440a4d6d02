"""The kinds of prompt: pick one, pick in steps, pick several, and a word or an amount."""

from collections.abc import Callable, Mapping, Sequence
from itertools import pairwise
from math import ceil
from typing import TypeVar

from games.core.controls.prompt import (
    MENU_CHOICES,
    ROW_BUTTONS,
    ROWS,
    Choice,
    Draft,
    Field,
    Form,
    Menu,
    Prompt,
    Row,
    Tone,
)
from games.core.texts.text import Text, Words

T = TypeVar("T")


def plays(move: str, label: Words = "", tone: Tone = Tone.PLAIN, *, enabled: bool = True) -> Choice:
    """The choice that plays a move."""
    return Choice(move, label or move, move, tone=tone, enabled=enabled)


def back(draft: Draft) -> Choice:
    """The choice that takes back the draft's last step."""
    return Choice(f"<{len(draft)}", Text("core.back"), draft=draft[:-1])


def lay_out(
    choices: Sequence[Choice], extra: Sequence[Choice | Form] = (), rows: int = ROWS - 1
) -> tuple[Row, ...]:
    """Even rows of buttons if all fit in so many `rows`, else menus. `extra` buttons come last."""
    tail = _even(extra, ROW_BUTTONS)
    if len(choices) <= (rows - len(tail)) * ROW_BUTTONS:
        fewest = ceil(len(choices) / max(rows - len(tail), 1))
        return (*_even(choices, max(fewest, _abreast(choices))), *tail)
    if len(choices) + len(extra) <= rows * ROW_BUTTONS:
        return _even([*choices, *extra], ROW_BUTTONS)
    pages = _even([choice for choice in choices if choice.enabled], MENU_CHOICES)
    menus = (
        Menu(f"#{number}", Text("core.menu", first=page[0].label, last=page[-1].label), page)
        for number, page in enumerate(pages)
    )
    return (*((menu,) for menu in menus), *tail)


def pick_one(ask: Text, choices: Sequence[Choice], extra: Sequence[Choice | Form] = ()) -> Prompt:
    return Prompt(ask, lay_out(choices, extra))


def steps_taken(paths: Mapping[Draft, str], draft: Draft) -> Draft:
    """How far a pick in steps stands: the draft if it still fits, then any lone answers."""
    if not any(path[: len(draft)] == draft and path != draft for path in paths):
        draft = ()
    while True:
        following = list(_next_steps(paths, draft))
        if len(following) > 1 or (*draft, following[0]) in paths:
            return draft
        draft = (*draft, following[0])


def pick_in_steps(
    paths: Mapping[Draft, str],
    draft: Draft,
    ask: Callable[[Draft], Text],
    label: Callable[[Draft], Words],
    extra: Sequence[Choice | Form] = (),
) -> Prompt:
    """Pick a move step by step, such as a piece and then a square.

    `paths` maps each series of steps to its move. `ask` is given the steps taken, and `label`
    the steps up to the one that it names. A step with a single answer is skipped: the tap that
    leaves one move plays it, so its label should tell the whole move.
    """
    taken = steps_taken(paths, draft)
    choices = []
    for step, moves in _next_steps(paths, taken).items():
        steps = (*taken, step)
        move, kept = (moves[0], ()) if len(moves) == 1 else (None, steps)
        choices.append(Choice("/".join(steps), label(steps), move, kept))
    forks = [n for n in range(len(taken)) if len(_next_steps(paths, taken[:n])) > 1]
    undo = [back(taken[: forks[-1] + 1])] if forks else []
    return Prompt(ask(taken), lay_out(choices, [*undo, *extra]))


def toggles(items: Mapping[str, Words], draft: Draft) -> list[Choice]:
    """For picking several: a button an item, which puts it in the draft or takes it out."""
    chosen = set(draft)
    return [
        Choice(
            ("-" if item in chosen else "+") + item,
            label,
            draft=tuple(other for other in items if other in chosen ^ {item}),
            tone=Tone.CHOSEN if item in chosen else Tone.PLAIN,
        )
        for item, label in items.items()
    ]


def confirm(label: Words, move: str | None) -> Choice:
    """The button that ends a pick of several. It is greyed while the draft makes no move."""
    return Choice("ok", label, move, tone=Tone.GO, enabled=move is not None)


def ask_for(form_id: str, label: Words, field: Field, template: str = "{}") -> Form:
    """The button that asks for a word or an amount."""
    return Form(form_id, label, (field,), template)


def _next_steps(paths: Mapping[Draft, str], taken: Draft) -> dict[str, list[str]]:
    """Each with the moves that it leads to."""
    depth = len(taken)
    following: dict[str, list[str]] = {}
    for path, move in paths.items():
        if path[:depth] == taken:
            following.setdefault(path[depth], []).append(move)
    return following


def _abreast(choices: Sequence[Choice]) -> int:
    """How many a phone shows on a line. A label that depends on the language counts as short."""
    widest = max((len(c.label) for c in choices if isinstance(c.label, str)), default=0)
    return ROW_BUTTONS if widest <= 3 else 4 if widest <= 6 else 3


def _even(items: Sequence[T], most: int) -> tuple[tuple[T, ...], ...]:
    count = ceil(len(items) / most)
    starts = [ceil(number * len(items) / count) for number in range(count)]
    return tuple(tuple(items[start:end]) for start, end in pairwise([*starts, len(items)]))
