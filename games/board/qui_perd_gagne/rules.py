"""The moves of dames, with the aim turned round."""

from collections.abc import Sequence

from games.core import Chance, Event, Option, Options, Seat, Setup, Step, Text
from games.kit.boards.damier.draughts import POSITION, RANGS, Draughts
from games.kit.boards.damier.state import State


class QuiPerdGagne(Draughts):
    id = "qui-perd-gagne"
    minutes = 12
    options = (Option("prise", "majoritaire", ("majoritaire", "libre")), RANGS, POSITION)
    presets = {"court": {"rangs": "2"}, "livret": {"prise": "libre"}}

    def rules(self, options: Options) -> Sequence[Text]:
        return [
            Text("qui-perd-gagne.rules"),
            Text("damier.rules_moves"),
            Text("damier.rules_prise", prise=options["prise"]),
            Text("qui-perd-gagne.rules_draws"),
            Text("damier.rules_numbers"),
        ]

    def start(self, setup: Setup, chance: Chance) -> Step[State]:
        state, events = super().start(setup, chance)
        return state, [Event("qui-perd-gagne.opens"), *events]

    def winner_when_stuck(self, stuck: Seat) -> Seat:
        return stuck
