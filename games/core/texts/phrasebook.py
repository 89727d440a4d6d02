"""Fluent files, found by name, and the speaker that makes sentences from them."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import Any

from babel.lists import format_list

from games.core.texts.bundle import LazyBundle
from games.core.texts.text import Fact, Joined, Quoted, Seat, Sided, Text, Who

LANGUAGES = ("fr", "en")


class Phrasebook:
    """Every `<name>.<language>.ftl` file under some packages."""

    def __init__(self, *packages: str) -> None:
        self._packages = packages
        self._bundles: dict[tuple[str, str], LazyBundle] = {}
        # Most of a board's sentences were on the last one too, and Fluent is slow to make them.
        self._sentence = lru_cache(maxsize=4096)(self._make)

    @cached_property
    def files(self) -> dict[str, Traversable]:
        return {file.name: file for package in self._packages for file in _walk(files(package))}

    def has(self, key: str, language: str) -> bool:
        try:
            self._find(key, language)
        except LookupError:
            return False
        return True

    def format(self, key: str, language: str, facts: dict[str, int | str]) -> str:
        return self._sentence(key, language, tuple(facts.items()))

    def _make(self, key: str, language: str, facts: tuple[tuple[str, int | str], ...]) -> str:
        bundle, pattern = self._find(key, language)
        sentence, errors = bundle.format_pattern(pattern, dict(facts))
        if errors:
            raise LookupError(f"{key} ({language}): {errors[0]}")
        return str(sentence)

    def line(self, key: str, language: str) -> str:
        """A message without facts. A plain line is found without parsing its file.

        Finding a game takes every game's names: 0.03 s of CPU so, against 1.3 s and 14 MB with
        Fluent's parser, which the first `/play` of each process would wait for.
        """
        name, message_id = key.split(".")
        plain = rf"(?m)^{message_id} = ([^{{\n]+)\n(?! )"
        found = re.search(plain, self._source(name, language))
        return typeset(found[1], language) if found else self.format(key, language, {})

    def _source(self, name: str, language: str) -> str:
        return self.files[f"{name.replace('-', '_')}.{language}.ftl"].read_text("utf-8")

    def _find(self, key: str, language: str) -> tuple[LazyBundle, Any]:
        name, message_id, *attribute = key.split(".")
        if (name, language) not in self._bundles:
            self._bundles[name, language] = _load(self._source(name, language), language)
        bundle = self._bundles[name, language]
        message = bundle.get_message(message_id)
        return bundle, message.attributes[attribute[0]] if attribute else message.value


GAME_TEXTS = Phrasebook("games")


@dataclass(frozen=True)
class Speaker:
    """Makes sentences for one reader: `say(Text("core.wins", who=Who(0)))`.

    `escape` is applied to all that players wrote, their names included. Places are numbered as
    the seat `side` has them, or with none as does the seat that the sentence is about.
    """

    language: str
    names: Sequence[str] = ()
    escape: Callable[[str], str] = str
    book: Phrasebook = GAME_TEXTS
    side: Seat | None = None

    def __post_init__(self) -> None:
        if self.language not in LANGUAGES:
            raise ValueError(f"language must be one of {LANGUAGES}, not {self.language!r}")

    def __call__(self, words: Fact) -> str:
        match words:
            case str():
                return words
            case Text():
                facts = dict(zip(words.names, map(self._arg, words.values), strict=True))
                return self.book.format(words.key, self.language, facts)
            case Who(seat):
                return self.name(seat)
            case Quoted(text):
                return self.escape(text)
            case Joined(separator, parts):
                return separator.join(map(self, parts))
            case Sided(seat, own, other):
                return self(own if self.side in (None, seat) else other)
            case tuple():
                return _listed(tuple(map(self, words)), self.language)
            case int():
                return _number(words, self.language)

    def name(self, seat: Seat) -> str:
        name = self.escape(self.names[seat]) if seat < len(self.names) else ""
        return name or self(Text("core.player", number=seat + 1))

    def _arg(self, fact: Fact) -> int | str:
        if isinstance(fact, bool):
            return "yes" if fact else "no"
        # Numbers stay numbers, so that a message can choose its plural.
        return fact if isinstance(fact, (int, str)) else self(fact)


_LOCALES = {"fr": "fr", "en": "en_GB"}
_THOUSANDS = {"fr": "\N{NARROW NO-BREAK SPACE}", "en": ","}


@lru_cache(maxsize=1024)
def _listed(parts: tuple[str, ...], language: str) -> str:
    return format_list(parts, locale=_LOCALES[language])


def _walk(folder: Traversable) -> Iterator[Traversable]:
    for child in folder.iterdir():
        if child.name.endswith(".ftl"):
            yield child
        elif child.is_dir() and child.name != "__pycache__":
            yield from _walk(child)


def typeset(source: str, language: str) -> str:
    """Curl apostrophes and bind French punctuation, so that the files can be typed plainly."""
    source = source.replace("'", "’")
    # Fluent would take a line that opens in bold for a variant.
    source = re.sub(r"(?m)^( +)\*\*", r'\1{"**"}', source)
    if language == "fr":
        source = re.sub(r"(?<=\S) (?=[:;!?»%])|(?<=«) ", "\N{NO-BREAK SPACE}", source)
    return source


@cache
def _load(source: str, language: str) -> LazyBundle:
    def signed(number: int) -> str:
        return ("+" if number > 0 else "") + _number(int(number), language)

    def count(number: int, noun: str) -> str:
        """For a noun that takes an s: in French from 2 on, in English unless there is just one."""
        singular = abs(int(number)) <= 1 if language == "fr" else abs(int(number)) == 1
        return f"{_number(int(number), language)} {noun}{'' if singular else 's'}"

    functions: dict[str, Any] = {"COUNT": count, "DE": _de, "SIGNED": signed}
    return LazyBundle(typeset(source, language), language, functions)


def _number(number: int, language: str) -> str:
    digits = f"{abs(number):,}".replace(",", _THOUSANDS[language])
    return ("−" if number < 0 else "") + digits


def _de(name: str) -> str:
    """French elision: `{ DE($who) }` reads "de Bob" or "d’Alice"."""
    initial = unicodedata.normalize("NFD", name)[:1].lower()
    return f"d’{name}" if initial and initial in "aeiouœæ" else f"de {name}"
