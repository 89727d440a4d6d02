"""A game's form, fitted to the pace of its table."""

from bot.tables.paces import pace_of
from bot.tables.terms import Terms, at_risk
from data.models.tables import Table
from games import CATALOG
from games.lengths import length_options, options_over_days


def fit_to_pace(table: Table) -> None:
    """Set anew the options that nobody chose, and that a game of several days is better with."""
    setup = table.setup
    chosen = {name: v for name, v in setup.options.items() if name not in (setup.fitted or ())}
    setup.options = chosen
    added = options_over_days(CATALOG[table.game], setup.size, chosen) if _waits(table) else {}
    setup.options, setup.fitted = chosen | added, list(added) or None


def shortened(table: Table) -> list[str]:
    """The options by which the pace has made it a short game."""
    lengths = length_options(CATALOG[table.game])
    return [option.id for option in lengths if option.id in (table.setup.fitted or ())]


def choose(table: Table, name: str, value: str) -> None:
    """Whoever changes one option of a short form has chosen the others as they are shown."""
    setup, lengths = table.setup, [option.id for option in length_options(CATALOG[table.game])]
    settled = lengths if name in lengths else [name]
    setup.options = {**setup.options, name: value}
    setup.fitted = [each for each in setup.fitted or () if each not in settled] or None


def keep_whole(table: Table) -> None:
    defaults = {option.id: option.default for option in CATALOG[table.game].options}
    for name in shortened(table):
        choose(table, name, defaults[name])


def _waits(table: Table) -> bool:
    """Whether members will wait days for each other. One leaves the house's table at will."""
    seats = table.setup.size or max(CATALOG[table.game].players)
    members = seats - sum(bool(player.level) for player in table.players)
    return pace_of(table).over_days and members > 1 and not at_risk(Terms.of(table)).against_house
