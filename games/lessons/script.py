"""A lesson as its author wrote it, in `<id>.lesson.toml` beside the game's texts.

It is a first game of five minutes at most, and yams' is a model. The keys are the fields below.
A `Note` is a pair of keys, `fr` and `en`; a step's own note is written straight into the step.

    [[chapter]]
    seed = "lesson"
    title = { fr = "...", en = "..." }

    [[chapter.step]]
    after = ["0 32-28", "1 17-21"]
    fr = "..."
    en = "..."
    play = "37-32"
    wrong = { fr = "...", en = "..." }
    traps."31-27" = { fr = "...", en = "..." }

Forced moves and the others' throws make themselves, and the last step asks for no move.
`python -m tools.lesson` shows a lesson, lets robots play on from it, and writes its `fingerprint`.
"""

import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from importlib import import_module
from inspect import getfile
from pathlib import Path
from typing import Any, TypeAlias

from games.catalog import module_name
from games.core import LANGUAGES, AnyGame, Seat
from games.core.texts.phrasebook import typeset

Note: TypeAlias = Mapping[str, str]
"""The same words in each language."""


@dataclass(frozen=True)
class Step:
    """One idea. The lines of record in `skip` are played unseen, and those in `after` narrated."""

    note: Note
    skip: Sequence[str] = ()
    after: Sequence[str] = ()
    play: str | None = None  # the learner's move, if the step asks for one
    wrong: Note | None = None  # why no other will do
    traps: Mapping[str, Note] = field(default_factory=dict)  # the same, for one likely move
    fine: Sequence[str] = ()  # moves that are as good, though the lesson does not follow them


@dataclass(frozen=True)
class Chapter:
    """It starts a game of its own if it has a `seed`, and else goes on with the last."""

    steps: Sequence[Step]
    title: Note | None = None
    seed: str | None = None
    players: int | None = None
    options: Mapping[str, str] = field(default_factory=dict)
    seat: Seat = 0  # the learner's


@dataclass(frozen=True)
class Script:
    chapters: Sequence[Chapter]
    fingerprint: str = ""  # of what happened in the game when the notes were last checked


def file_of(game: AnyGame) -> Path:
    name = module_name(game.id)
    module = import_module(f"games.{game.family}.{name}")
    return Path(getfile(module)).with_name(f"{name}.lesson.toml")


def read(text: str) -> Script:
    written = tomllib.loads(text)
    return Script([_chapter(each) for each in written.pop("chapter")], **written)


def _chapter(written: dict[str, Any]) -> Chapter:
    steps, title = [_step(each) for each in written.pop("step")], written.pop("title", None)
    return Chapter(steps, title and _note(title), **written)


def _step(written: dict[str, Any]) -> Step:
    note, wrong = _note(written), written.pop("wrong", None)
    traps = {move: _note(why) for move, why in written.pop("traps", {}).items()}
    return Step(note, wrong=wrong and _note(wrong), traps=traps, **written)


def _note(written: dict[str, str]) -> Note:
    return {language: typeset(written.pop(language).strip(), language) for language in LANGUAGES}
