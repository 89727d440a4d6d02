"""The game's contract. The turns themselves are in `turns`."""

from collections.abc import Sequence

from games.cards.huit_americain import controls, turns
from games.cards.huit_americain.state import MOST_MOVES, State, Table, View, imagine, moves_of
from games.core import (
    Chance,
    Choice,
    Draft,
    DuplicateForm,
    Fact,
    Prompt,
    Seat,
    Setup,
    Step,
    Text,
    Who,
    Words,
    switch,
)
from games.kit.cards.pack import rank_of, short
from games.kit.cards.shedding import SheddingGame, manches_option


class HuitAmericain(SheddingGame[State, View]):
    id = "huit-americain"
    players = range(2, 9)
    penalties = True
    duplicate = DuplicateForm(4, {"manches": "1"}, low=True)
    options = (manches_option(3, most=10), switch("effets", "oui"))
    presets = {"court": {"manches": "1"}}
    secrets = ("hands", "stock", "drawn")

    def rules_facts(self, setup: Setup) -> dict[str, Fact]:
        return super().rules_facts(setup) | {"doubled": setup.players >= 5, "most": MOST_MOVES}

    def start(self, setup: Setup, chance: Chance) -> Step[State]:
        eldest = (chance.below("dealer", setup.players) + 1) % setup.players
        table = Table(
            manches=setup.options.number("manches"),
            totals=(0,) * setup.players,
            turn=eldest,
            eldest=eldest,
            effets=setup.options.on("effets"),
        )
        return turns.new_manche(table, chance)

    def play(self, state: State, seat: Seat, move: str, chance: Chance) -> Step[State]:
        return turns.play(state, seat, move, chance)

    def view(self, state: State, seat: Seat | None) -> View:
        drawn = state.drawn if seat == state.table.turn else ""
        stock = sum(map(len, state.stock))
        return View(state.table, seat, state.hand_of(seat), state.sizes, stock, drawn)

    def imagine(self, view: View, chance: Chance) -> State:
        return imagine(view, chance)

    def legal(self, view: View) -> Sequence[str]:
        return [*(move for card in view.playable for move in moves_of(card)), view.otherwise]

    def read(self, view: View, typed: str, language: str | None) -> str:
        return self.understood(controls.read(view, typed, language))

    def label(self, view: View, move: str) -> Words:
        return controls.label(view, move)

    def prompt(self, view: View, draft: Draft) -> Prompt:
        return controls.prompt(view, draft)

    def premoves(self, view: View) -> Sequence[Choice]:
        """No 8: it is kept for when nothing else fits, and would always be played."""
        cards = (card for card in dict.fromkeys(view.hand) if rank_of(card) != "8")
        return [Choice(f"{view.table.manche}/{card}", short(card), card) for card in cards]

    def describe(self, view: View) -> Sequence[Text]:
        table = view.table
        facts: dict[str, Fact] = {"card": short(table.pile[-1]), "wanted": turns.wanted(table)}
        lines = [Text("huit-americain.pile_line", stock=view.stock, **facts)]
        if not table.over:
            who, following = Who(table.turn), Who(table.after(table.turn))
            lines.append(Text("huit-americain.turn_line", who=who, next=following, debt=table.debt))
        if view.drawn:
            lines.append(Text("huit-americain.you_draw", cards=turns.spoken(view.drawn)))
        return [*lines, *super().describe(view)]

    def default_move(self, view: View, chance: Chance) -> str:
        if not view.playable:
            return view.otherwise
        return chance.pick("suit", moves_of(chance.pick("card", view.playable)))

    def same_turn(self, before: View, after: View) -> bool:
        """After a draw, or a card that gives another turn."""
        return after.table.manche == before.table.manche
