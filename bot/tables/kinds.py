"""What each kind of table allows."""

from typing import NamedTuple

from data.models.tables import TableKind


class Policy(NamedTuple):
    hints: bool = True
    no_rematch: str = ""  # the refusal that a rematch meets
    # Others wait for its result: it opens with a check-in, a seat given up is forfeited, and
    # pauses are rationed.
    fixture: bool = False
    sealed: bool = False  # its player's alone, and given up, when its seal runs out
    agreements: bool = False  # its players may call it off or shorten it


POLICIES: dict[str, Policy] = {
    TableKind.FRIENDLY: Policy(agreements=True),
    TableKind.MATCH: Policy(hints=False, no_rematch="tournament.no_rematch", fixture=True),
    TableKind.PUZZLE: Policy(hints=False, no_rematch="daily.one_attempt", sealed=True),
}
