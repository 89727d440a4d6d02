"""French bank: three dice are thrown until they make 5 to 7, 14 to 16, or three aces."""

from collections.abc import Mapping

from games.core import Text, switch
from games.kit.banking import (
    BankedGame,
    Bet,
    Tapis,
    Throw,
    bank_options,
    by_spot,
    main_option,
    manque_passe,
    paying,
    unless,
)

_MANQUE, _PASSE, _ACES = range(5, 8), range(14, 17), 3


def _is_void(throw: Throw) -> bool:
    return sum(throw) not in (*_MANQUE, *_PASSE, _ACES)


_BETS = by_spot(*manque_passe(_MANQUE, _PASSE, void=_is_void))
_WITH_ACES = by_spot(
    *_BETS.values(),
    Bet(
        "as",
        name=Text("french-bank.aces"),
        label=Text("french-bank.aces.label"),
        kind=Text("french-bank.aces.label"),
        rate=unless(_is_void, paying(61, (_ACES,))),
        aliases=("trois as", "ace", "aces", "three aces", "1-1-1", "111"),
    ),
)


class FrenchBankTapis(Tapis):
    game = "french-bank"
    dice = 3

    @property
    def bets(self) -> Mapping[str, Bet]:
        return _WITH_ACES if self.options.on("pari_as") else _BETS

    @property
    def bank_turn(self) -> int:
        return self.options.number("main")

    def point_after(self, point: int, throw: Throw) -> int | None:
        return point if _is_void(throw) else None

    def verdict(self, point: int, throw: Throw) -> Text:
        if sum(throw) == _ACES and self.options.on("pari_as"):
            return Text("french-bank.aces_win")
        return super().verdict(point, throw)


class FrenchBank(BankedGame):
    id = "french-bank"
    tapis = FrenchBankTapis
    options = (*bank_options(tours=1), main_option(10), switch("pari_as"))
    presets = {
        "court": {"coups": "3", "main": "1"},
        "moderne": {"pari_as": "oui"},
        "livret": {"banque": "tournante"},
    }
