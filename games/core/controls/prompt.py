"""What a player is offered: rows of controls, which the chat draws without knowing the game.

A game builds its prompt from the kinds in `pickers`. A tap names a control by its id, and is
looked up in the prompt as it then stands for that player, so it can only do what is on offer.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import TypeAlias

from games.core.texts.text import Text, Words

ROWS = 5
ROW_BUTTONS = 5
MENU_CHOICES = 25
MAX_ID = 60

Draft: TypeAlias = tuple[str, ...]
"""A half-made selection. It is kept outside the record, and may be out of date."""


class Tone(Enum):
    PLAIN = auto()
    CHOSEN = auto()
    GO = auto()
    RED = auto()


@dataclass(frozen=True)
class Choice:
    """A button, or a line of a menu. It plays `move`, if any, and leaves `draft` as the draft.

    Its id says what the tap means (`+3`, not "toggle 3"), so that a double tap counts once.
    """

    id: str
    label: Words
    move: str | None = None
    draft: Draft = ()
    tone: Tone = Tone.PLAIN
    enabled: bool = True


@dataclass(frozen=True)
class Menu:
    """A drop-down list. It fills a row."""

    id: str
    label: Words
    choices: tuple[Choice, ...]


@dataclass(frozen=True)
class Field:
    label: Words
    example: Words = ""
    default: str = ""


@dataclass(frozen=True)
class Form:
    """A button that asks for text, in private. The answers fill `template`, as a typed move."""

    id: str
    label: Words
    fields: tuple[Field, ...]
    template: str = "{}"
    draft: Draft = ()
    tone: Tone = Tone.PLAIN

    def move(self, answers: Sequence[str]) -> str:
        return self.template.format(*answers)


Control: TypeAlias = Choice | Menu | Form
Row: TypeAlias = tuple[Control, ...]


@dataclass(frozen=True)
class Prompt:
    """A question and its controls. Up to four rows leave room for the table's own buttons.

    Where several players share one set of buttons, `holding` tells the table what this
    player's draft is ("a chip of 5").
    """

    ask: Text
    rows: tuple[Row, ...]
    holding: Text | None = None

    def offers(self) -> Iterator[Choice | Form]:
        """All that can be tapped."""
        for row in self.rows:
            for control in row:
                for offer in control.choices if isinstance(control, Menu) else (control,):
                    if isinstance(offer, Form) or offer.enabled:
                        yield offer

    def find(self, control_id: str) -> Choice | Form | None:
        return next((offer for offer in self.offers() if offer.id == control_id), None)
