"""The decisions that move no dame: counting one's throw, and holding or going."""

import re

from games.core import Field, IllegalMove, Prompt, Text, Who, Words, fold
from games.core.controls.pickers import ask_for, pick_one, plays
from games.kit.dice.faces import spelt
from games.race.trictrac.jans import total
from games.race.trictrac.state import GO, HOLD, MOST_DECLARED, Phase, State, declaration

DECLARATIONS = {declaration(points): points for points in range(0, MOST_DECLARED + 1, 2)}

_USUAL = list(DECLARATIONS)[:10]
_WORDS = {
    **dict.fromkeys((HOLD, "tiens", "je tiens", "rester", "hold", "stay"), HOLD),
    **dict.fromkeys((GO, "s'en aller", "je m'en vais", "aller", "go"), GO),
}


def legal(state: State) -> list[str]:
    return list(DECLARATIONS) if state.phase is Phase.DECLARE else [HOLD, GO]


def read(state: State, typed: str) -> str:
    text = fold(typed)
    if state.phase is Phase.HOLD_OR_GO:
        if text not in _WORDS:
            raise IllegalMove("trictrac.hold_or_go")
        return _WORDS[text]
    found = re.fullmatch(r"(?:marque|mark)? ?([0-9]{1,4})(?: ?points?)?", text)
    if not found or declaration(int(found[1])) not in DECLARATIONS:
        raise IllegalMove("trictrac.declare_first", most=MOST_DECLARED)
    return declaration(int(found[1]))


def check_moves_dames(typed: str) -> None:
    if fold(typed) in _WORDS:
        raise IllegalMove("trictrac.no_choice_now")


def label(move: str) -> Words:
    if move in DECLARATIONS:
        return Text("dice.points", count=DECLARATIONS[move])
    return Text(f"trictrac.{move}_button")


def ask(state: State) -> Text:
    if state.phase is Phase.DECLARE:
        return Text("trictrac.ask_declare", dice=spelt(state.dice))
    return Text(
        "trictrac.ask_hold",
        dice=spelt(state.dice),
        points=state.marks.points[state.turn],
        owed=total(state.jans, gifts=True),
        other=Who(1 - state.turn),
    )


def prompt(state: State) -> Prompt:
    if state.phase is Phase.HOLD_OR_GO:
        return pick_one(ask(state), [plays(move, label(move)) for move in (HOLD, GO)])
    field = Field(Text("trictrac.total_field"), "20")
    more = ask_for("plus", Text("trictrac.more_button"), field, "marque {}")
    return pick_one(ask(state), [plays(move, str(DECLARATIONS[move])) for move in _USUAL], [more])
