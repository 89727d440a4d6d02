"""The lines of a record, and their JSON form."""

from collections.abc import Iterable
from enum import StrEnum
from typing import Any, NamedTuple

from games.core.contract.rules import Setup
from games.core.texts.text import Seat

FORMAT = 1
_AHEAD = "ahead"


class Kind(StrEnum):
    MOVE = "move"
    AUTO = "auto"  # a forced or default move: the seat did not choose it
    MISS = "miss"  # a missed deadline; the default moves follow
    LEAVE = "leave"
    TIMEOUT = "timeout"  # a miss that costs the seat
    LAST = "last"  # the last seat present goes too, having outlasted the others
    WALKOVER = "walkover"  # the side that is left wins, with no need to play on against robots
    RETURN = "return"
    TAKEOVER = "takeover"  # from here on, someone else plays the seat
    JOIN = "join"  # with the buy-in
    DRAW = "draw"  # an offer, or its acceptance
    DECLINE = "decline"
    TAKEBACK = "takeback"
    ABORT = "abort"
    CALL_OFF = "calloff"  # before each side has moved
    CANCEL = "cancel"  # by agreement, at any time
    LAST_DEAL = "lastdeal"  # the players agree to stop after the deal in hand


class Entry(NamedTuple):
    kind: Kind
    seat: Seat | None
    text: str = ""
    ahead: bool = False  # a move chosen before its turn, so without seeing what led up to it

    def __str__(self) -> str:
        """`0 32-28` for a move; else the kind follows a `!`, as in `1 !join 100` or `- !abort`."""
        seat = "-" if self.seat is None else str(self.seat)
        kind = "" if self.kind is Kind.MOVE else f"!{self.kind}"
        return " ".join(filter(None, (seat, f"!{_AHEAD}" if self.ahead else kind, self.text)))

    @classmethod
    def parse(cls, line: str) -> "Entry":
        seat, _, text = line.partition(" ")
        name = None
        if text.startswith("!"):
            name, _, text = text[1:].partition(" ")
        kind = Kind.MOVE if name is None or name == _AHEAD else Kind(name)
        return cls(kind, None if seat == "-" else int(seat), text, name == _AHEAD)


def as_json(game_id: str, setup: Setup, seed: str, entries: Iterable[Entry]) -> dict[str, Any]:
    return {
        "format": FORMAT,
        "game": game_id,
        "revision": setup.revision,
        "players": setup.players,
        "options": dict(setup.options),
        "stacks": list(setup.stacks),
        **{name: True for name in ("by_hand", "takebacks") if getattr(setup, name)},
        "seed": seed,
        "moves": [str(entry) for entry in entries],
    }
