"""Times to come as people type them: `20h30`, `demain 21h`, `friday at 8pm`, `in 10 minutes`."""

import re
from collections.abc import Iterator
from datetime import date, datetime, time, timedelta
from functools import cache
from zoneinfo import ZoneInfo

from babel.dates import get_day_names, get_month_names

from bot.core.calendar import DAY
from bot.core.durations import in_seconds
from games.core import LANGUAGES, Quoted, Refusal, fold, unwrapped
from games.core.controls.numbers import fold_figures

MOST_DAYS = 30
LONGEST_TEXT = 80

_STAMP = re.compile(r"<t:([0-9]{1,11})(?::[a-z])?>")  # Discord's own
_DELAY = re.compile(r"(?:dans |in |d'ici |\+ ?)(.+)|(.+) from now|([0-9]+ ?(?:m|mn|min[a-z]*))")
_CLOCK = re.compile(
    r"(?<![0-9/.-])([0-9]{1,2}) ?(?:(h(?:eures?|rs?)?|:)"
    r" ?([0-5][0-9](?![0-9/]))?(?::00| ?mi?n)? ?(?:([ap])\.?m\b\.?)?|([ap])\.?m\b\.?)(?![a-z0-9])"
)
# Other ways to say it, and what `_CLOCK` and `_days_meant` read.
_REWORDED = {
    r"(?:cet |l')?(?:apres[ -]midi|aprem)": "aprem",
    r"apres demain": "apres-demain",
    r"\b(?:midi|noon)\b": "12h",
    r"\b(?:minuit|midnight)\b": "24h",
    r"(?:h|heures?) et demie?\b": "h30",
    r"(?:h|heures?) et quart\b": "h15",
    r"@|(?<=[0-9])t(?=[0-9]{2}:)": " at ",
    r"\b([0-9]{1,2})\.?([0-5][0-9])(?= ?[ap]\.?m)|^([0-9]{1,2})\.([0-5][0-9])$": r"\1\3:\2\4",
}
_BARE_HOUR = re.compile(r"(?:\b(?:a|at|soir|tonight) |^)([0-9]{1,2})(?= tonight$|$)")
_NIGHT = {"soir", "nuit", "tonight", "night"}
_LATE = {"evening", "aprem", "afternoon", *_NIGHT}
_FILLERS = {"a", "at", "le", "on", "the", "of", "ce", "cette", "this", "du", "de", "vers", "next"}
_FILLERS |= {"prochain", "matin", "morning", "pile", "sharp", "des", "partir", "from", *_LATE}
_DAYS_AHEAD = dict.fromkeys(("aujourd'hui", "aujourdhui", "auj", "ajd", "today"), 0)
_DAYS_AHEAD |= dict.fromkeys(("demain", "tomorrow", "tmrw"), 1) | {"apres-demain": 2}
_DAWN = 5  # o'clock: an earlier hour belongs to the night before


def read_moment(typed: str, now: float, zone: str, language: str) -> float | None:
    """The next time that fits, or None for now. What reads two ways is refused."""
    text, quoted = _plain(typed), Quoted(typed[:40])
    if text in ("", "now", "right now", "maintenant", "tout de suite"):
        return None
    try:
        if len(text) > LONGEST_TEXT:
            raise ValueError(text)
        if stamp := _STAMP.fullmatch(text):
            found = float(stamp[1])
        elif delay := _DELAY.fullmatch(text):
            found = now + _seconds(next(filter(None, delay.groups())))
        else:
            found = _on_the_calendar(text, now, ZoneInfo(zone), language, quoted)
    except ValueError:
        raise Refusal("tournament.not_a_time", typed=quoted) from None
    if not now < found <= now + MOST_DAYS * DAY:
        raise Refusal("tournament.time_range", typed=quoted, days=MOST_DAYS)
    return found


def read_hours(typed: str) -> tuple[int, int] | None:
    """A daily span such as `23-7` or `11pm to 7am`: its first hour, and how many. Or none."""
    text = _reworded(_plain(typed))
    if text in ("", "-", "non", "aucune", "aucunes", "no", "none", "off"):
        return None
    hour = r"([01]?[0-9]|2[0-4]) ?(?:h|heures?|:00|h00)? ?(?:([ap])\.?m\.?)?"
    lead, link = r"(?:de |entre |from |between )?", r" ?(?:-|a|et|to|and|/|→|->) ?"
    if (span := re.fullmatch(lead + hour + link + hour, text)) is None:
        raise Refusal("tables.quiet_form", typed=Quoted(typed[:40]))
    start, end = _hour(int(span[1]), span[2]), _hour(int(span[3]), span[4])
    return start % 24, (end - start) % 24


