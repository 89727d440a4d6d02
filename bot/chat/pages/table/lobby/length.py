"""How long a game should take at its table's pace."""

from math import ceil

from bot.chat.messages.message import lines
from bot.chat.messages.wording import Wording
from bot.core.calendar import DAY, HOUR, MINUTE
from bot.tables.lobby import fitting
from bot.tables.paces import duration
from bot.tables.snapshot import TableSnapshot
from games.core import Text


def how_long(snapshot: TableSnapshot, say: Wording) -> str:
    table, game, players = snapshot.table, snapshot.game, snapshot.expected
    robots = sum(bool(player.level) for player in table.players)

    def about(options: dict[str, str]) -> Text:
        seconds = duration(snapshot.pace, game, players, options, robots)
        return _rounded(seconds, in_days=snapshot.pace.over_days)

    told = say.line("lobby.length", about=about(table.setup.options), pace=table.setup.pace)
    if not (short := fitting.shortened(table)):
        return told
    whole = {name: value for name, value in table.setup.options.items() if name not in short}
    return lines(told, say.line("lobby.shortened", about=about(whole)))


def _rounded(seconds: float, *, in_days: bool) -> Text:
    """No more exact than an estimate is."""
    unit, size = "minutes", MINUTE
    if seconds >= 2 * HOUR:
        unit, size = ("days", DAY) if in_days else ("hours", HOUR)
    count = ceil(seconds / size)
    step = 1 if count <= 15 else 5 if count <= 60 else 10
    return Text(f"lobby.{unit}", count=step * round(count / step))
