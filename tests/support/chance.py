"""Chance that a test decides."""

from functools import lru_cache

from games.core import Chance


class Scripted(Chance):
    """Hands out these dice, numbers and packs in order; once they run out, a seed takes over.

    `numbers` answer `below` and `pick`. A pack lists only the top of a shuffle: the other items
    follow in their own order. As with real chance, a label always gives the same draw.
    """

    def __init__(self, dice=(), numbers=(), packs=()):
        super().__init__(b"scripted")
        self._dice, self._numbers, self._packs = list(dice), list(numbers), list(packs)
        self._drawn = {}

    def dice(self, label, how_many, faces=6):
        if (label, how_many) not in self._drawn and self._dice:
            assert len(self._dice) >= how_many, f"{label} needs {how_many} dice"
            self._drawn[label, how_many] = tuple(self._dice.pop(0) for _ in range(how_many))
        return self._drawn.get((label, how_many)) or super().dice(label, how_many, faces)

    def below(self, label, bound):
        if label not in self._drawn and self._numbers:
            self._drawn[label] = self._numbers.pop(0)
            assert self._drawn[label] in range(bound), f"{label} is drawn below {bound}"
        return self._drawn[label] if label in self._drawn else super().below(label, bound)

    def shuffled(self, label, items):
        if label not in self._drawn and self._packs:
            top, rest = list(self._packs.pop(0)), list(items)
            for item in top:
                rest.remove(item)
            self._drawn[label] = (*top, *rest)
        return self._drawn.get(label) or super().shuffled(label, items)


class Remembered(Chance):
    """Real chance for tests that ask for the same draws many times: each is worked out once."""

    def derive(self, label):
        return Remembered(super().derive(label)._key)

    def numbers(self, label, bounds):
        return _numbers(self._key, label, tuple(bounds))


@lru_cache(maxsize=50_000)
def _numbers(key, label, bounds):
    return Chance(key).numbers(label, bounds)


class Watched(Remembered):
    """Real chance that notes the labels it is asked for."""

    def __init__(self, key):
        super().__init__(key)
        self.labels = []

    def numbers(self, label, bounds):
        self.labels.append(label)
        return super().numbers(label, bounds)
