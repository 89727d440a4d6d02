"""A server's days, by which its daily jetons, caps and challenges start anew, and its months."""

from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from itertools import count
from typing import NamedTuple
from zoneinfo import ZoneInfo

SHORTEST = 12 * 3600  # seconds
_EPOCH = date(1970, 1, 1)


class Day(NamedTuple):
    number: int  # its date, in days since 1970
    start: float
    end: float

    @property
    def date(self) -> date:
        return date_of(self.number)


class Month(NamedTuple):
    number: int  # such as 202612
    start: float
    end: float


def date_of(number: int) -> date:
    return _EPOCH + timedelta(number)


@dataclass(frozen=True)
class Calendar:
    """Days run from midnight to midnight in the `zone`.

    The day on which the zone was `changed` keeps the end that it had, and those after it last
    `SHORTEST` at least: so no change brings a new day forward, repeats a date or skips one.
    """

    zone: str = "UTC"
    changed: Day | None = None

    def day_at(self, now: float) -> Day:
        local = (datetime.fromtimestamp(now, ZoneInfo(self.zone)).date() - _EPOCH).days
        changed = self.changed
        if changed is None or now < changed.start:  # the host's clock was ahead
            return self.day(local)
        days = map(self.day, count(max(local - 2, changed.number)))  # zones are up to 26 h apart
        return next(day for day in days if now < day.end)

    def day(self, number: int) -> Day:
        start, end = self._midnight(number), self._midnight(number + 1)
        if (changed := self.changed) is None:
            return Day(number, start, end)
        if number < changed.number:
            return Day(number, start, min(end, changed.start))
        if number == changed.number:
            return changed
        earliest = changed.end + (number - changed.number - 1) * SHORTEST
        start = changed.end if number == changed.number + 1 else max(start, earliest)
        return Day(number, start, max(end, earliest + SHORTEST))

    def month_at(self, now: float) -> Month:
        today = self.day_at(now).date
        return self.month(100 * today.year + today.month)

    def month(self, number: int) -> Month:
        first = date(*divmod(number, 100), 1)
        last = (first + timedelta(31)).replace(day=1) - timedelta(1)
        start, end = (self.day((each - _EPOCH).days) for each in (first, last))
        return Month(number, start.start, end.end)

    def _midnight(self, number: int) -> float:
        return datetime.combine(date_of(number), time(), ZoneInfo(self.zone)).timestamp()
