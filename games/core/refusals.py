"""Saying no, with the rule that says it."""

from games.core.texts.phrasebook import GAME_TEXTS, Speaker
from games.core.texts.text import Fact, Text


class Refusal(Exception):
    """Something asked for that cannot be done. Nothing has changed."""

    def __init__(self, key: str, /, **facts: Fact) -> None:
        super().__init__(key)
        self.key = key
        self.text = Text(key, **facts)

    def __str__(self) -> str:
        return Speaker("en")(self.text) if GAME_TEXTS.has(self.key, "en") else self.key


class IllegalMove(Refusal):
    """A move that is unreadable, ambiguous or against the rule that its key names."""


class BadSetup(Refusal, ValueError):
    """A game, player count, option or record from which no match can be made."""


class RulesFault(Exception):
    """A bug in a game's own rules, which is its `__cause__`: the match cannot be played on."""
