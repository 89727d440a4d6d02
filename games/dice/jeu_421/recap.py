"""The prenante is over in one click, and robots play on at once: it must not scroll away unread."""

from collections.abc import Sequence

from games.core import Event
from games.core.events import LINES_IN_SIGHT

_DRAWS = ("421.round", "421.takes")  # one or the other for each draw from the pot
_HANDS = ("dice.throws", "dice.whole_hand")


def keep_prenante_in_sight(events: Sequence[Event]) -> Sequence[Event]:
    """Where not all fits, the prenante takes one line, and then the oldest hands share one."""
    keys = [event.key for event in events]
    if len(events) <= LINES_IN_SIGHT or "421.pot_is_empty" not in keys:
        return events
    end = keys.index("421.pot_is_empty")
    draws = sum(key in _DRAWS for key in keys[:end])
    told = [event for event in events[:end] if not event.key.startswith(("421.", "dice."))]
    told.append(Event("421.shared_out", draws=draws, held=events[end].text["held"]))
    since = events[end + 1 :]
    excess = len(told) + len(since) - LINES_IN_SIGHT
    hands = [place for place, event in enumerate(since[:-1]) if event.key in _HANDS]
    if excess <= 0 or len(hands) < 2:
        return [*told, *since]
    untold = hands[: excess + 1]
    rest = [event for place, event in enumerate(since) if place not in untold]
    rest.insert(untold[0], Event("421.earlier", count=len(untold)))
    return [*told, *rest]
