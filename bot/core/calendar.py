"""Lengths of time, and weeks, which are the same for every server. Its months are its own."""

from data.models.club import ALL_TIME, Periods
from data.models.days import Calendar

MINUTE, HOUR, DAY = 60, 3600, 86_400


def week_of(now: float) -> int:
    """Weeks start on Monday at midnight UTC. 1970 began on a Thursday."""
    return (int(now // DAY) + 3) // 7 + 1


def periods_at(now: float, calendar: Calendar) -> Periods:
    return Periods(ALL_TIME, week_of(now), calendar.month_at(now).number)
