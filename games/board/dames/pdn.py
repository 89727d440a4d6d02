"""A game in Portable Draughts Notation."""

import textwrap
from collections.abc import Sequence

from games.core import Outcome
from games.kit.boards.damier.board import BLACK, lined_up
from games.kit.boards.damier.fen import write_fen
from games.kit.boards.damier.state import State
from games.kit.boards.portable import ending_of, tags_of

_INTERNATIONAL = "20"


def write(state: State, outcome: Outcome | None, names: Sequence[str], day: str) -> str:
    start = state.played[0].before if state.played else state.board
    tags = tags_of(outcome, names, day) | {"GameType": _INTERNATIONAL}
    if start != lined_up(4):
        tags["FEN"] = write_fen(start)
    words = ["1..."] if start.side == BLACK and state.played else []
    for ply, played in enumerate(state.played, start.side):
        words += [played.name] if ply % 2 else [f"{ply // 2 + 1}.", played.name]
    words += [f"{{{ending_of(outcome)}}}"] if outcome else []
    head = "".join(f'[{tag} "{value}"]\n' for tag, value in tags.items())
    body = textwrap.fill(" ".join([*words, tags["Result"]]), 79, break_on_hyphens=False)
    return f"{head}\n{body}\n"
