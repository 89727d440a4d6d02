"""La passe monégasque: the bank throws three dice until two match, and needs 11 or more."""

from collections.abc import Sequence

from games.casino.passe_monegasque.wording import bank_turns
from games.core import Event, Option, Text, switch
from games.kit.banking import (
    BankedGame,
    Tapis,
    Throw,
    bank_options,
    by_spot,
    chance_simple,
    paying,
    unless,
)

_MANQUE = range(3, 11)


def _is_void(throw: Throw) -> bool:
    return len(set(throw)) == 3


class MonegasqueTapis(Tapis):
    game = "passe-monegasque"
    dice = 3
    bank_turn = 20
    bets = by_spot(chance_simple("manque", unless(_is_void, paying(1, _MANQUE)), _MANQUE))

    @property
    def fixed_stake(self) -> int:
        return 0 if self.house else self.options.number("mise")

    def point_after(self, point: int, throw: Throw) -> int | None:
        return point if _is_void(throw) else None

    def keeps_bank(self, point: int, throw: Throw) -> bool:
        return sum(throw) not in _MANQUE

    def verdict(self, point: int, throw: Throw) -> Text:
        return Text("passe-monegasque.verdict", passes=self.keeps_bank(point, throw))


class PasseMonegasque(BankedGame):
    id = "passe-monegasque"
    tapis = MonegasqueTapis
    secrets = ()  # nobody fills in a slip against a player's bank
    options = (
        *bank_options(tours=3),
        Option("mise", "1", numbers=range(1, 21)),
        switch("auto", texts="bank"),
    )
    presets = {"court": {"coups": "3", "tours": "1"}, "livret": {"banque": "tournante"}}

    def sum_up(self, events: Sequence[Event]) -> Sequence[Event]:
        return super().sum_up(bank_turns(events))
