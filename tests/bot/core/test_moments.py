"""Start times, as people type them on a Wednesday at 18:00 in Paris."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from bot.core.moments import read_moment
from games.core import Refusal

PARIS = ZoneInfo("Europe/Paris")
NOW = datetime(2027, 3, 24, 18, tzinfo=PARIS).timestamp()


@pytest.mark.parametrize(
    ("meant", "language", "spellings"),
    [
        ("24 20:30", "fr", ["20h30", "20 H 30", "20:30", "à 20h30.", "ce soir 8h30", "« 20h30 »"]),
        ("24 20:30", "fr", ["aujourd’hui à 20 heures 30", "dans 2h30", "mercredi 20h30"]),
        ("24 20:00", "en", ["8pm", "8 P.M.", "tonight at 8", "20", "in 2 hours", "today 20:00"]),
        ("25 09:00", "fr", ["9h", "demain 9h", "demain matin à 9", "9h demain", "jeudi 9:00"]),
        ("25 00:00", "fr", ["minuit", "ce soir à minuit"]),
        ("26 12:00", "fr", ["après-demain midi", "vendredi à midi", "ven. 12h", "le 26 à 12h"]),
        ("26 20:30", "en", ["Friday at 8:30 pm", "fri 8.30pm", "March 26th, 20:30", "3/26 20:30"]),
        ("26 20:30", "fr", ["26/03 20h30", "vendredi 26 mars 2027 à 20h30", "2027-03-26 20:30"]),
        ("28 20:00", "fr", ["dimanche 20h", "dimanche soir 8h"]),  # the clocks change that night
        ("31 17:00", "fr", ["mercredi 17h", "mercredi prochain 5h de l'après-midi"]),
    ],
)
def test_a_time_is_the_next_that_fits_in_the_zone(meant, language, spellings):
    for typed in spellings:
        found = datetime.fromtimestamp(read_moment(typed, NOW, PARIS.key, language), PARIS)
        assert (typed, f"{found:%m/%d %H:%M}") == (typed, f"03/{meant}")


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("8:30", "am_or_pm"),
        ("tomorrow at 8", "am_or_pm"),
        ("friday", "not_a_time"),
        ("25:00", "not_a_time"),
        ("20h 26 mars", "not_a_time"),
        ("20h75", "not_a_time"),
        ("8pm EST", "not_a_time"),
        ("20h " * 50, "not_a_time"),
        ("today 9am", "time_range"),
        ("monday 26 march 9pm", "time_range"),
        ("25/12 20h", "time_range"),
        ("in 2 months", "time_range"),
    ],
)
def test_what_is_unclear_or_out_of_reach_is_refused_with_its_cause(typed, cause):
    with pytest.raises(Refusal) as refusal:
        read_moment(typed, NOW, PARIS.key, "en")
    assert refusal.value.key == f"tournament.{cause}"
