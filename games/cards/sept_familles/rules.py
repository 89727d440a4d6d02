"""Who may ask whom for what, and who has won."""

from collections import Counter
from collections.abc import Sequence

from games.cards.sept_familles import controls, guess, turns
from games.cards.sept_familles.pack import Card, card_name, family_name, family_of
from games.cards.sept_familles.state import State, View
from games.cards.sept_familles.wording import describe, status
from games.core import (
    Chance,
    Draft,
    DuplicateForm,
    Fact,
    Game,
    IllegalMove,
    Option,
    Options,
    Outcome,
    Prompt,
    Seat,
    Setup,
    Step,
    Text,
    Who,
    Words,
    ranks_by,
    switch,
)

STALEMATE = 2000


class SeptFamilles(Game[State, View]):
    id = "sept-familles"
    family = "cards"
    nature = "mixed"
    players = range(2, 8)
    usual_players = 4
    duplicate = DuplicateForm(2, {"familles": "4", "demandes": "60"})
    options = (
        Option("familles", "7", numbers=range(3, 8)),
        switch("pioche"),
        Option("redemande", "libre", ("libre", "autre")),
        Option("demande", "famille", ("famille", "toute")),
        Option("demandes", "illimite", ("illimite",), range(20, 201)),
    )
    presets = {
        "court": {"familles": "4", "demandes": "60"},
        "moderne": {"pioche": "oui"},
        "livret": {"redemande": "autre", "demande": "toute"},
    }
    variants = {"go fish": {"pioche": "oui"}}
    secrets = ("hands", "pioche")
    hands = True

    def settle_options(self, players: int, options: Options) -> Options:
        if players == 2 or options.on("pioche"):
            return options.but(pioche="oui", redemande="libre")
        return options

    def rules_facts(self, setup: Setup) -> dict[str, Fact]:
        each = turns.dealt_with_pioche(setup.options.number("familles"), setup.players)
        return super().rules_facts(setup) | {"each": each}

    def start(self, setup: Setup, chance: Chance) -> Step[State]:
        return turns.deal(setup, chance)

    def waiting(self, state: State) -> Sequence[Seat]:
        return [state.table.turn]

    def play(self, state: State, seat: Seat, move: str, chance: Chance) -> Step[State]:
        card, asked = controls.parse(move)
        view = self.view(state, seat)
        _check_card(view, card)
        _check_target(view, asked)
        return turns.ask(state, asked, card)

    def scores(self, state: State) -> tuple[int, ...]:
        return tuple(map(state.table.owners.count, range(len(state.hands))))

    def outcome(self, state: State) -> Outcome | None:
        table = state.table
        if None not in table.owners:
            reason = Text("sept-familles.all_laid")
        elif table.requests == table.limit:
            reason = Text("sept-familles.limit_reached", count=table.requests)
        elif table.fruitless == STALEMATE:
            reason = Text("sept-familles.stalemate", count=STALEMATE)
        else:
            return None
        scores = self.scores(state)
        nearest = (max(Counter(map(family_of, hand)).values(), default=0) for hand in state.hands)
        return Outcome(ranks_by(list(zip(scores, nearest, strict=True))), scores, reason)

    def view(self, state: State, seat: Seat | None) -> View:
        hand = () if seat is None else state.hands[seat]
        return View(state.table, seat, hand, tuple(map(len, state.hands)), len(state.pioche))

    def imagine(self, view: View, chance: Chance) -> State:
        return guess.imagine(view, chance)

    def legal(self, view: View) -> Sequence[str]:
        return view.moves

    def read(self, view: View, typed: str, language: str | None) -> str:
        return self.understood(controls.read(view, typed))

    def label(self, view: View, move: str) -> Words:
        return controls.label(move)

    def prompt(self, view: View, draft: Draft) -> Prompt:
        return controls.prompt(view, draft)

    def status(self, view: View) -> Sequence[Text]:
        return status(view)

    def describe(self, view: View) -> Sequence[Text]:
        return describe(view)

    def default_move(self, view: View, chance: Chance) -> str:
        return chance.pick("request", view.moves)


def _check_card(view: View, card: Card) -> None:
    family, owners = family_of(card), view.table.owners
    if family >= len(owners):
        pack = tuple(map(family_name, range(len(owners))))
        raise IllegalMove("sept-familles.not_in_the_pack", families=pack)
    if owners[family] is not None:
        raise IllegalMove("sept-familles.already_laid", family=family_name(family))
    if family not in view.askable:
        raise IllegalMove("sept-familles.must_hold_the_family", family=family_name(family))
    if card in view.hand:
        raise IllegalMove("sept-familles.already_yours", card=card_name(card))


def _check_target(view: View, asked: Seat) -> None:
    if asked in view.targets:
        return
    if asked == view.seat or asked not in range(len(view.sizes)):
        raise IllegalMove("sept-familles.ask_an_opponent", seats=controls.numbered(view))
    if not view.sizes[asked]:
        raise IllegalMove("sept-familles.no_cards", who=Who(asked))
    if not view.table.recent:
        raise IllegalMove("sept-familles.first_request", seats=controls.numbered(view))
    raise IllegalMove("sept-familles.must_change", who=Who(asked))