def _plain(typed: str) -> str:
    return fold_figures(unwrapped(typed[: 2 * LONGEST_TEXT])).strip("\"'«»`. ")


def _reworded(text: str) -> str:
    for pattern, plain in _REWORDED.items():
        text = re.sub(pattern, plain, text)
    return " ".join(text.split())


def _hour(number: int, half: str | None) -> int:
    return number % 12 + 12 * (half == "p") if half and 1 <= number <= 12 else number


def _seconds(delay: str) -> float:
    """`m` is minutes: a month would be out of reach."""
    if (seconds := in_seconds(re.sub(r"(?<=[0-9]) ?m$", "min", delay))) is None:
        raise ValueError(delay)
    return seconds


def _on_the_calendar(text: str, now: float, zone: ZoneInfo, language: str, typed: Quoted) -> float:
    """Or 0, if no day within reach fits."""
    text = _reworded(text)
    if (clock := _CLOCK.search(text)) is None:
        text = _BARE_HOUR.sub(r"\g<0>:00", text)
        if (clock := _CLOCK.search(text)) is None:
            raise ValueError(text)
    if int(clock[1]) > 24 or text[clock.end() :].strip().isdigit():  # `20h 5` may be a date
        raise ValueError(text)
    words = (text[: clock.start()] + " " + text[clock.end() :]).replace(",", " ").split()
    half = clock[4] or clock[5]
    hour = _hour(int(clock[1]), half)
    if _NIGHT & set(words) and (hour < _DAWN or (hour == 12 and not half)):
        hour = 24 + hour % 12
    elif not half and 1 <= hour < 12 and _LATE & set(words):
        hour += 12
    elif not half:
        _check_plain(clock[0], words, language, typed)
    at, today = time(hour % 24, int(clock[3] or 0)), datetime.fromtimestamp(now, zone)
    if hour >= 24 and today.time() < at and _is_tonight(words):  # past midnight already
        today -= timedelta(1)
    days = _days_meant(words, today.date(), language)
    moments = (datetime.combine(day + timedelta(hour // 24), at, zone).timestamp() for day in days)
    return next((each for each in moments if each > now), 0)


def _check_plain(clock: str, words: list[str], language: str, typed: Quoted) -> None:
    if not words and re.match("[1-9] ?h" if language == "en" else "[1-4] ?h", clock):
        raise Refusal("tournament.time_or_delay", typed=typed)
    if language == "en" and re.match(r"(?:[1-9]|1[01]):", clock) and "morning" not in words:
        raise Refusal("tournament.am_or_pm", typed=typed)


def _is_tonight(words: list[str]) -> bool:
    return any(each <= set(words) for each in ({"tonight"}, {"ce", "soir"}, {"cette", "nuit"}))


def _days_meant(words: list[str], today: date, language: str) -> list[date]:
    days = [today + timedelta(ahead) for ahead in range(MOST_DAYS + 1)]
    dated = any(word[0].isdigit() for word in words)
    if _is_tonight(words):
        days = days[:1]
    if {"next", "prochain"} & set(words):
        days = days[1:]
    for word in (word.rstrip(".") for word in words if word not in _FILLERS):
        # With no day's number, `mar` is a Tuesday, and in `20h 26 mars` the 26 went for minutes.
        meant = {each for each in _names().get(word, ()) if dated or each[0] == "day"}
        if word in _DAYS_AHEAD:
            days = [day for day in days if (day - today).days == _DAYS_AHEAD[word]]
        elif meant:
            days = [day for day in days if meant & {("day", day.weekday()), ("month", day.month)}]
        elif re.fullmatch(r"[0-9]+(?:er|st|nd|rd|th|(?:[/.-][0-9]+)*)", word):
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


@cache
def _names() -> dict[str, set[tuple[str, int]]]:
    """Of days and months, whole or cut anywhere from their third letter."""
    found: dict[str, set[tuple[str, int]]] = {}
    for language in LANGUAGES:
        for unit, names in (("day", get_day_names), ("month", get_month_names)):
            for number, name in names("wide", locale=language).items():
                for end in range(3, len(name) + 1):
                    found.setdefault(fold(name[:end]), set()).add((unit, number))
    return found
