"""Cuts words that cannot fit. A name keeps whatever tells it from the others on the picture."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache, partial
from itertools import accumulate, takewhile
from operator import eq

from anyascii import anyascii

from render.core.company import company
from render.core.lettering import Face, least_width, letters, width

_DOTS = "…"
_SYLLABLE = re.compile("[^aeiouy][aeiouy]")
_LONGEST_END = 12
_TELLING = 3  # letters shown from where two names part


def shortened(text: str, size: int, face: Face, room: float) -> str:
    if width(text, size, face) <= room or least_width(text, size, face) <= room:
        return text
    return _cut(text, size, face, int(room), company().names)


def wrapped(name: str, size: int, room: float) -> list[str]:
    """On two lines where one would be hard to read, best at a space or before a syllable."""
    if width(name, size) * 0.75 <= room:
        return [name]
    each = letters(shortened(name, size, "bold", 2 * room - size * 0.8))
    halves = [("".join(each[:count]), "".join(each[count:])) for count in range(1, len(each))]
    pairs = [
        [top.strip(), rest.strip()] if " " in (top[-1], rest[0]) else [f"{top}-", rest]
        for top, rest in halves
    ]

    def cost(pair: list[str]) -> float:
        awkward = pair[0].endswith("-") * (1 if _SYLLABLE.match(anyascii(pair[1])) else 2)
        return max(width(line, size) for line in pair) + size * awkward

    return min(pairs, key=cost, default=[name])


@lru_cache(maxsize=2048)  # the names at every live table
def _cut(text: str, size: int, face: Face, room: int, names: tuple[str, ...]) -> str:
    measure = partial(least_width, size=size, face=face)
    # In a sentence, it is the name that gives way, as long as enough of it is left.
    name = max((name for name in names if name in text), key=len, default="")
    left = room - measure(text.replace(name, "", 1))
    if not name or (name != text and left < measure("Mmm…")):
        return _start(letters(text), room - measure(_DOTS), measure) + _DOTS
    rivals = [other for other in names if other and other != name]
    for ending in _endings(name, rivals):
        short = _start(letters(name), left - measure(ending), measure) + ending
        pattern = ".*".join(map(re.escape, short.split(_DOTS)))
        if measure(short) <= left + 2 and not any(re.fullmatch(pattern, n) for n in rivals):
            break
    else:
        ending = f"{_DOTS}#{names.index(name) + 1}"
        short = _start(letters(name), left - measure(ending), measure) + ending
    return text.replace(name, short, 1)


def _endings(name: str, rivals: Sequence[str]) -> Iterator[str]:
    """What may follow the start of a name, the most natural first."""
    yield _DOTS
    own = letters(name)
    shared = max((_shared(own, letters(rival)) for rival in rivals), default=0)
    for count in range(_TELLING, 0, -1):
        if telling := own[shared : shared + count]:
            yield _DOTS + "".join(telling).strip() + _DOTS * (shared + count < len(own))
    for count in range(2, min(len(own) - 1, _LONGEST_END)):
        yield _DOTS + "".join(own[-count:]).strip()


def _shared(one: Sequence[str], other: Sequence[str]) -> int:
    """How many letters two names begin alike with."""
    return len(list(takewhile(bool, map(eq, one, other))))


def _start(each: Sequence[str], room: float, measure: Callable[[str], float]) -> str:
    """As many letters as fit, and one at least."""
    count = sum(length <= room for length in accumulate(map(measure, each)))
    return "".join(each[: max(1, count)]).rstrip()
