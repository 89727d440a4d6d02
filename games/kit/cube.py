"""The doubling cube (*videau*) of a duel: one doubles the stake, and the other takes or drops."""

import re
from dataclasses import dataclass

from games.core import Choice, Event, Prompt, Seat, Text, Tone, Who, fold
from games.core.controls.pickers import pick_one, plays

DOUBLE, TAKE, DROP = "double", "accepte", "refuse"

_SPELLINGS = {
    DOUBLE: r"(?:re)?doubl(?:e|er|es)(?: (?:a|to) [0-9]{1,2})?|videau|cube",
    TAKE: r"accept(?:e|er|s)?|prends?|prendre|takes?|oui|yes|ok",
    DROP: r"refuser?|passer?|pass|drops?|decline|non|no",
}


def read(typed: str) -> str | None:
    """The move of the cube that was typed, if it is one."""
    text = re.sub(r"^(?:je |j'|i )", "", fold(typed))
    return next((move for move, words in _SPELLINGS.items() if re.fullmatch(words, text)), None)


@dataclass(frozen=True)
class Cube:
    """What the game is worth. Nobody is its `owner` until a double is taken.

    `doubler` is the seat whose double waits for an answer.
    """

    value: int = 1
    owner: Seat | None = None
    doubler: Seat | None = None

    def is_open_to(self, seat: Seat) -> bool:
        return self.owner in (None, seat)

    def doubled_by(self, seat: Seat) -> tuple["Cube", Event]:
        told = Event("cube.doubles", who=Who(seat), value=2 * self.value)
        return Cube(self.value, self.owner, seat), told.about(0, 1)

    def answered_by(self, seat: Seat, move: str) -> tuple["Cube", Event]:
        """After a drop the game is to be scored, at the value that the cube keeps."""
        cube = Cube(2 * self.value, seat) if move == TAKE else Cube(self.value, self.owner)
        key = "cube.takes" if move == TAKE else "cube.drops"
        return cube, Event(key, who=Who(seat), value=cube.value).about(0, 1)

    def label(self, move: str) -> Text:
        return Text(f"cube.{move}_button", value=self.value, doubled=2 * self.value)

    def ask_to_double(self, instead: Choice) -> Prompt:
        ask = Text("cube.ask_double", value=self.value, doubled=2 * self.value)
        return pick_one(ask, [instead, plays(DOUBLE, self.label(DOUBLE))])

    def ask_to_answer(self) -> Prompt:
        ask = Text("cube.ask_answer", value=self.value, doubled=2 * self.value)
        tones = {TAKE: Tone.GO, DROP: Tone.RED}
        return pick_one(ask, [plays(move, self.label(move), tone) for move, tone in tones.items()])

    def describe(self) -> Text:
        if self.doubler is not None:
            return Text("cube.offered_line", who=Who(self.doubler), value=2 * self.value)
        if self.owner is None:
            return Text("cube.centred_line")
        return Text("cube.owned_line", who=Who(self.owner), value=self.value)
