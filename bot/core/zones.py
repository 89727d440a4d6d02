"""Time zones as people name them: `Bruxelles`, `Suisse`, `Lyon, France`, `America/New_York`."""

import re
from functools import cache
from zoneinfo import available_timezones

from babel import Locale
from babel.core import get_global

from games.core import LANGUAGES, Quoted, Refusal, fold, unwrapped

LONGEST_TEXT = 100

_AROUND = re.compile(r"^heure d(?:e la |e |u |')| time$")
_UNLISTED = {"geneve": "zurich", "geneva": "zurich", "quebec": "toronto", "gmt": "utc"}
_UNLISTED |= {"uk": "london", "england": "london", "angleterre": "london"}
_VAGUE = {"north", "south", "east", "west", "general"}  # as in Brazil/West


def read_zone(typed: str) -> str:
    """Of `Lyon, France` the last part counts, so that `Paris, Texas` is not taken for Paris."""
    text = fold(unwrapped(typed[:LONGEST_TEXT]))
    name = _key(_AROUND.sub("", re.split(r"[,(]", text.rstrip(",) "))[-1].strip()))
    found = _zones().get(_UNLISTED.get(name, name), [])
    if len(found) != 1:
        key = "tables.several_zones" if found else "tables.unknown_zone"
        raise Refusal(key, typed=Quoted(typed[:40]))
    return found[0]


@cache
def _zones() -> dict[str, list[str]]:
    """By country, by city in each language, and by the database's own names."""
    # The sign in a name such as Etc/GMT+2 is the opposite of what people mean by it.
    known = {n for n in available_timezones() if "/" in n and not n.startswith("Etc/")} | {"UTC"}
    found = {}
    for locale in map(Locale, LANGUAGES):
        for country, zones in get_global("territory_zones").items():
            if theirs := sorted(known.intersection(zones)):
                found[_key(locale.territories.get(country, country))] = theirs
        for zone in sorted(known.intersection(locale.time_zones)):
            if city := locale.time_zones[zone].get("city"):
                found[_key(city)] = [zone]
    for zone in sorted(known):
        found[_key(zone)] = found[_key(zone.rpartition("/")[2])] = [zone]
    return {name: zones for name, zones in found.items() if name and name not in _VAGUE}


def _key(name: str) -> str:
    return re.sub(r"[\W_]", "", fold(name))
