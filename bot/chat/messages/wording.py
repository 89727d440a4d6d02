"""Words for one reader, in which what players wrote stays plain text."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

from games.core import Fact, Phrasebook, Seat, Speaker, Text

BOOK = Phrasebook("games", "bot")

_MARKDOWN = re.compile(r"[\\*_~`|\[\]<>#]|:(?=\S)|^-|(?<=^\d)\.|(?<=^\d\d)\.")
_JOINERS = "\N{ZERO WIDTH JOINER}\N{ZERO WIDTH NON-JOINER}"
_UNSEEN = ("Cc", "Cf", "Cs")  # controls, formatting marks, and halves of an emoji
_BARE_SUIT = re.compile("[♠♣♥♦](?![\N{VARIATION SELECTOR-15}\N{VARIATION SELECTOR-16}])")
_THROW = re.compile(r"`[^`]*`|(?<![\w/-])([1-6](?:-[1-6])+)(?![\w-])")


@lru_cache(maxsize=2048)  # a message says the same few names over and over
def plain(text: str) -> str:
    """On one line, without the controls that could turn the words around it backwards."""
    text = " ".join(text.split())
    text = "".join(c for c in text if c in _JOINERS or unicodedata.category(c) not in _UNSEEN)
    if any(unicodedata.bidirectional(c) in ("R", "AL") for c in text):
        return f"\N{FIRST STRONG ISOLATE}{text}\N{POP DIRECTIONAL ISOLATE}"
    return text


@lru_cache(maxsize=2048)
def escape(text: str) -> str:
    """Shown as written: no markdown, link, emoji code or mention comes of it."""
    return _MARKDOWN.sub(r"\\\g<0>", plain(text)).replace("@", "@\N{ZERO WIDTH SPACE}")


def legible(text: str) -> str:
    """Red suits as emoji, for their colour; black ones as letters, or a dark theme hides them.

    A robot's sign stays on the line of its name.
    """
    text = text.replace("🤖 ", "🤖\N{NO-BREAK SPACE}")
    return _BARE_SUIT.sub(lambda suit: suit[0] + ("\ufe0e" if suit[0] in "♠♣" else "\ufe0f"), text)


def unbroken(text: str) -> str:
    """A throw such as 6-4-1 stays on one line. Code, which is for copying, is untouched."""
    return _THROW.sub(lambda m: m[0].replace("-", "-\N{WORD JOINER}") if m[1] else m[0], text)


def language_of(locale: object) -> str:
    return "fr" if str(locale).startswith("fr") else "en"


def moment(seconds: float) -> str:
    """Discord shows it as "in 3 hours", and keeps it up to date."""
    return f"<t:{int(seconds)}:R>"


class Wording:
    """`say(text)` for a message, `say.label(text)` where markdown means nothing.

    A key with its facts stands for the `Text` made of them.
    """

    def __init__(self, language: str, names: Sequence[str] = (), side: Seat | None = None) -> None:
        self.language = language
        self.names = tuple(names)
        self.side = side
        self._message = Speaker(language, names, escape, BOOK, side)
        self._label = Speaker(language, names, plain, BOOK, side)

    def facing(self, side: Seat | None) -> "Wording":
        """With places numbered as that seat has them: see `Match.facing`."""
        return Wording(self.language, self.names, side)

    def __call__(self, words: Fact) -> str:
        return unbroken(legible(self._message(words)))

    def label(self, words: Fact) -> str:
        return legible(self._label(words))

    def line(self, key: str, /, **facts: Fact) -> str:
        return self(Text(key, **facts))

    def word(self, key: str, /, **facts: Fact) -> str:
        return self.label(Text(key, **facts))
