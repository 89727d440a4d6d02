"""La passe dix: three dice, up to 10 or beyond."""

from games.kit.banking import BankedGame, Tapis, bank_options, by_spot, manque_passe


class PasseDixTapis(Tapis):
    game = "passe-dix"
    dice = 3
    one_spot = True
    ponte_throws = True
    bets = by_spot(*manque_passe(range(3, 11), range(11, 19)))


class PasseDix(BankedGame):
    id = "passe-dix"
    tapis = PasseDixTapis
    options = bank_options(tours=1)
    presets = {"court": {"coups": "3"}, "livret": {"banque": "tournante"}}
