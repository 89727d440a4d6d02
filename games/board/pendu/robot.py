"""A robot that sets words and seeks them."""

from collections import Counter
from functools import cache

from games.board.pendu.guess import fitting_words
from games.board.pendu.lexicon import words
from games.board.pendu.state import HIDDEN, Slate, View
from games.core import Chance
from games.robots import Effort, Robot, Unit, Values

_LETTERS = {1: 10, 2: 2, 3: 2}  # by level: it draws among so many of the commonest


class PenduRobot(Robot[View]):
    def weigh(self, view: View, effort: Effort, chance: Chance) -> Values[str]:
        level, revision, slate = effort.level, view.table.rules.revision, view.table.seeking
        if slate is None:
            return _words(revision, level, chance)
        if level == 3 and (fitting := fitting_words(slate, revision)):
            # The odds of being right, if the word is one of the list.
            letters = (letter for word in fitting for letter in _hidden(word, slate))
            hits = Counter(fitting if len(fitting) == 1 else letters)
            return Values({guess: n / len(fitting) for guess, n in hits.items()}, Unit.ODDS)
        open_letters = {
            c for n, s in enumerate(slate.shown) if s == HIDDEN for c in slate.candidates(n)
        }
        # A letter that has come out once is about half as likely to be there again.
        common = {
            letter: _frequencies(revision)[letter] / 2 ** slate.shown[1:-1].count(letter)
            for letter in sorted(open_letters)
        }
        ranked = sorted(common, key=common.__getitem__, reverse=True)
        return Values(common, Unit.RANK).swayed_to(chance.pick("letter", ranked[: _LETTERS[level]]))


def _words(revision: int, level: int, chance: Chance) -> Values[str]:
    """Of a few words, the easiest at level 1 and the hardest at level 3: by its rarest letter."""
    listed, frequencies = words(revision), _frequencies(revision)
    drawn = [listed[place] for place in chance.numbers("word", [len(listed)] * 9)]
    drawn.sort(key=lambda word: -min(frequencies[letter] for letter in word[1:-1]))
    wanted = drawn.index(drawn[4 * (level - 1)])
    return Values({word: -abs(drawn.index(word) - wanted) for word in drawn}, Unit.RANK)


def _hidden(word: str, slate: Slate) -> list[str]:
    return sorted({letter for letter, c in zip(word, slate.shown, strict=True) if c == HIDDEN})


@cache
def _frequencies(revision: int) -> Counter[str]:
    return Counter(letter for word in words(revision) for letter in word[1:-1])
