"""Finding a game by whatever people call it, in either language and despite a typo.

A name may carry options. It never finds another game than its own: what is only alike is offered.
"""

import re
from collections import ChainMap
from collections.abc import Iterator, Mapping
from functools import cache
from typing import NamedTuple

from rapidfuzz import fuzz
from rapidfuzz.distance import OSA

from games.catalog import CATALOG
from games.catalog.missing import MISSING
from games.core import LANGUAGES, AnyGame, BadSetup, Quoted, Text, Words, fold, unwrapped
from games.core.texts.phrasebook import GAME_TEXTS

ALIKE = 78  # a likeness, out of 100, that is worth a suggestion
TELLING = 4  # letters, under which neither a slip nor a part of a name means anything

_LEAD_IN = re.compile(r"^((the|le|la|les|jeu|game|of|de|du|des) |[ld]')+")


class Named(NamedTuple):
    """A game, or one of its `variants`."""

    game: AnyGame
    variant: str = ""

    @property
    def name(self) -> str:
        """What finds it again."""
        return self.variant or self.game.id

    @property
    def options(self) -> Mapping[str, str]:
        return self.game.variants.get(self.variant, {})

    @property
    def words(self) -> Words:
        return _capital(self.variant) or Text(f"{self.game.id}.name")

    def title(self, language: str) -> str:
        """`words`, without loading the game's texts."""
        return _capital(self.variant) or name_of(self.game.id, language)


class Missing(NamedTuple):
    name: str
    line: str  # of `MISSING`

    @property
    def cousins(self) -> list[Named]:
        found = (_index()[_key(name)][0] for name in filter(None, MISSING[self.line].split(",")))
        return [each for each in found if isinstance(each, Named)]

    def title(self, language: str) -> str:
        return _capital(self.name)


@cache
def name_of(game_id: str, language: str) -> str:
    return GAME_TEXTS.line(f"{game_id}.name", language)


def find(typed: str) -> AnyGame:
    """As `look_up`, where options make no difference, as in a ranking."""
    return look_up(typed).game


def look_up(typed: str) -> Named:
    """The game that is meant, or `BadSetup` with its cousins or the nearest names."""
    if typed in CATALOG:  # as every stored table does: no text need be read
        return Named(CATALOG[typed])
    key, shown = _key(typed), Quoted(typed[:40])
    meant = _index().get(key) or _index().get(f"{key}s") or _mistyped(key)
    match meant:
        case [Named() as named]:
            return named
        case [Missing() as missing]:
            cousins = tuple(each.words for each in missing.cousins)
            raise BadSetup("core.not_in_box", typed=shown, count=len(cousins), cousins=cousins)
    alike = {_rules(each): each for each in meant or _alike(key) if isinstance(each, Named)}
    near = list(alike.values())[:3]
    if not near:
        raise BadSetup("core.unknown_game", typed=shown)
    raise BadSetup("core.no_such_game", typed=shown, near=tuple(each.words for each in near))


def suggest(typed: str) -> list[Named | Missing]:
    """What it may be, the likeliest first; with nothing typed, everything, the games first."""
    if not typed.strip():
        others = (each for meant in _index().values() for each in meant)
        return list(dict.fromkeys((*map(Named, CATALOG.values()), *others)))
    key = _key(typed)
    found: dict[object, Named | Missing] = {}
    for each in _alike(key):
        if isinstance(each, Named):
            found.setdefault(_rules(each), each)
        elif not found and (key in _index() or len(key) >= TELLING):
            offered: list[Named | Missing] = [each, *each.cousins]
            found = {_rules(one): one for one in offered}
    return list(found.values())


def _alike(key: str) -> list[Named | Missing]:
    scored = [
        (score, each)
        for names in _index().maps
        for name, meant in names.items()
        if (score := _likeness(key, name)) >= ALIKE
        for each in meant
    ]
    return [each for _, each in sorted(scored, key=lambda pair: -pair[0])]


def _mistyped(key: str) -> list[Named | Missing]:
    """What is one slip away, or two in a long name. A wrong figure is no slip: `rami 500`."""
    allowed = 0 if len(key) <= TELLING else 1 if len(key) < 3 * TELLING else 2
    figures = re.sub(r"\D", "", key)
    slips = {
        name: OSA.distance(key, name) for name in _index() if re.sub(r"\D", "", name) == figures
    }
    fewest = min([allowed, *slips.values()])
    meant = (each for name in slips if slips[name] == fewest for each in _index()[name])
    return list({_rules(each): each for each in meant}.values())


def _rules(meant: Named | Missing) -> object:
    """Equal for the names of one same thing."""
    return (meant.game.id, *meant.options.items()) if isinstance(meant, Named) else meant.line


def _likeness(key: str, name: str) -> float:
    ratio = fuzz.ratio(key, name)
    # A beginning is as good as a near miss, so that suggestions follow the typing.
    if key and name.startswith(key):
        return max(ratio, 80 + ratio / 5)
    short, long = sorted((key, name), key=len)
    return max(ratio, ALIKE) if len(short) >= TELLING and short in long else ratio


@cache
def _index() -> ChainMap[str, list[Named | Missing]]:
    """What each name may mean. A title hides others' aliases, and the box hides what is missing."""
    return ChainMap(*map(_by_key, (_titles(), _aliases(), _missing())))


def _by_key(names: Iterator[tuple[str, Named | Missing]]) -> dict[str, list[Named | Missing]]:
    found: dict[str, dict[object, Named | Missing]] = {}
    for name, meant in names:
        found.setdefault(_key(name), {}).setdefault(_rules(meant), meant)
    return {key: list(meant.values()) for key, meant in found.items()}


def _titles() -> Iterator[tuple[str, Named]]:
    for game in CATALOG.values():
        titles = (game.id, *(name_of(game.id, language) for language in LANGUAGES))
        yield from ((title, Named(game)) for title in titles)


def _aliases() -> Iterator[tuple[str, Named]]:
    for game in CATALOG.values():
        aliases = ",".join(GAME_TEXTS.line(f"{game.id}.aliases", each) for each in LANGUAGES)
        yield from ((alias, Named(game)) for alias in aliases.split(","))
        yield from ((variant, Named(game, variant)) for variant in game.variants)


def _missing() -> Iterator[tuple[str, Named | Missing]]:
    games = {_key(game.id): Named(game) for game in CATALOG.values()}
    for line in MISSING:
        names = line.split(", ")
        yield from ((name, games.get(_key(names[0])) or Missing(name, line)) for name in names)


def _capital(name: str) -> str:
    return name[:1].upper() + name[1:]


def _key(name: str) -> str:
    return re.sub(r"\W", "", _LEAD_IN.sub("", fold(unwrapped(name[:100])).replace("-", " ")))
