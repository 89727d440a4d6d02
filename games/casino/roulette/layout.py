"""The 161 spots: twelve rows of three numbers under the zero, and all that a chip can straddle."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import cache

from games.core import Text
from games.kit.banking import Bet, Throw, by_spot, chance_simple, paying, plein

NUMBERS = range(37)
RED = frozenset((1, 3, 5, 7, 9, 12, 14, 16, 18, 19, 21, 23, 25, 27, 30, 32, 34, 36))
CHANCES_SIMPLES: Mapping[str, Collection[int]] = {
    "rouge": RED,
    "noir": frozenset(NUMBERS[1:]) - RED,
    "pair": range(2, 37, 2),
    "impair": range(1, 37, 2),
    "manque": range(1, 19),
    "passe": range(19, 37),
}
HALF = Fraction(1, 2)
_SORTS = {
    "cheval": ("cheval", "split"),
    "transversale": ("transversale", "street", "trio"),
    "carre": ("carre", "corner"),
    "sixain": ("sixain", "line"),
}
_ORDINALS = {
    "1": ("1re", "1ere", "premiere", "1st", "first"),
    "2": ("2e", "2eme", "deuxieme", "seconde", "2nd", "second"),
    "3": ("3e", "3eme", "troisieme", "derniere", "3rd", "third"),
}
_IN_A_MENU = ("colonne", "douzaine")


@cache
def bets(*, partage: bool) -> Mapping[str, Bet]:
    """With `partage`, a zero takes only half of a chance simple."""
    return by_spot(
        *(plein(number, 35, RED, CHANCES_SIMPLES["noir"]) for number in NUMBERS),
        *_inside(),
        *_thirds(),
        *(_chance_simple(spot, -HALF if partage else -1) for spot in CHANCES_SIMPLES),
    )


def _inside() -> Iterator[Bet]:
    rows, not_last_in_row = range(1, 37, 3), [n for n in NUMBERS if n % 3]
    pairs = [(0, 1), (0, 2), (0, 3), *((n, n + 1) for n in not_last_in_row)]
    for pair in (*pairs, *((n, n + 3) for n in range(1, 34))):
        yield _on("cheval", 17, pair)
    for trio in ((0, 1, 2), (0, 2, 3)):
        yield _on("transversale", 11, trio)
    for n in rows:
        yield _on("transversale", 11, (n, n + 1, n + 2), f"{n}-{n + 2}")
    yield _on("carre", 8, (0, 1, 2, 3))
    for n in not_last_in_row[:-2]:
        yield _on("carre", 8, (n, n + 1, n + 3, n + 4), f"{n}-{n + 4}")
    for n in rows[:-1]:
        yield _span("sixain", 5, range(n, n + 6), _spelt(range(n, n + 6)))


def _thirds() -> Iterator[Bet]:
    for n in (1, 2, 3):
        yield _columns("colonne", 2, (n,))
    for n in (1, 2, 3):
        names = _spellings(("douzaine", "dozen", "d"), str(n))
        names += _spellings(_ORDINALS[str(n)], "douzaine", "dozen", "12")
        yield _span("douzaine", 2, range(12 * n - 11, 12 * n + 1), *names)
    for n in (1, 2):
        yield replace(_columns("colonnes", HALF, (n, n + 1)), step=2)
    for n in (1, 2):
        names = _spellings(("douzaines", "dozens", "d"), f"{n}-{n + 1}", f"{n}+{n + 1}")
        yield replace(_span("douzaines", HALF, range(12 * n - 11, 12 * n + 13), *names), step=2)


def _on(kind: str, pays: Fraction | int, numbers: Sequence[int], *aliases: str) -> Bet:
    return _bet(kind, _spelt(numbers), _spelt(numbers), pays, numbers, aliases)


def _span(kind: str, pays: Fraction | int, numbers: range, *aliases: str) -> Bet:
    spot, shown = (f"{numbers[0]}{dash}{numbers[-1]}" for dash in "-–")
    named = (f"{word} {spot}" for word in (kind, "dozen") if kind != "sixain")
    return _bet(kind, spot, shown, pays, numbers, (*aliases, *named))


def _columns(kind: str, pays: Fraction | int, columns: Sequence[int]) -> Bet:
    which = _spelt(columns)
    numbers = [n for n in NUMBERS[1:] if (n - 1) % 3 + 1 in columns]
    words = ("colonne", "colonnes", "column", "columns", "col", "c")
    aliases = _spellings(words, which, which.replace("-", "+"))
    aliases += _spellings(_ORDINALS.get(which, ()), "colonne", "column")
    return _bet(kind, f"{kind}{which}", which, pays, numbers, aliases)


def _bet(
    kind: str,
    spot: str,
    shown: str,
    pays: Fraction | int,
    numbers: Collection[int],
    aliases: tuple[str, ...],
) -> Bet:
    name, rate = Text(f"roulette.{kind}", which=shown), paying(pays, frozenset(numbers))
    label = Text(f"roulette.{kind}.label", which=shown) if kind in _IN_A_MENU else shown
    return Bet(
        spot, name, label, Text(f"roulette.{kind}.kind"), rate, aliases, _SORTS.get(kind, ())
    )


def _chance_simple(spot: str, on_zero: Fraction | int) -> Bet:
    numbers = CHANCES_SIMPLES[spot]

    def rate(_: int, throw: Throw) -> Fraction | int:
        return 1 if throw[0] in numbers else -1 if throw[0] else on_zero

    span = numbers if isinstance(numbers, range) and numbers.step == 1 else None
    return chance_simple(spot, rate, span, Text("roulette.chance_simple"))


def _spelt(numbers: Sequence[int]) -> str:
    return "-".join(map(str, numbers))


def _spellings(words: Sequence[str], *endings: str) -> tuple[str, ...]:
    return tuple(word + space + end for word in words for space in ("", " ") for end in endings)
