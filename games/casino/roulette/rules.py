"""One window, one spin."""

from collections.abc import Mapping, Sequence

from games.casino.roulette import layout
from games.core import Option, Text
from games.core.controls.prompt import MENU_CHOICES
from games.kit.banking import BankedGame, Bet, Tapis, Throw, bank_options

_OUTSIDE = ("manque", "passe", "1-12", "13-24", "25-36", "colonne1", "colonne2", "colonne3")


class RouletteTapis(Tapis):
    game = "roulette"
    wheel = layout.NUMBERS
    bank_turn = 3

    @property
    def bets(self) -> Mapping[str, Bet]:
        return layout.bets(partage=self.options["zero"] == "partage")

    def buttons(self, point: int) -> Sequence[str]:
        return ("rouge", "noir", "pair", "impair")

    def menus(self) -> Sequence[Sequence[str]]:
        numbers = [str(number) for number in layout.NUMBERS]
        return numbers[:MENU_CHOICES], [*numbers[MENU_CHOICES:], *_OUTSIDE]

    def verdict(self, point: int, throw: Throw) -> Text:
        if throw == (0,):
            return Text("roulette.zero", zero=self.options["zero"])
        winners = [spot for spot, numbers in layout.CHANCES_SIMPLES.items() if throw[0] in numbers]
        return Text("bank.chances", chances=tuple(self.bets[spot].name for spot in winners))


class Roulette(BankedGame):
    id = "roulette"
    tapis = RouletteTapis
    options = (*bank_options(tours=1), Option("zero", "perd", ("perd", "partage")))
    presets = {"court": {"coups": "3"}, "moderne": {"zero": "partage"}}
    variants = {name: {"zero": "partage"} for name in ("roulette française", "french roulette")}
