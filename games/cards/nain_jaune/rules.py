"""The one decision of the game: the rank that starts a run."""

from collections.abc import Sequence
from dataclasses import replace

from games.cards.nain_jaune import deals, wording
from games.cards.nain_jaune.runs import BELLES
from games.cards.nain_jaune.state import HAND_SIZES, STAKES, State, Table, View, imagine
from games.core import (
    Chance,
    Choice,
    Draft,
    DuplicateForm,
    Fact,
    IllegalMove,
    Option,
    Options,
    Outcome,
    Prompt,
    Seat,
    Setup,
    Step,
    Text,
    Tone,
    Words,
    joined,
    ranks_by,
)
from games.core.controls.pickers import pick_one, plays
from games.kit.cards.hands import HandGame
from games.kit.cards.pack import rank_letter, rank_name, rank_of, take
from games.kit.cards.typed import read_card, read_rank

JETONS_A_DEAL = 75


class NainJaune(HandGame[State, View]):
    id = "nain-jaune"
    players = range(3, 9)
    duplicate = DuplicateForm(4, {"donnes": "1"}, counts="jetons")
    options = (
        Option("donnes", "auto", ("auto",), range(1, 17)),
        Option("paiement", "points", ("points", "cartes")),
        Option("mise", "1", numbers=range(1, 11)),
    )
    presets = {"court": {"donnes": "3"}}
    secrets = ("hands", "talon")

    def rules_facts(self, setup: Setup) -> dict[str, Fact]:
        unit, deals = setup.options.number("mise"), _deals(setup.players, setup.options)
        hand = HAND_SIZES[setup.players]
        return super().rules_facts(setup) | {
            **{f"box{stake}": stake * unit for stake in STAKES},
            "stake": sum(STAKES) * unit,
            "bring": self.buy_in(setup.players, setup.options),
            "donnes": deals,
            "hand": hand,
            "talon": 52 - hand * setup.players,
        }

    def buy_in(self, players: int, options: Options) -> int:
        return JETONS_A_DEAL * _deals(players, options) * options.number("mise")

    def start(self, setup: Setup, chance: Chance) -> Step[State]:
        options = setup.options
        eldest = (chance.below("dealer", setup.players) + 1) % setup.players
        table = Table(
            _deals(setup.players, options),
            by_points=options["paiement"] == "points",
            unit=options.number("mise"),
            stacks=setup.stacks,
            eldest=eldest,
            turn=eldest,
        )
        return deals.new_deal(table, eldest, chance)

    def play(self, state: State, seat: Seat, move: str, chance: Chance) -> Step[State]:
        ranks = self.view(state, seat).ranks
        if move not in ranks:
            held = joined(", ", map(rank_letter, ranks))
            raise IllegalMove("nain-jaune.rank_not_held", rank=rank_name(move), held=held)
        return deals.start_run(state, move, chance)

    def scores(self, state: State) -> tuple[int, ...]:
        return state.table.stacks

    def outcome(self, state: State) -> Outcome | None:
        table = state.table
        if not table.over:
            return None
        key = "nain-jaune.all_dealt" if table.deal == table.deals else "nain-jaune.cannot_stake"
        reason = Text(key, count=table.deals, stake=sum(STAKES) * table.unit)
        return Outcome(ranks_by(table.stacks), table.stacks, reason)

    def on_last_deal(self, state: State) -> State | None:
        table = state.table
        last = replace(state, table=replace(table, deals=table.deal))
        return last if table.deal < table.deals else None

    def jetons(self, state: State) -> Sequence[int]:
        return () if state.table.over else (*state.table.stacks, *state.table.boxes)

    def stop(self, state: State, chance: Chance) -> Step[State]:
        return deals.close(state)

    def view(self, state: State, seat: Seat | None) -> View:
        return View(state.table, seat, state.hand_of(seat), state.sizes)

    def imagine(self, view: View, chance: Chance) -> State:
        return imagine(view, chance)

    def legal(self, view: View) -> Sequence[str]:
        return view.ranks

    def read(self, view: View, typed: str, language: str | None) -> str:
        if rank := read_rank(typed):
            return rank
        card = read_card(typed, language)
        if card is None:
            raise self.unreadable()
        take(view.hand, [card])
        return rank_of(card)

    def label(self, view: View, move: str) -> Words:
        return wording.label(view, move)

    def prompt(self, view: View, draft: Draft) -> Prompt:
        buttons = []
        for rank in view.ranks:
            wins = not set(BELLES).isdisjoint(wording.own_spell(view, rank))
            buttons.append(plays(rank, self.label(view, rank), Tone.GO if wins else Tone.PLAIN))
        starred = any(button.tone is Tone.GO for button in buttons)
        return pick_one(Text("nain-jaune.ask", starred=starred), buttons)

    def premoves(self, view: View) -> Sequence[Choice]:
        deal, ranks = view.table.deal, view.ranks if len(view.hand) > 1 else ()
        return [Choice(f"{deal}/{rank}", self.label(view, rank), rank) for rank in ranks]

    def ask_ahead(self, view: View) -> Text:
        return Text("nain-jaune.ask_ahead")

    def describe(self, view: View) -> Sequence[Text]:
        return wording.describe(view)

    def forced_move(self, view: View) -> str | None:
        return view.ranks[0] if len(view.hand) == 1 else None

    def default_move(self, view: View, chance: Chance) -> str:
        return chance.pick("rank", view.ranks)


def _deals(players: int, options: Options) -> int:
    return players if options["donnes"] == "auto" else options.number("donnes")
