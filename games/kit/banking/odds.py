"""Exact odds, worked out from the code that pays the bets."""

from collections import defaultdict
from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from games.core import Text, joined
from games.kit.banking.tapis import Bet, Slip, Tapis, gain_at

_STAKE = 2  # the smallest that no rounding touches
_LINES = 5  # to a paragraph of the rules page


class Odds(NamedTuple):
    """A bet's chance of winning, its mean net gain per jeton, and what it may pay."""

    chance: Fraction
    mean: Fraction
    pays: tuple[Fraction, ...]


@lru_cache(maxsize=1024)
def odds(tapis: Tapis, spot: str) -> Odds:
    """For a bet placed on the first point that allows it."""
    points = sorted({tapis.point_after(0, throw) or 0 for throw in tapis.throws} | {0})
    point = next(point for point in points if spot in tapis.on_offer(point))
    return odds_on(tapis, point, spot, _STAKE)


@lru_cache(maxsize=4096)
def odds_on(tapis: Tapis, point: int, spot: str, stake: int) -> Odds:
    """For a stake that lies there on this point, rounded as it would be paid."""
    ends = _ends(tapis, tapis.bets[spot], point, stake)
    wins = {rate: chance for rate, chance in ends.items() if rate > 0}
    mean = sum((rate * chance for rate, chance in ends.items()), Fraction())
    return Odds(sum(wins.values(), Fraction()), mean, tuple(sorted(wins)))


def expectation(tapis: Tapis, point: int, slip: Slip) -> Fraction:
    """The mean net gain of these stakes, in jetons."""
    # Bets pay in wholes or halves, so rounding touches only an odd stake's last jeton.
    mean = Fraction()
    for spot, stake in slip:
        for part, jetons in ((_STAKE, stake - stake % _STAKE), (1, stake % _STAKE)):
            mean += jetons and jetons * odds_on(tapis, point, spot, part).mean
    return mean


@lru_cache(maxsize=4096)
def best_gain(tapis: Tapis, point: int, slip: Slip) -> int:
    """The most that one throw can win this slip. A bet that it leaves standing counts as won."""
    stakes = [stake for _, stake in slip]
    fates = _fates(tapis, point, tuple(spot for spot, _ in slip))
    return max(0, *(sum(map(gain_at, stakes, rates)) for rates in fates))


@lru_cache(maxsize=512)
def _fates(tapis: Tapis, point: int, spots: tuple[str, ...]) -> set[tuple[Fraction | int, ...]]:
    """The different ways in which one throw can treat these spots, a void throw aside."""
    fates = set()
    for throw in tapis.throws:
        rates = {spot: tapis.bets[spot].rate(point, throw) for spot in spots}
        if None not in rates.values() or tapis.point_after(point, throw) != point:
            fates.add(tuple(odds(tapis, s).pays[-1] if r is None else r for s, r in rates.items()))
    return fates


def odds_page(tapis: Tapis) -> Iterator[Text]:
    """Paragraphs with a line for each kind of bet. An edge that several share is given once."""
    kinds = {bet.kind: bet.spot for bet in tapis.bets.values()}
    figures = {kind: odds(tapis, spot) for kind, spot in kinds.items()}
    mean, *others = {each.mean for each in figures.values()}
    shared = len(kinds) > 1 and not others
    lines = [_line(kind, each, with_edge=not shared) for kind, each in figures.items()]
    for start in range(0, len(lines), _LINES):
        key = "bank.odds_more" if start else "bank.odds"
        yield Text(key, lines=joined("\n", lines[start : start + _LINES]))
    if shared:
        yield Text("bank.same_edge", edge=edge(mean))


def pays(tapis: Tapis, spot: str) -> str:
    """`35`, `½`, or `1–2` for a bet that pays more on some throws."""
    return _spelt(odds(tapis, spot).pays)


def _spelt(rates: tuple[Fraction, ...]) -> str:
    return "–".join("½" if rate == Fraction(1, 2) else str(rate) for rate in rates)


def _line(kind: Text, figures: Odds, *, with_edge: bool) -> Text:
    return Text(
        "bank.odds_line.with_edge" if with_edge else "bank.odds_line",
        kind=kind,
        pays=_spelt(figures.pays),
        wins=figures.chance.numerator,
        out_of=figures.chance.denominator,
        edge=edge(figures.mean),
    )


def edge(mean: Fraction) -> Text:
    whole, cents = divmod(round(abs(mean) * 10_000), 100)
    side = "bank" if mean < 0 else "ponte" if mean else "none"
    return Text("bank.edge", side=side, exact=str(abs(mean)), whole=whole, cents=f"{cents:02}")


def _ends(tapis: Tapis, bet: Bet, point: int, stake: int) -> dict[Fraction, Fraction]:
    """Each net gain per jeton, with its probability. Throws that change nothing drop out."""
    ways: defaultdict[Fraction, Fraction] = defaultdict(Fraction)
    for throw, count in tapis.throws.items():
        gain, following = bet.gain(stake, point, throw), tapis.point_after(point, throw)
        if gain is not None:
            ways[Fraction(gain, stake)] += count
        elif following is not None and following != point:
            for rate, chance in _ends(tapis, bet, following, stake).items():
                ways[rate] += count * chance
    decisive = sum(ways.values())
    return {rate: count / decisive for rate, count in ways.items()}
