"""Times to come as people type them: `20h30`, `demain 21h`, `friday at 8pm`, `in 10 minutes`."""

import re
from collections.abc import Iterator
from datetime import date, datetime, time, timedelta
from functools import cache
from zoneinfo import ZoneInfo

from babel.dates import get_day_names, get_month_names

from bot.core.calendar import DAY
from bot.core.durations import read_duration
from games.core import LANGUAGES, Quoted, Refusal, fold
from games.core.controls.numbers import fold_figures

MOST_DAYS = 30
LONGEST_TEXT = 80

_STAMP = re.compile(r"<t:([0-9]{1,11})(?::[a-z])?>")  # Discord's own
_DELAY = re.compile(r"(?:dans|in|d'ici) (.+)")
_CLOCK = re.compile(
    r"(?<![0-9/.-])([0-9]{1,2}) ?(?:(h(?:eures?)?|:|\.(?=[0-9]{2} ?[ap]\.?m))"
    r" ?([0-5][0-9](?![0-9/]))?(?::00)? ?(?:([ap])\.?m\b\.?)?|([ap])\.?m\b\.?)(?![a-z0-9])"
)
_BARE_HOUR = re.compile(r"(?:\b(?:a|at|soir|tonight) |^)([0-9]{1,2})(?= tonight$|$)")
_NAMED_HOURS = {"midi": "12h", "noon": "12h", "minuit": "24h", "midnight": "24h"}
_LATE = {"soir", "tonight", "evening", "night", "aprem", "afternoon"}
_FILLERS = {"a", "at", "le", "on", "the", "of", "ce", "cet", "this", "du", "de", "vers", "next"}
_FILLERS |= {"prochain", "matin", "morning", *_LATE}
_DAYS_AHEAD = {"aujourd'hui": 0, "today": 0, "demain": 1, "tomorrow": 1, "apres-demain": 2}


def read_moment(typed: str, now: float, zone: str, language: str) -> float | None:
    """The next time that fits, or None for now. What reads two ways is refused."""
    text, quoted = fold_figures(typed[: 2 * LONGEST_TEXT]).strip("\"'«»`. "), Quoted(typed[:40])
    if text in ("", "now", "maintenant", "tout de suite"):
        return None
    try:
        if len(text) > LONGEST_TEXT:
            raise ValueError(text)
        if stamp := _STAMP.fullmatch(text):
            found = float(stamp[1])
        elif delay := _DELAY.fullmatch(text):
            found = now + read_duration(delay[1])
        else:
            found = _on_the_calendar(text, now, ZoneInfo(zone), language, quoted)
    except ValueError:
        raise Refusal("tournament.not_a_time", typed=quoted) from None
    if not now < found <= now + MOST_DAYS * DAY:
        raise Refusal("tournament.time_range", typed=quoted, days=MOST_DAYS)
    return found


def _on_the_calendar(text: str, now: float, zone: ZoneInfo, language: str, typed: Quoted) -> float:
    """Or 0, if no day within reach fits."""
    text = re.sub(r"(?:l')?apres[ -]midi", "aprem", text.replace("’", "'")).replace(
        "apres d", "apres-d"
    )
    text = re.sub("|".join(rf"\b{n}\b" for n in _NAMED_HOURS), lambda m: _NAMED_HOURS[m[0]], text)
    if (clock := _CLOCK.search(text)) is None:
        text = _BARE_HOUR.sub(r"\g<0>:00", text)
        if (clock := _CLOCK.search(text)) is None:
            raise ValueError(text)
    words = (text[: clock.start()] + " " + text[clock.end() :]).replace(",", " ").split()
    hour, half = int(clock[1]), clock[4] or clock[5]
    if half and 1 <= hour <= 12:
        hour = hour % 12 + 12 * (half == "p")
    elif 1 <= hour < 12 and _LATE & set(words):
        hour += 12
    elif language == "en" and re.match(r"(?:[1-9]|1[01]):", clock[0]) and "morning" not in words:
        raise Refusal("tournament.am_or_pm", typed=typed)
    at, today = (
        time(0 if hour == 24 else hour, int(clock[3] or 0)),
        datetime.fromtimestamp(now, zone),
    )
    days = _days_meant(words, today.date(), language)
    moments = (datetime.combine(day + timedelta(hour == 24), at, zone).timestamp() for day in days)
    return next((each for each in moments if each > now), 0)


def _days_meant(words: list[str], today: date, language: str) -> list[date]:
    days = [today + timedelta(ahead) for ahead in range(MOST_DAYS + 1)]
    months = {name for name, meant in _names().items() if all(unit == "month" for unit, _ in meant)}
    if months & set(words) and not any(word[0].isdigit() for word in words):
        raise ValueError(words)  # as in `20h 26 mars`, whose day was taken for minutes
    if "tonight" in words or {"ce", "soir"} <= set(words):
        days = days[:1]
    if {"next", "prochain"} & set(words):
        days = days[1:]
    for word in (word.rstrip(".") for word in words if word not in _FILLERS):
        if word in _DAYS_AHEAD:
            days = [day for day in days if (day - today).days == _DAYS_AHEAD[word]]
        elif word in _names() or re.fullmatch(r"[0-9]+(?:er|st|nd|rd|th|(?:[/.-][0-9]+)*)", word):
            plain = re.sub(r"\b0+(?=[0-9])|(?<=[0-9])[a-z]+", "", re.sub("[.-]", "/", word))
            days = [day for day in days if plain in _spellings(day, language)]
        else:
            raise ValueError(word)
    return days


def _spellings(day: date, language: str) -> Iterator[str]:
    """Within a month, 3/4 and 4/3 cannot both be meant, so English may put either first."""
    yield from (str(day.day), str(day.year), f"{day.year}/{day.month}/{day.day}")
    for a, b in [(day.day, day.month), *[(day.month, day.day)] * (language == "en")]:
        yield from (f"{a}/{b}", f"{a}/{b}/{day.year}", f"{a}/{b}/{day.year % 100}")
    meanings = {("day", day.weekday()), ("month", day.month)}
    yield from (name for name, meant in _names().items() if meant & meanings)


@cache
def _names() -> dict[str, set[tuple[str, int]]]:
    found: dict[str, set[tuple[str, int]]] = {}
    for language in LANGUAGES:
        for unit, names in (("day", get_day_names), ("month", get_month_names)):
            whole, short = names("wide", locale=language), names("abbreviated", locale=language)
            for number, name in (*whole.items(), *short.items()):
                found.setdefault(fold(name).rstrip("."), set()).add((unit, number))
    return found
