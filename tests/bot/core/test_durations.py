import math

import pytest

from bot.core.calendar import DAY, HOUR, MINUTE
from bot.core.durations import read_duration
from tests.support.hall import refused


@pytest.mark.parametrize(
    ("seconds", "spellings"),
    [
        (2 * HOUR, ("2h", "2 H", " 2\xa0heures. ", "« deux heures »", "for 2 hrs", "120 mn")),
        (90 * MINUTE, ("1h30", "1 h 30", "1h30min", "1,5 h", "1 hour and 30 minutes")),
        (90 * MINUTE, ("1h30m", "1 h 30 m", "une heure et demie", "an hour and a half")),
        (30 * MINUTE, ("une demi-heure", "half an hour", "1/2 h")),
        (15 * MINUTE, ("un quart d’heure", "a quarter of an hour")),
        (36 * HOUR, ("1j12h", "1d 12h", "1 jour et 12 heures", "1 day, 12 hours", "1.5 days")),
        (7 * DAY, ("une semaine", "a week", "1w", "pendant 7 jours", "**7J**")),
        (21 * DAY, ("vingt et un jours", "twenty-one days", "3 sem.")),
        (30 * DAY, ("1 mois", "one month")),
        (365 * DAY, ("1 an", "un an", "une année", "a year")),
        (math.inf, ("pour toujours", "Définitif", "à vie", "for good", "forever", "perm")),
        (math.inf, ("illimité", "indéfiniment", "indefinitely")),
    ],
)
def test_a_duration_reads_as_people_type_it(seconds, spellings):
    assert [read_duration(each) for each in spellings] == [seconds] * len(spellings)


@pytest.mark.parametrize(
    ("key", "spellings"),
    [
        ("not_a_duration", ("", "7", "demain", "-1 h", "1 h et", "1.000 h", "2² h", "1h " * 999)),
        ("minutes_or_months", ("1m", "30 M")),
        ("duration_range", ("0 h", "0,5 min", "11 ans", "9" * 40 + " j")),
    ],
)
async def test_what_is_no_duration_is_refused_with_its_cause(key, spellings):
    for each in spellings:
        async with refused(f"moderation.{key}"):
            read_duration(each)
