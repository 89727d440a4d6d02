"""Le jeu du sept: two dice, under or over 7."""

from dataclasses import replace

from games.kit.banking import BankedGame, Bet, Tapis, bank_options, by_spot, manque_passe

_MANQUE, _PASSE = manque_passe(range(2, 7), range(8, 13))


def _also(bet: Bet, *sides: str) -> Bet:
    """People name a side by the seven: `under 7`."""
    names = (f"{side} {seven}" for side in sides for seven in ("7", "sept", "seven"))
    return replace(bet, aliases=(*bet.aliases, *names))


class SeptTapis(Tapis):
    game = "sept"
    dice = 2
    one_spot = True
    bets = by_spot(_also(_MANQUE, "under", "sous", "moins de"), _also(_PASSE, "over", "plus de"))


class Sept(BankedGame):
    id = "sept"
    tapis = SeptTapis
    options = bank_options(tours=3)
    presets = {"court": {"coups": "3", "tours": "1"}, "livret": {"banque": "tournante"}}
