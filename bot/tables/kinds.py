"""What each kind of table allows."""

from typing import NamedTuple

from bot.core.calendar import MINUTE
from data.models.tables import TableKind


class Policy(NamedTuple):
    hints: bool = True
    no_rematch: str = ""  # the refusal that a rematch meets
    # Others wait for its result: it opens with a check-in, a seat given up is forfeited, a side
    # left alone has won, a lone member has a clock too, and pauses are rationed.
    fixture: bool = False
    check_in: int = 0  # seconds, in place of its pace's time for a lobby
    sealed: bool = False  # its player's alone until its seal runs out, and then given up
    counted: bool = True  # in profiles and rankings, where it would tell of a sealed score
    hurried_robots: bool = True  # they think less in a long run, so play by what came before
    agreements: bool = False  # its players may call it off or shorten it
    practice: bool = False  # its player took a seat over in the middle of a known game
    newcomers: bool = False  # may be invited by a code, or take over a robot's seat


_ATTEMPT = Policy(
    hints=False,
    no_rematch="duplicate.one_attempt",
    sealed=True,
    counted=False,
    hurried_robots=False,
)

POLICIES: dict[str, Policy] = {
    TableKind.FRIENDLY: Policy(agreements=True, newcomers=True),
    TableKind.MATCH: Policy(hints=False, no_rematch="tournament.no_rematch", fixture=True),
    TableKind.EVENING: Policy(
        hints=False, no_rematch="evening.no_rematch", fixture=True, check_in=3 * MINUTE
    ),
    TableKind.DUPLICATE: _ATTEMPT,
    TableKind.DAILY: _ATTEMPT,
    TableKind.PRACTICE: Policy(no_rematch="tables.outdated", counted=False, practice=True),
}
