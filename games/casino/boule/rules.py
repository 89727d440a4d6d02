"""La boule: nine numbers, of which the 5 is the bank's."""

from collections.abc import Mapping, Sequence

from games.core import Text, switch
from games.kit.banking import (
    BankedGame,
    Bet,
    Tapis,
    Throw,
    bank_options,
    by_spot,
    chance_simple,
    manque_passe,
    paying,
    plein,
)

NUMBERS = range(1, 10)
CHANCES = {
    "rouge": (2, 4, 7, 9),
    "noir": (1, 3, 6, 8),
    "pair": (2, 4, 6, 8),
    "impair": (1, 3, 7, 9),
}

_BETS = by_spot(
    *(plein(number, 7, CHANCES["rouge"], CHANCES["noir"]) for number in NUMBERS),
    *(chance_simple(spot, paying(1, numbers)) for spot, numbers in CHANCES.items()),
)
_WITH_MANQUE_PASSE = by_spot(*_BETS.values(), *manque_passe(range(1, 5), range(6, 10)))


class BouleTapis(Tapis):
    game = "boule"
    wheel = NUMBERS
    bank_turn = 3

    @property
    def bets(self) -> Mapping[str, Bet]:
        return _WITH_MANQUE_PASSE if self.options.on("manque_passe") else _BETS

    def buttons(self, point: int) -> Sequence[str]:
        return list(CHANCES)

    def menus(self) -> Sequence[Sequence[str]]:
        return [[spot for spot in self.bets if spot not in CHANCES]]

    def verdict(self, point: int, throw: Throw) -> Text:
        chances = (bet for bet in self.bets.values() if not bet.spot.isdigit())
        won = tuple(bet.name for bet in chances if bet.rate(point, throw) == 1)
        return Text("bank.chances", chances=won) if won else Text("boule.five")


class Boule(BankedGame):
    id = "boule"
    tapis = BouleTapis
    options = (*bank_options(tours=1), switch("manque_passe"))
    presets = {"court": {"coups": "3"}, "moderne": {"manque_passe": "oui"}}
