"""Folding a long run of automatic steps."""

from collections.abc import Collection, Sequence

from games.core import Event

LINES_IN_SIGHT = 8  # of a narration, the chat is sure to show the last so many


def split_run(
    events: Sequence[Event], steps: Collection[str], keep: int
) -> tuple[list[Event], list[Event]]:
    """The events to sum up, and those of the last `keep` steps, to be told in full.

    A step begins at an event whose key is among `steps`. A run that is hardly longer than `keep`
    is left whole, since its summary would save nothing.
    """
    starts = [place for place, event in enumerate(events) if event.key in steps]
    cut = starts[-keep] if len(starts) > keep + 2 else 0
    return list(events[:cut]), list(events[cut:])
