"""The game as the house sees it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from games.cards.rami import controls, reading, scoring, turn, wording
from games.cards.rami.form import Form
from games.cards.rami.lays import BUY_BACK, DISCARD, DRAW, RETIRE
from games.cards.rami.state import Player, State, View, imagine, seen_by
from games.core import (
    Chance,
    Draft,
    DuplicateForm,
    Event,
    Game,
    IllegalMove,
    Option,
    Options,
    Order,
    Outcome,
    Prompt,
    Seat,
    Setup,
    Step,
    Text,
    Words,
    switch,
)


class Rami(Game[State, View]):
    id = "rami"
    family = "cards"
    nature = "mixed"
    players = range(2, 6)
    usual_players = 3
    duplicate = DuplicateForm(3, {"donnes": "1", "rachats": "0", "brule": "oui"}, low=True)
    revision = 2  # in 1, the lowest total won after the last deal, whatever its rachats
    options = (
        Option("forme", "livret", ("livret", "moderne")),
        Option("mise", "1", numbers=range(1, 101)),
        Option("rachats", "3", numbers=range(4)),
        Option("donnes", "20", numbers=range(1, 51)),
        switch("echange_joker", "oui"),
        switch("brule", "non"),
    )
    presets = {
        "court": {"donnes": "2", "rachats": "0"},
        "moderne": {"forme": "moderne", "donnes": "4"},
        "livret": {"echange_joker": "non", "donnes": "50"},
    }
    variants = dict.fromkeys(("rami 51", "rummy 51"), presets["moderne"])
    secrets = ("deal.hands", "deal.stock", "private")
    hands = True

    def rules(self, setup: Setup) -> Sequence[Text]:
        form, facts = "_modern" if _form(setup.options).modern else "", self.rules_facts(setup)
        keys = (f"rami.rules{form}", "rami.rules_joker", f"rami.rules{form}_score")
        burning = ["rami.rules_burning"] * setup.options.on("brule")
        return [Text(key, **facts) for key in (*keys, *burning)]

    def settle_options(self, players: int, options: Options) -> Options:
        return options.but(rachats="0") if _form(options).modern else options

    def buy_in(self, players: int, options: Options) -> int:
        """All that a player can lose: the cagnotte's mise, every rachat, and a mise a deal."""
        rachats = sum(range(options.number("rachats") + 1))
        return options.number("mise") * (1 + rachats + options.number("donnes"))

    def start(self, setup: Setup, chance: Chance) -> Step[State]:
        options, players = setup.options, setup.players
        form, mise = _form(options), options.number("mise")
        pack, eldest = chance.shuffled("deal/1", form.pack), chance.below("eldest", players)
        state = State(
            form,
            mise,
            most_rachats=options.number("rachats"),
            deals=options.number("donnes"),
            players=tuple(Player(stack - mise) for stack in setup.stacks),
            cagnotte=mise * players,
            deal=scoring.dealt(form, pack, players, range(players), eldest),
            rachats_rank_first=setup.revision > 1,
        )
        return state, [Event("rami.antes", mise=mise), scoring.announcement(state)]

    def waiting(self, state: State) -> Sequence[Seat]:
        return state.undecided or [state.deal.turn]

    def play(self, state: State, seat: Seat, move: str, chance: Chance) -> Step[State]:
        if (move in (BUY_BACK, RETIRE)) != (state.phase == "rachat"):
            raise IllegalMove("rami.choose_rachat" if state.undecided else "rami.no_rachat_now")
        if state.phase == "rachat":
            return scoring.answer(state, seat, chance, buys=move == BUY_BACK)
        return turn.play(state, move, chance)

    def scores(self, state: State) -> tuple[int, ...]:
        return tuple(player.total for player in state.players)

    def outcome(self, state: State) -> Outcome | None:
        if state.phase != "over":
            return None
        key = "rami.last_standing" if len(state.active) == 1 else "rami.deals_played"
        rachats = {state.players[seat].rachats for seat in state.active}
        reason = Text(key, deals=state.deals, rachats=state.rachats_rank_first and len(rachats) > 1)
        return Outcome(scoring.ranks(state), self.scores(state), reason)

    def on_last_deal(self, state: State) -> State | None:
        """Not between two deals, where a rachat may already have been chosen for the next."""
        in_hand = state.phase != "rachat" and state.number < state.deals
        return replace(state, deals=state.number) if in_hand else None

    def jetons(self, state: State) -> Sequence[int]:
        return [*(player.stack for player in state.players), state.cagnotte]

    def stop(self, state: State, chance: Chance) -> Step[State]:
        return scoring.finish(state, range(len(state.players)))

    def walkover(self, state: State, winner: Seat, chance: Chance) -> Step[State]:
        return scoring.finish(state, [winner])

    def view(self, state: State, seat: Seat | None) -> View:
        return seen_by(state, seat)

    def imagine(self, view: View, chance: Chance) -> State:
        return imagine(view, chance)

    def legal(self, view: View) -> Sequence[str]:
        return controls.legal(view)

    def read(self, view: View, typed: str, language: str | None) -> str:
        move = reading.read(view, typed, language)
        if move is None:
            raise IllegalMove("rami.choose_rachat") if view.rachat_moves else self.unreadable()
        return move

    def label(self, view: View, move: str) -> Words:
        return wording.label(view, move)

    def prompt(self, view: View, draft: Draft) -> Prompt:
        return controls.prompt(view, draft)

    def status(self, view: View) -> Sequence[Text]:
        return wording.status(view)

    def describe(self, view: View) -> Sequence[Text]:
        return wording.describe(view)

    def orders(self, view: View) -> Mapping[Order, str | None]:
        move = BUY_BACK if view.rachat_moves else None
        return {Order.BUY_BACK: move} if view.state.most_rachats else {}

    def default_move(self, view: View, chance: Chance) -> str:
        if not view.is_moving:
            return RETIRE
        if view.state.must_draw:
            return DRAW
        return f"{DISCARD} {chance.pick('discard', view.state.discardable)}"

    def same_turn(self, before: View, after: View) -> bool:
        return before.state.must_draw


def _form(options: Options) -> Form:
    return Form(options["forme"] == "moderne", options.on("echange_joker"), options.on("brule"))
