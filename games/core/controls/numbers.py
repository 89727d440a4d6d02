"""Numbers as people write them: `1 000`, `1.000`, `1,5k`, `vingt-cinq`."""

import re
import unicodedata
from collections.abc import Iterator
from fractions import Fraction

from games.core.controls.typed import fold, unwrapped
from games.core.refusals import Refusal
from games.core.texts.text import Quoted

MOST_DIGITS = 15

_SCALES = {"": 1, "k": 1000, "m": 1_000_000}
_UNIT = re.compile(r" ?(?:jetons?|chips?)$")
_NUMBER = re.compile(r"([+-]?) ?([.,]?[0-9](?:[0-9 .,']*[0-9])?) ?([km]?)")
_GROUPED = re.compile(r"[1-9][0-9]{0,2}([ .,'])[0-9]{3}(?:\1[0-9]{3})*")
_DECIMAL = re.compile(r"[0-9]*[.,][0-9]+")

_FRENCH = """zero un deux trois quatre cinq six sept huit neuf dix onze douze treize quatorze quinze
seize dix-sept dix-huit dix-neuf vingt trente quarante cinquante soixante soixante-dix quatre-vingt
quatre-vingt-dix cent mille"""
_ENGLISH = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen
fifteen sixteen seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety
hundred thousand"""


def _spellings() -> Iterator[tuple[str, int]]:
    """Every number up to a hundred, then round hundreds and thousands."""
    for names in (_FRENCH, _ENGLISH):
        name = dict(zip((*range(20), *range(20, 101, 10), 1000), names.split(), strict=True))
        yield from ((word, number) for number, word in name.items())
        for tens in range(20, 100, 10):
            units = range(1, 20 if names is _FRENCH and tens in (60, 80) else 10)
            yield from ((f"{name[tens]}-{name[unit]}", tens + unit) for unit in units)
        for scale in (100, 1000):
            yield from ((f"{name[unit]}-{name[scale]}", unit * scale) for unit in range(1, 11))


_IN_WORDS = dict(_spellings())


def fold_figures(typed: str) -> str:
    """As `fold`, but `10²` does not become `102`: such signs are left unreadable."""
    return fold("".join("�" if unicodedata.category(sign) == "No" else sign for sign in typed))


def in_words(folded: str) -> int | None:
    plain = re.sub(r"(?<=cent)s|(?<=vingt)s|^a ", "", folded)
    return _IN_WORDS.get(re.sub(r"[ -]et[ -]| ", "-", plain))


def read_number(typed: str, refusal: type[Refusal]) -> Fraction | None:
    """None if it is no number. One that is too long, or reads two ways, raises the `refusal`.

    Nothing here is counted in thousandths, so a point or a comma before three digits marks
    thousands.
    """
    text = _UNIT.sub("", fold_figures(unwrapped(typed)))
    if (spelt := in_words(text)) is not None:
        return Fraction(spelt)
    if not (found := _NUMBER.fullmatch(text)):
        return None
    sign, figures, scale = found.groups()
    if sum(map(str.isdigit, figures)) > MOST_DIGITS:
        raise refusal("core.too_large", most=MOST_DIGITS)
    grouped, decimal = _GROUPED.fullmatch(figures), _DECIMAL.fullmatch(figures)
    if grouped and not (decimal and scale):
        figures = figures.replace(grouped[1], "")
    elif grouped or not (decimal or figures.isdigit()):
        # Either `1.500k`, which is 1,500 or 1,500,000, or several numbers, as in `10 20`.
        raise refusal("core.ambiguous_number", typed=Quoted(typed.strip()[:40]))
    number = Fraction(sign + figures.replace(",", ".")) * _SCALES[scale]
    if number >= 10**MOST_DIGITS:
        raise refusal("core.too_large", most=MOST_DIGITS)
    return number
