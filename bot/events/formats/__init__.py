"""A format is a pure function from the results so far to the next tables, and to the standings.

A new one extends `Rules`, and needs a name in `Format` (`data/models/events.py`), its words under
`choice_format` in `commands.*.ftl`, and a line in `docs/tournaments.md`.
"""

from bot.events.formats.evening import Evening
from bot.events.formats.knockout import Knockout
from bot.events.formats.league import League
from bot.events.formats.round_robin import RoundRobin
from bot.events.formats.rules import Rules
from bot.events.formats.swiss import Swiss
from data.models.events import Format

FORMATS: dict[str, Rules] = {
    Format.KNOCKOUT: Knockout(),
    Format.ROUND_ROBIN: RoundRobin(),
    Format.SWISS: Swiss(),
    Format.LEAGUE: League(),
    Format.EVENING: Evening(),
}
