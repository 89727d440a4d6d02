"""Le matador: jacquet, where a throw of 4-3 also earns any doublet and another throw."""

import re
from collections.abc import Sequence
from dataclasses import replace

from games.core import (
    Chance,
    Draft,
    DuplicateForm,
    Event,
    IllegalMove,
    Option,
    Prompt,
    Seat,
    Step,
    Text,
    Who,
    Words,
    fold,
)
from games.core.controls.pickers import pick_one, plays
from games.kit.boards.duel import Sight
from games.kit.boards.tablier.jacquet import Privilege, State
from games.kit.boards.tablier.race import OPTIONS, Race
from games.kit.dice.faces import spelt

MATADOR = (4, 3)
KEEP = "garde"
RETHROW = "relance"

_DOUBLETS: dict[str, tuple[int, ...]] = {f"double {die}": (die, die) for die in range(1, 7)}
_WORDS = {
    **dict.fromkeys((KEEP, "garder", "keep", "4-3", "3-4", "43"), KEEP),
    **dict.fromkeys((RETHROW, "relancer", "rethrow", "reroll", "throw"), RETHROW),
}


class Matador(Race):
    id = "matador"
    revision = 2  # in 1, choosing to throw again changed both sides' later dice
    duplicate = DuplicateForm(1, {"dames": "9"})
    options = (*OPTIONS, Option("matador", "cumul", ("cumul", "choix")))

    def play(self, state: State, seat: Seat, move: str, chance: Chance) -> Step[State]:
        if not is_choosing(state):
            return super().play(state, seat, move, chance)
        offers = privileges(state)
        if move not in offers:
            if move not in _DOUBLETS and _earns_all(state):
                raise IllegalMove("matador.name_a_doublet")
            raise IllegalMove("matador.unplayable", dice=spelt(_DOUBLETS.get(move, MATADOR)))
        if move == RETHROW:
            return self._throw_again(state, chance)
        chosen = replace(state, dice=offers[move], privilege=None)
        if _earns_all(state):
            chosen = replace(chosen, privilege=Privilege.DOUBLET)
        return chosen, [Event("matador.chooses", who=Who(seat), dice=spelt(chosen.dice))]

    def go_on(self, state: State, chance: Chance) -> Step[State]:
        if state.privilege is None:
            return super().go_on(state, chance)
        if state.privilege is Privilege.FOUR_THREE and privileges(state):
            return replace(state, privilege=Privilege.TO_CHOOSE), []
        return self._throw_again(state, chance)

    def throw_next(self, state: State, chance: Chance) -> Step[State]:
        state, _ = super().throw_next(state, chance)
        if state.dice != MATADOR:
            return state, []
        privilege = Privilege.FOUR_THREE if _earns_all(state) else Privilege.TO_CHOOSE
        event = Event("matador.matador", who=Who(state.turn), matador=state.options["matador"])
        return replace(state, privilege=privilege), [event]

    def _throw_again(self, state: State, chance: Chance) -> Step[State]:
        state, events = self.next_dice(state, chance)
        again = [] if state.capped else [Event("matador.throws_again", who=Who(state.turn))]
        return state, [*again, *events]

    def legal(self, view: Sight[State]) -> Sequence[str]:
        return list(privileges(view.state)) if is_choosing(view.state) else super().legal(view)

    def read(self, view: Sight[State], typed: str, language: str | None) -> str:
        if not is_choosing(view.state):
            return super().read(view, typed, language)
        text = fold(typed)
        if found := re.fullmatch(r"(?:doublet? ?)?([1-6])(?:[- ]?\1)?", text):
            return f"double {found[1]}"
        if text not in _WORDS:
            raise IllegalMove(f"matador.{'name_a_doublet' if _earns_all(view.state) else 'choose'}")
        return _WORDS[text]

    def label(self, view: Sight[State], move: str) -> Words:
        if not is_choosing(view.state):
            return super().label(view, move)
        return spelt(_DOUBLETS[move]) if move in _DOUBLETS else Text(f"matador.{move}_button")

    def prompt(self, view: Sight[State], draft: Draft) -> Prompt:
        if not is_choosing(view.state):
            return super().prompt(view, draft)
        choices = [plays(move, self.label(view, move)) for move in self.legal(view)]
        return pick_one(_ask(view.state), choices)

    def describe(self, view: Sight[State]) -> Sequence[Text]:
        asked = [_ask(view.state)] if is_choosing(view.state) else []
        return [*super().describe(view), *asked]


def is_choosing(state: State) -> bool:
    return state.privilege is Privilege.TO_CHOOSE


def _earns_all(state: State) -> bool:
    return state.options["matador"] == "cumul"


def _ask(state: State) -> Text:
    return Text("matador.ask", matador=state.options["matador"])


def privileges(state: State) -> dict[str, tuple[int, ...]]:
    """The privileges on offer, each with its dice. Those of a new throw are not known yet."""
    named = _DOUBLETS if _earns_all(state) else {**_DOUBLETS, KEEP: MATADOR}
    playable = {move: dice for move, dice in named.items() if state.throw(dice).following(())}
    return playable if _earns_all(state) else {**playable, RETHROW: ()}
