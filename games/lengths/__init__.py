"""How long games take: `playing` measures one, `survey` a game's forms, `estimate` reads them."""

from games.lengths.estimate import MOST_VISITS, length, minutes, options_over_days, short_form
from games.lengths.playing import Length
from games.lengths.survey import length_options

__all__ = [
    "MOST_VISITS",
    "Length",
    "length",
    "length_options",
    "minutes",
    "options_over_days",
    "short_form",
]
