"""Start times, as people type them on a Wednesday at 18:00 in Paris."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from bot.core.moments import read_hours, read_moment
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
        ("24 21:30", "fr", ["**21h30**", "ce soir 21h30 !", "21.30", "21h et demie"]),
        ("24 21:30", "fr", ["ajd 21h30 pile", "dès 21h30min"]),
        ("24 18:30", "fr", ["dans une demi-heure", "dans 1/2h", "dans 30m", "30 min", "+30min"]),
        ("24 19:30", "en", ["in an hour and a half", "in 1h30m", "90 minutes from now", "@730pm"]),
        ("25 01:00", "fr", ["ce soir 1h", "cette nuit à 1h", "1h du matin", "demain 1h"]),
        ("25 00:00", "en", ["tonight at 12", "12am", "2027-03-25T00:00"]),
        ("26 01:00", "fr", ["demain soir 1h"]),
        ("30 20:00", "fr", ["mar 20h", "mar. 20h", "à partir de mardi 20h", "mar. 30 mars 20h"]),
        ("30 20:00", "en", ["tues 8pm", "mar 30 8pm"]),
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
        ("2h", "time_or_delay"),
        ("1h30", "time_or_delay"),
        ("20h30 CET", "not_a_time"),
        ("20h 5", "not_a_time"),
        ("in a while", "not_a_time"),
        ("in 11 years", "time_range"),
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


def test_past_midnight_tonight_is_the_night_that_has_begun():
    now = datetime(2027, 3, 25, 0, 10, tzinfo=PARIS).timestamp()
    assert read_moment("ce soir 1h", now, PARIS.key, "fr") == now + 50 * 60


def test_a_daily_span_is_read_on_either_clock():
    spellings = ("23-7", "de 23h à 7h.", "11pm-7am", "11 pm to 7 a.m.", "entre 23 heures et 7h")
    assert {read_hours(each) for each in spellings} == {(23, 8)}
    assert (read_hours("minuit à 8h"), read_hours("aucune")) == ((0, 8), None)
