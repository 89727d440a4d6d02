"""A format is a module of pure functions, listed here under its name.

A new one also needs that name in `Format` (`data/models/events.py`), its words under
`choice_format` and `.format_about` in `commands.*.ftl`, and a line in `docs/tournaments.md`.
"""

from collections.abc import Sequence
from typing import Any, Protocol

from bot.events.formats import knockout, round_robin
from data.models.events import Format, Pairing, Tournament, Verdict


class FormatRules(Protocol):
    IS_BRACKET: bool  # or it is shown as a league, with numbered rounds

    def lay_out(self, count: int) -> list[Pairing]:
        """Every match, for so many entrants."""

    def prepare(self, pairings: list[Pairing], number: int) -> list[Pairing]:
        """Fill in what is known of a match's sides, and return the matches that it waits for."""

    def undecided(self, pairing: Pairing) -> Verdict | None:
        """How a match ends whose games so far have had no winner. None: it has another."""

    def merits(self, tournament: Tournament) -> Sequence[Any]:
        """By entrant. The greatest comes first."""


FORMATS: dict[str, FormatRules] = {Format.KNOCKOUT: knockout, Format.ROUND_ROBIN: round_robin}
