"""A game in Portable Draughts Notation."""

import textwrap
from collections.abc import Sequence

from games.core import Outcome
from games.kit.boards.damier.board import BLACK, lined_up
from games.kit.boards.damier.fen import write_fen
from games.kit.boards.damier.state import State
from games.kit.boards.portable import result_of, tag_value

_INTERNATIONAL = "20"


def write(state: State, outcome: Outcome | None, names: Sequence[str]) -> str:
    start = state.played[0].before if state.played else state.board
    result = result_of(outcome)
    tags = {
        "Event": "Mallette",
        "White": tag_value(names[0]),
        "Black": tag_value(names[1]),
        "Result": result,
        "GameType": _INTERNATIONAL,
    }
    if start != lined_up(4):
        tags["FEN"] = write_fen(start)
    words = ["1..."] if start.side == BLACK and state.played else []
    for ply, played in enumerate(state.played, start.side):
        words += [played.name] if ply % 2 else [f"{ply // 2 + 1}.", played.name]
    head = "".join(f'[{tag} "{value}"]\n' for tag, value in tags.items())
    body = textwrap.fill(" ".join([*words, result]), 79, break_on_hyphens=False)
    return f"{head}\n{body}\n"
