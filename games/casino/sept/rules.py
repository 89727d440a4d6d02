"""Le jeu du sept: two dice, under or over 7."""

from games.kit.banking import BankedGame, Tapis, bank_options, by_spot, manque_passe


class SeptTapis(Tapis):
    game = "sept"
    dice = 2
    one_spot = True
    bets = by_spot(*manque_passe(range(2, 7), range(8, 13)))


class Sept(BankedGame):
    id = "sept"
    tapis = SeptTapis
    options = bank_options(tours=3)
    presets = {"court": {"coups": "3", "tours": "1"}, "livret": {"banque": "tournante"}}
