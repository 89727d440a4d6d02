"""Finding a game by whatever people call it, in either language and despite a typo."""

import re
from functools import cache

from rapidfuzz import fuzz

from games.catalog import CATALOG
from games.core import LANGUAGES, AnyGame, BadSetup, Quoted, Text, fold
from games.core.texts.phrasebook import GAME_TEXTS

SURE = 75  # a likeness, out of 100, that a slip of the finger leaves
CLEAR = 8  # by which the best must lead the next

_LEAD_IN = re.compile(r"^((the|le|la|les|jeu|game|of|de|du|des) |[ld]')+")


@cache
def name_of(game_id: str, language: str) -> str:
    return GAME_TEXTS.line(f"{game_id}.name", language)


def find(typed: str) -> AnyGame:
    """The game that is meant, or `BadSetup` with the nearest ones."""
    key = _key(typed)
    titled = [game_id for game_id, (titles, _) in _index().items() if key in titles]
    called = [game_id for game_id, (_, names) in _index().items() if key in names]
    if len(exact := titled or called) == 1:
        return CATALOG[exact[0]]
    (best, first), (second, _), *_ = _ranked(key)
    if not exact and best >= SURE and best - second >= CLEAR:
        return CATALOG[first]
    near = exact or [game.id for game in suggest(typed)[:3]]
    names = tuple(Text(f"{game_id}.name") for game_id in near)
    raise BadSetup("core.no_such_game", typed=Quoted(typed[:40]), near=names)


def suggest(typed: str) -> list[AnyGame]:
    """The games that it may be, the likeliest first, and never fewer than three."""
    if not (key := _key(typed)):
        return list(CATALOG.values())
    ranked = enumerate(_ranked(key))
    return [CATALOG[game_id] for place, (score, game_id) in ranked if place < 3 or score >= SURE]


def _ranked(key: str) -> list[tuple[float, str]]:
    scores = (
        (max(_likeness(key, name) + (name in titles) for name in names), game_id)
        for game_id, (titles, names) in _index().items()
    )
    return sorted(scores, key=lambda pair: -pair[0])


def _likeness(key: str, name: str) -> float:
    ratio = fuzz.ratio(key, name)
    # A beginning is as good as a near miss, so that suggestions follow the typing.
    return max(ratio, 80 + ratio / 5) if key and name.startswith(key) else ratio


@cache
def _index() -> dict[str, tuple[set[str], set[str]]]:
    """Each game's titles, then all its names."""
    index = {}
    for game_id in CATALOG:
        titles = {game_id, *(name_of(game_id, language) for language in LANGUAGES)}
        aliases = ",".join(GAME_TEXTS.line(f"{game_id}.aliases", each) for each in LANGUAGES)
        index[game_id] = set(map(_key, titles)), set(map(_key, (*titles, *aliases.split(","))))
    return index


def _key(name: str) -> str:
    return re.sub(r"\W", "", _LEAD_IN.sub("", fold(name[:100]).replace("-", " ")))
