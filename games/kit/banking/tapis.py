"""The tapis (the cloth): a game's table of bets, and the throws that decide them.

A coup is a series of throws. Its point is 0 until a throw sets one, and in most games for ever.
"""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cache
from itertools import product
from typing import ClassVar, TypeAlias

from games.core import Chance, Fact, Options, Text, Words
from games.kit.dice.faces import in_order, spelt

Throw: TypeAlias = tuple[int, ...]
"""Dice in rising order, or a wheel's one number."""

Rate: TypeAlias = Callable[[int, Throw], Fraction | int | None]
"""What a throw on a point makes of each jeton staked: -1 is lost, and None stays at stake."""

Slip: TypeAlias = tuple[tuple[str, int], ...]
"""Spots and their stakes, in the order they were first bet on."""

PLACES = 12


@dataclass(frozen=True)
class Bet:
    """One spot of the tapis, typed as `spot` or as one of its `aliases`.

    `name` ends the sentence "bets 5 on", and `label` fits a button. Bets of one `kind` have the
    same odds, and share a line of the rules page.
    """

    spot: str
    name: Text
    label: Words
    kind: Text
    rate: Rate
    aliases: tuple[str, ...] = ()
    sorts: tuple[str, ...] = ()  # words that may come before its numbers, such as `cheval`
    step: int = 1  # stakes are multiples of it

    def gain(self, stake: int, point: int, throw: Throw) -> int | None:
        rate = self.rate(point, throw)
        return None if rate is None else gain_at(stake, rate)


def gain_at(stake: int, rate: Fraction | int) -> int:
    """The ponte's net gain. A fraction of a jeton goes to the bank."""
    return stake * rate.numerator // rate.denominator


@dataclass(frozen=True)
class Tapis(ABC):
    """All that tells one banked game from another, under a table's options."""

    options: Options = field(compare=False)
    _key: str = field(init=False)  # a tapis keys caches, and text is far quicker to compare

    game: ClassVar[str]
    places: ClassVar[int] = PLACES
    dice: ClassVar[int] = 0
    wheel: ClassVar[range] = range(0)
    """The numbers of a game without dice."""
    one_spot: ClassVar[bool] = False
    """Whether a slip is limited to a single spot."""
    thrower_bets: ClassVar[str | None] = None
    """The spot on which the thrower must open a coup against a player's bank."""
    why_refunded: ClassVar[Words] = ""
    """What ends the sentence when a stake comes back from a coup that was not void."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "_key", repr(self.options))

    @property
    def house(self) -> bool:
        return self.options["banque"] == "maison"

    @property
    def how_to_type(self) -> Text:
        return Text(f"{self.game}.how_to_type", **self.options)

    # The bets

    @property
    @abstractmethod
    def bets(self) -> Mapping[str, Bet]:
        """Every bet, by spot."""

    def on_offer(self, point: int) -> Collection[str]:
        return self.bets.keys()

    def buttons(self, point: int) -> Sequence[str]:
        """The spots that have a button: at most four."""
        return list(self.on_offer(point))

    def menus(self) -> Sequence[Sequence[str]]:
        """At most two lists of spots, named by the game's messages `menu_1` and `menu_2`."""
        return ()

    @property
    def fixed_stake(self) -> int:
        """If not 0, nobody is asked to bet: each ponte has so much on the game's only spot."""
        return 0

    @property
    def plays_itself(self) -> bool:
        """Whether one tap plays the whole game."""
        return bool(self.fixed_stake) and self.options.on("auto")

    # The throws

    @property
    def throws(self) -> Mapping[Throw, int]:
        """Every different throw, with the number of ways to make it."""
        return _throws(self.dice, self.wheel)

    def throw(self, chance: Chance, label: str) -> Throw:
        if self.dice:
            return in_order(chance.dice(label, self.dice))
        return (chance.pick(label, self.wheel),)

    def point_after(self, point: int, throw: Throw) -> int | None:
        """None if the throw decides the coup."""
        return None

    @property
    def pauses(self) -> bool:
        """Whether a window opens before every throw, and not only before a coup's first."""
        return False

    def verdict(self, point: int, throw: Throw) -> Text:
        """What a throw that ends a series means, in a few words."""
        for bet in self.bets.values():
            if (bet.rate(point, throw) or 0) > 0:
                return Text("bank.side_wins", side=bet.name)
        return Text("bank.takes_all")

    def announce(
        self, who: Fact, point: int, throws: Sequence[Throw], *, in_full: bool = False
    ) -> Text:
        """Tell a series of throws, the last of them made on `point`."""
        *before, last = throws
        if self.wheel:
            return Text("bank.spins", number=last[0], verdict=self.verdict(point, last))
        totals = [str(sum(throw)) for throw in before]
        if len(totals) >= 12 and not in_full:
            totals = [*totals[:8], "…", *totals[-2:]]
        series = "bank.throws_on" if point or in_full else "bank.throws_void"
        return Text(
            series if before else "bank.throws",
            who=who,
            total=sum(last),
            dice=spelt(last),
            verdict=self.verdict(point, last),
            count=len(before),
            before=", ".join(totals),
        )

    # Whose turn it is

    @property
    def bank_turn(self) -> int:
        """The most coups that a player banks in a row."""
        return 1

    def keeps_bank(self, point: int, throw: Throw) -> bool:
        """Whether the banker may go on after a coup that ended so."""
        return True

    @property
    def ponte_throws(self) -> bool:
        """Whether the dice go round the pontes; if not, the bank throws."""
        return False

    def keeps_dice(self, point: int, throw: Throw) -> bool:
        return False


