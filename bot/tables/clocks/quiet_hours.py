"""A member's quiet hours and holidays, during which their slow clocks stop and nothing pings."""

import math
from collections.abc import Iterator
from datetime import datetime, time, timedelta
from itertools import takewhile
from zoneinfo import ZoneInfo

from data.models.settings import Member

DIGEST_HOUR = 9


def awake(member: Member, moment: float) -> float:
    """That moment, or the end of the rest in which it falls."""
    for start, end in _rests(member, moment):
        if start <= moment < end:
            return awake(member, end)
    return moment


def is_resting(member: Member, now: float) -> bool:
    return awake(member, now) > now


def on_holiday(member: Member, now: float) -> bool:
    return member.away_from <= now < member.away_until


def after(member: Member, moment: float, seconds: float) -> float:
    """When so many seconds will have run for this member."""
    for start, end in _stretches(member, moment):
        if start + seconds <= end:
            break
        seconds -= end - start
    return start + seconds


def between(member: Member, moment: float, until: float) -> float:
    """The seconds that run for this member from one moment to another."""
    stretches = takewhile(lambda stretch: stretch[0] < until, _stretches(member, moment))
    return sum(min(end, until) - start for start, end in stretches)


def morning(member: Member, now: float) -> float:
    """The next time that a daily digest is due."""
    zone = ZoneInfo(member.zone)
    today = datetime.fromtimestamp(now, zone).date()
    days = (datetime.combine(today + timedelta(n), time(DIGEST_HOUR), zone) for n in (0, 1))
    return awake(member, next(day.timestamp() for day in days if day.timestamp() > now))


def _stretches(member: Member, moment: float) -> Iterator[tuple[float, float]]:
    """The times between rests, from a moment on."""
    while moment < math.inf:
        start = awake(member, moment)
        moment = min((rest for rest, _ in _rests(member, start) if rest > start), default=math.inf)
        yield start, moment


def _rests(member: Member, near: float) -> Iterator[tuple[float, float]]:
    if member.away_until > member.away_from:
        yield member.away_from, member.away_until
    if member.quiet_hours:
        zone = ZoneInfo(member.zone)
        today = datetime.fromtimestamp(near, zone).date()
        for days in (-1, 0, 1):
            start = datetime.combine(today + timedelta(days), time(member.quiet_from), zone)
            yield start.timestamp(), (start + timedelta(hours=member.quiet_hours)).timestamp()
