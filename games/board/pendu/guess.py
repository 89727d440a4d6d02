"""The words that a slate may hide."""

from itertools import count

from games.board.pendu.lexicon import words
from games.board.pendu.state import HIDDEN, Slate
from games.core import Chance


def imagine_word(slate: Slate, revision: int, chance: Chance) -> str:
    """A word of the list that fits the slate, or else mere letters that do."""
    if fitting := fitting_words(slate, revision):
        return chance.pick("word", fitting)
    spellings = (
        "".join(
            chance.pick(f"letter/{attempt}/{place}", slate.candidates(place)) if c == HIDDEN else c
            for place, c in enumerate(slate.shown)
        )
        for attempt in count()
    )
    return next(word for word in spellings if word not in slate.faults)


def fitting_words(slate: Slate, revision: int) -> list[str]:
    pattern = slate.pattern
    return [word for word in filter(pattern.fullmatch, words(revision)) if word not in slate.faults]