def paying(pays: Fraction | int, totals: Collection[int]) -> Rate:
    """Wins on these totals, and loses on any other."""
    return lambda _, throw: pays if sum(throw) in totals else -1


def plein(number: int, pays: int, red: Collection[int], black: Collection[int]) -> Bet:
    """A bet on a single number."""
    name, kind = Text("bank.plein", number=number), Text("bank.plein.kind")
    colour = "🔴" if number in red else "⚫" if number in black else "🟢"
    rate = paying(pays, (number,))
    return Bet(str(number), name, f"{colour} {number}", kind, rate, sorts=("plein", "straight"))


_CHANCES_SIMPLES = {
    "rouge": ("rouges", "red"),
    "noir": ("noire", "noirs", "black"),
    "pair": ("paire", "even"),
    "impair": ("impaire", "odd"),
    "manque": ("low", "bas", "petit", "small", "under", "moins"),
    "passe": ("high", "haut", "grand", "big", "over", "plus"),
}


def chance_simple(
    spot: str, rate: Rate, span: range | None = None, kind: Text | None = None
) -> Bet:
    """One of the six even-money bets. Manque and passe show the `span` that they cover."""
    label, aliases = Text(f"bank.{spot}.label"), _CHANCES_SIMPLES[spot]
    if span:
        label = Text("bank.spanning", label=label, first=span[0], last=span[-1])
        aliases = (*aliases, f"{span[0]}-{span[-1]}")
    return Bet(spot, Text(f"bank.{spot}"), label, kind or label, rate, aliases)


def manque_passe(
    low: range, high: range, *, void: Callable[[Throw], bool] = lambda _: False
) -> tuple[Bet, Bet]:
    """Even money on a low or a high total. A `void` throw leaves both at stake."""

    def side(spot: str, totals: range) -> Bet:
        return chance_simple(spot, unless(void, paying(1, totals)), totals)

    return side("manque", low), side("passe", high)


def unless(void: Callable[[Throw], bool], rate: Rate) -> Rate:
    return lambda point, throw: None if void(throw) else rate(point, throw)


def by_spot(*bets: Bet) -> Mapping[str, Bet]:
    return {bet.spot: bet for bet in bets}


@cache
def _throws(dice: int, wheel: range) -> Mapping[Throw, int]:
    return Counter(map(in_order, product(range(1, 7), repeat=dice) if dice else zip(wheel)))
