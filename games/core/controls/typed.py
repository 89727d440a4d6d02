"""Forgiving what people type."""

import re
import unicodedata
from collections.abc import Sequence

from games.core.refusals import IllegalMove
from games.core.texts.text import joined

MAX_TYPED = 200

_PLAIN = str.maketrans({"œ": "oe", "æ": "ae", "’": "'", "×": "x", **dict.fromkeys("‐‑–—−", "-")})


def fold(typed: str) -> str:
    """Lower case, without accents, invisible marks, fancy dashes or spare spaces."""
    if typed.isascii():
        return " ".join(typed.lower().split())
    letters = unicodedata.normalize("NFKD", typed).casefold().translate(_PLAIN)
    return " ".join("".join(c for c in letters if unicodedata.category(c) not in _MARKS).split())


_MARKS = ("Mn", "Cf")


def unwrapped(typed: str) -> str:
    """Without what a paste or a sentence leaves around it: quotes, markup, a last full stop."""
    text = "".join(c for c in typed if unicodedata.category(c) != "Cf").strip()
    for _ in range(3):  # as in **`e4`**
        text = text.rstrip(".!?… \xa0\u202f") or text
        for start, end in _WRAPPERS:
            if len(text) > len(start + end) and text.startswith(start) and text.endswith(end):
                text = text[len(start) : -len(end)].strip() or text
    return text


# A lone star is left: it is a joker.
_WRAPPERS = [(mark, mark) for mark in ("`", '"', "'", "**", "__", "||")]
_WRAPPERS += [("«", "»"), ("“", "”"), ("‘", "’")]


def whole_number(typed: str) -> int | None:
    """The number that 1 to 15 plain digits spell, else None: `int` accepts far more."""
    return int(typed) if re.fullmatch(r"[0-9]{1,15}", typed) else None


def the_one(candidates: Sequence[str]) -> str:
    """The move that typed input fits, given at least one; several are listed in a refusal."""
    if len(candidates) > 1:
        raise IllegalMove("core.ambiguous", moves=joined(", ", candidates[:12]))
    return candidates[0]
