"""Lengths of time as people type them: `2h`, `1h30`, `deux semaines`, `1 day and 12 hours`."""

import math
import re

from bot.core.calendar import DAY, HOUR, MINUTE
from games.core import Quoted, Refusal, unwrapped
from games.core.controls.numbers import fold_figures, in_words

MOST_YEARS = 10
LONGEST_TEXT = 60

_SPELLINGS = {
    MINUTE: "min mins mn minute minutes",
    HOUR: "h hr hrs hour hours heure heures",
    DAY: "d j jr jrs day days jour jours",
    7 * DAY: "w wk wks week weeks sem semaine semaines",
    30 * DAY: "mo month months mois",
    365 * DAY: "y yr yrs year years an ans annee annees",
}
_UNITS = {word: unit for unit, words in _SPELLINGS.items() for word in words.split()}
_ENDLESS = re.compile(
    r"(?:pour )?toujours|(?:pour )?de bon|a vie|definiti(?:f|ve|vement)|perm(?:a|anente?|anently)?"
    r"|for ?(?:good|ever|life)|illimitee?|indefini(?:e|ment)?|infinie?|indefinite(?:ly)?|∞"
)
_LEAD = re.compile(r"^(?:pendant|pour|for) ")
# Other ways to say it, and what `_PART` reads.
_REWORDED = {
    r"([0-9]+) ?h ?([0-5][0-9]|[0-9](?= ?m$))(?: ?m)?$": r"\1h\2min",
    r"^(?:(?:une? )?demi[ -]|half an? |1/2 ?)": "0.5 ",
    r"^(?:(?:un quart|1/4) d'|(?:a )?quarter of an )": "0.25 ",
    r"([a-z]+) (?:et demie?|and a half)$": r"\1 0.5 \1",
}
# A number, in figures or in words, and its unit.
_PART = re.compile(
    rf"(?:([0-9]+(?:[.,][0-9]{{1,2}})?) ?|([a-z][a-z -]*?) )({'|'.join(_UNITS)})(?![a-z])"
    r",? ?(?:(?:et|and) (?=.))?"
)
_ONE = ("a", "an", "une")


def read_duration(typed: str) -> float:
    """In seconds, or infinite. `1m` could be a minute or a month, and is refused."""
    text = fold_figures(unwrapped(typed[: 2 * LONGEST_TEXT]))
    if _ENDLESS.fullmatch(text):
        return math.inf
    quoted = Quoted(typed[:40])
    if re.fullmatch(r"[0-9]+ ?m", text):
        raise Refusal("moderation.minutes_or_months", typed=quoted)
    if (seconds := in_seconds(_LEAD.sub("", text))) is None:
        raise Refusal("moderation.not_a_duration", typed=quoted)
    if not MINUTE <= seconds <= MOST_YEARS * _UNITS["year"]:
        raise Refusal("moderation.duration_range", years=MOST_YEARS)
    return seconds


def in_seconds(text: str) -> float | None:
    """Of a folded text, if all of it is a length of time."""
    if len(text) > LONGEST_TEXT:
        return None
    for pattern, plain in _REWORDED.items():
        text = re.sub(pattern, plain, text)
    seconds, at = 0.0, 0
    while part := _PART.match(text, at):
        figures, words, unit = part.groups()
        count = (
            float(figures.replace(",", ".")) if figures else int(words in _ONE) or in_words(words)
        )
        if count is None:
            return None
        seconds, at = seconds + count * _UNITS[unit], part.end()
    return seconds if 0 < at == len(text) else None
