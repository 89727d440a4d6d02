"""What the portable notations of draughts and chess, PDN and PGN, have in common."""

from games.core import Outcome

_RESULTS = {(1, 2): "1-0", (2, 1): "0-1", (1, 1): "1/2-1/2"}
# Not every reader knows the escapes, so a name simply loses what would end its tag.
_HARMLESS = str.maketrans('"\\[]', "'/()")


def result_of(outcome: Outcome | None) -> str:
    if outcome is None or outcome.closed_early:
        return "*"
    return _RESULTS[outcome.ranks[0], outcome.ranks[1]]


def tag_value(name: str) -> str:
    return "".join(c if c.isprintable() else " " for c in name.translate(_HARMLESS))
