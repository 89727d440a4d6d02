"""Folding a long run of automatic steps."""

from collections.abc import Collection, Sequence

from games.core import Event

TOLD_IN_FULL = 10  # of the steps that play themselves in a row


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


def fold_steps(
    events: Sequence[Event],
    steps: Sequence[str],
    summary: str,
    details: Sequence[str] = (),
    keep: int = TOLD_IN_FULL,
) -> list[Event]:
    """The last steps in full. Earlier ones, with their `details`, become a count in `summary`."""
    early, late = split_run(events, steps, keep)
    count = sum(event.key in steps for event in early)
    kept = [event for event in early if event.key not in (*steps, *details)]
    return [*kept, Event(summary, count=count), *late] if count else late
