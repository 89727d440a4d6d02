"""The moves of dames, with the aim turned round."""

from games.core import Chance, Event, Option, Seat, Setup, Step
from games.kit.boards.damier.draughts import POSITION, RANGS, Draughts
from games.kit.boards.damier.state import State


class QuiPerdGagne(Draughts):
    id = "qui-perd-gagne"
    options = (Option("prise", "majoritaire", ("majoritaire", "libre")), RANGS, POSITION)
    presets = {"court": {"rangs": "2"}, "livret": {"prise": "libre"}}
    rules_parts = (
        "qui-perd-gagne.rules",
        "damier.rules_start",
        "damier.rules_moves",
        "damier.rules_prise",
        "qui-perd-gagne.rules_draws",
        "damier.rules_numbers",
    )

    def start(self, setup: Setup, chance: Chance) -> Step[State]:
        state, events = super().start(setup, chance)
        return state, [Event("qui-perd-gagne.opens"), *events]

    def winner_when_stuck(self, stuck: Seat) -> Seat:
        return stuck
