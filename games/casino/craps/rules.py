"""Le craps: back the lanceur's coup and, while a point is on, single throws on the two bandes."""

from collections.abc import Collection, Mapping

from games.core import Option, Text, switch
from games.kit.banking import BankedGame, Bet, Throw, bank_options, by_spot, main_option
from games.kit.banking.point import PointTapis, backing, thrower_wins

PREMIER_JET, BANDE_A, BANDE_B = "premier-jet", "bande-a", "bande-b"

# What each total pays.
_MIROIR = dict.fromkeys((2, 3, 4, 8, 9, 11), 1)
_CHAMP = {2: 2, 3: 1, 4: 1, 9: 1, 10: 1, 11: 1, 12: 2}
_B = dict.fromkeys((3, 5, 6, 10, 11, 12), 1)


def _bande(spot: str, pays: Mapping[int, int]) -> Bet:
    def rate(point: int, throw: Throw) -> int | None:
        if point:
            return pays.get(sum(throw), -1)
        # Placed before the first throw, it rides on the second, and comes back if there is none.
        return None if thrower_wins(point, throw) is None else 0

    letter, totals = spot[-1], " ".join(map(str, pays))
    facts = {"letter": letter.upper(), "totals": totals}
    label = Text("craps.bande.label", **facts)
    aliases = tuple(word + letter for word in ("", "bande ", "bande", "band ", "band-"))
    return Bet(spot, Text("craps.bande", **facts), label, label, rate, aliases)


_PREMIER_JET = Bet(
    PREMIER_JET,
    name=Text("craps.premier_jet"),
    label=Text("craps.premier_jet.label"),
    kind=Text("craps.premier_jet.label"),
    rate=backing(thrower=True),
    aliases=("premier jet", "premier", "jet", "1er jet", "pass", "pass line", "passe", "line"),
)
_BETS = {
    name: by_spot(_PREMIER_JET, _bande(BANDE_A, pays), _bande(BANDE_B, _B))
    for name, pays in (("miroir", _MIROIR), ("champ", _CHAMP))
}


class CrapsTapis(PointTapis):
    game = "craps"
    ponte_throws = True
    thrower_bets = PREMIER_JET
    why_refunded = Text("craps.no_second_throw")

    @property
    def bets(self) -> Mapping[str, Bet]:
        return _BETS[self.options["bande_a"]]

    def on_offer(self, point: int) -> Collection[str]:
        if not self.pauses:
            return self.bets.keys()
        return (BANDE_A, BANDE_B) if point else (PREMIER_JET,)

    @property
    def pauses(self) -> bool:
        return not self.options.on("rapide")

    @property
    def bank_turn(self) -> int:
        return self.options.number("main")

    def keeps_dice(self, point: int, throw: Throw) -> bool:
        return thrower_wins(point, throw) is not False


class Craps(BankedGame):
    id = "craps"
    tapis = CrapsTapis
    options = (
        *bank_options(tours=1),
        main_option(3),
        Option("bande_a", "miroir", tuple(_BETS)),
        switch("rapide"),
    )
    presets = {
        "court": {"coups": "3", "main": "1", "rapide": "oui"},
        "moderne": {"bande_a": "champ"},
        "livret": {"banque": "tournante"},
    }
