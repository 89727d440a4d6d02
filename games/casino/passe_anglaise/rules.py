"""The banked game, which hands a table with no bank over to the knockout."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from games.casino.passe_anglaise.knockout import MOST_ROUNDS, Knockout, Rounds
from games.core import Chance, Options, Setup, Step, Text, switch
from games.kit.banking import BankedGame, Bet, bank_options, by_spot
from games.kit.banking.point import PointTapis, backing

_KNOCKOUT = Knockout()


def _only_bet(spot: str, *aliases: str) -> Mapping[str, Bet]:
    name, label = (Text(f"passe-anglaise.{spot}{part}") for part in ("", ".label"))
    return by_spot(Bet(spot, name, label, label, backing(thrower=spot == "pour"), aliases))


_POUR, _CONTRE = _only_bet("pour", "for", "pass"), _only_bet("contre", "against")


class AnglaiseTapis(PointTapis):
    game = "passe-anglaise"

    @property
    def bets(self) -> Mapping[str, Bet]:
        # Contre favours the ponte, so the house never takes it.
        return _POUR if self.house else _CONTRE

    @property
    def ponte_throws(self) -> bool:
        return self.house


def _either(name: str) -> Callable[..., Any]:
    """The method of that name, of the form to which its state or view belongs."""

    def method(game: BankedGame, at: object, *more: object) -> object:
        if isinstance(at, Rounds):
            return getattr(_KNOCKOUT, name)(at, *more)
        return getattr(BankedGame, name)(game, at, *more)

    return method


class PasseAnglaise(BankedGame):
    id = "passe-anglaise"
    tapis = AnglaiseTapis
    options = (*bank_options(tours=2, other_banks=("aucune",)), switch("auto", texts="bank"))
    presets = {"court": {"coups": "3", "tours": "1"}, "livret": {"banque": "aucune"}}

    def rules(self, setup: Setup) -> Sequence[Text]:
        facts = self.rules_facts(setup)
        if setup.options["banque"] == "aucune":
            knockout = Text("passe-anglaise.rules_knockout", most=MOST_ROUNDS, **facts)
            return [Text("passe-anglaise.rules"), knockout]
        first, *others = super().rules(setup)
        return [first, Text("passe-anglaise.rules_bet", **facts), *others]

    def buy_in(self, players: int, options: Options) -> int:
        return 0 if options["banque"] == "aucune" else super().buy_in(players, options)

    def start(self, setup: Setup, chance: Chance) -> Step[Any]:
        if setup.options["banque"] == "aucune":
            return _KNOCKOUT.start(setup, chance)
        return super().start(setup, chance)

    waiting = _either("waiting")
    window = _either("window")
    play = _either("play")
    scores = _either("scores")
    outcome = _either("outcome")
    bets = _either("bets")
    jetons = _either("jetons")
    stop = _either("stop")
    view = _either("view")
    imagine = _either("imagine")
    legal = _either("legal")
    optional = _either("optional")
    read = _either("read")
    label = _either("label")
    in_private = _either("in_private")
    prompt = _either("prompt")
    status = _either("status")
    describe = _either("describe")
    forced_move = _either("forced_move")
    orders = _either("orders")
    default_move = _either("default_move")
