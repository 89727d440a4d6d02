"""What the portable notations of draughts and chess, PDN and PGN, have in common."""

from collections.abc import Sequence

from games.core import Outcome, Speaker

_RESULTS = {(1, 2): "1-0", (2, 1): "0-1", (1, 1): "1/2-1/2"}
# Not every reader knows the escapes, so a name simply loses what would end its tag.
_HARMLESS = str.maketrans('"\\[]', "'/()")


def tags_of(outcome: Outcome | None, names: Sequence[str], day: str) -> dict[str, str]:
    """The seven tags that every reader expects, and how the game ended, in lichess's words."""
    decided = outcome and not outcome.closed_early
    return {
        "Event": "Mallette",
        "Site": "?",
        "Date": day.replace("-", ".") or "????.??.??",
        "Round": "-",
        "White": _tag_value(names[0]),
        "Black": _tag_value(names[1]),
        "Result": _RESULTS[outcome.ranks[0], outcome.ranks[1]] if outcome and decided else "*",
        "Termination": _termination(outcome),
    }


def ending_of(outcome: Outcome) -> str:
    """For a last comment. It names the sides, since a player's name could close it."""
    return Speaker("en", ("White", "Black"))(outcome.reason).replace("’", "'")


def _termination(outcome: Outcome | None) -> str:
    if outcome is None:
        return "Unterminated"
    if outcome.closed_early:
        return "Abandoned"
    reason = outcome.reason
    drawn_on_time = reason.key == "core.nobody_to_win" and not reason["resigns"]
    return "Time forfeit" if drawn_on_time or reason.key == "core.ran_out_of_time" else "Normal"


def _tag_value(name: str) -> str:
    return "".join(c if c.isprintable() else " " for c in name.translate(_HARMLESS))
