"""The game's contract. The turns themselves are in `turns`."""

from collections.abc import Sequence

from games.cards.president import controls, turns, wording
from games.cards.president.state import State, Table, View, imagine
from games.core import (
    Chance,
    Choice,
    Draft,
    DuplicateForm,
    Prompt,
    Seat,
    Setup,
    Step,
    Text,
    Words,
    switch,
)
from games.kit.cards.shedding import PASS, SheddingGame, manches_option


class President(SheddingGame[State, View]):
    id = "president"
    players = range(3, 9)
    duplicate = DuplicateForm(4, {"manches": "1"}, counts="score")
    options = (manches_option(4, most=12), switch("ou_rien", "oui"))
    presets = {"court": {"manches": "1"}}
    secrets = ("hands", "given")

    def start(self, setup: Setup, chance: Chance) -> Step[State]:
        dealer = chance.below("dealer", setup.players)
        table = Table(
            manches=setup.options.number("manches"),
            totals=(0,) * setup.players,
            turn=dealer,
            ou_rien=setup.options.on("ou_rien"),
        )
        return turns.new_manche(table, dealer, chance)

    def waiting(self, state: State) -> Sequence[Seat]:
        return sorted(state.table.giving) or super().waiting(state)

    def play(self, state: State, seat: Seat, move: str, chance: Chance) -> Step[State]:
        return turns.play(state, seat, move, chance)

    def view(self, state: State, seat: Seat | None) -> View:
        pair = (seat, state.table.partner(seat))
        gave, got = (() if each is None else state.given[each] for each in pair)
        return View(state.table, seat, state.hand_of(seat), state.sizes, gave, got)

    def imagine(self, view: View, chance: Chance) -> State:
        return imagine(view, chance)

    def legal(self, view: View) -> Sequence[str]:
        return view.moves

    def read(self, view: View, typed: str, language: str | None) -> str:
        return self.understood(controls.read(view, typed, language))

    def label(self, view: View, move: str) -> Words:
        return controls.label(move)

    def prompt(self, view: View, draft: Draft) -> Prompt:
        return controls.prompt(view, draft)

    def premoves(self, view: View) -> Sequence[Choice]:
        """For this trick alone."""
        table = view.table
        if not table.trick or not view.hand or view.seat in table.passed:
            return ()
        return [
            Choice(f"{table.tricks}/{move.split()[0]}", controls.label(move), move)
            for move in (*view.answers, PASS)
        ]

    def ask_ahead(self, view: View) -> Text:
        return Text("president.ask_ahead")

    def describe(self, view: View) -> Sequence[Text]:
        return [*wording.describe(view), *super().describe(view)]

    def default_move(self, view: View, chance: Chance) -> str:
        return PASS if view.table.trick else chance.pick("move", view.moves)
