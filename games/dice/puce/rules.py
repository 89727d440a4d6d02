"""A turn: flick a jeton, and again for as long as they land in the bowl."""

import re
from collections.abc import Sequence
from dataclasses import replace

from games.core import (
    Chance,
    Choice,
    Draft,
    Event,
    IllegalMove,
    Menu,
    Option,
    Outcome,
    Prompt,
    Seat,
    Setup,
    Step,
    Text,
    Who,
    Words,
    fold,
    joined,
    ranks_by,
)
from games.core.controls.pickers import lay_out, plays
from games.core.controls.prompt import ROWS
from games.dice.puce.flicks import (
    FORCES,
    IN,
    START,
    jump,
    likeliest,
    percents,
    rests_at,
    result,
    sensible,
)
from games.dice.puce.state import MOST_ROUNDS, Flick, State, flick, parse
from games.kit.seats import put
from games.kit.turns import TurnGame

_MOVE = re.compile(
    r"(?:(?:jeton|puce|wink)?(?: a| at)? ?([0-9]{1,4})(?![0-9])[ ,]*)?"  # the distance, if given
    r"(?:force|f)? ?([0-9]{1,4})"
)


class Puce(TurnGame[State]):
    id = "puce"
    family = "dice"
    nature = "mixed"
    players = range(2, 7)
    usual_players = 2
    options = (Option("jetons", "4", numbers=range(1, 7)),)
    presets = {"court": {"jetons": "2"}}

    def start(self, setup: Setup, chance: Chance) -> Step[State]:
        return State(((START,) * setup.options.number("jetons"),) * setup.players), []

    def play(self, state: State, seat: Seat, move: str, chance: Chance) -> Step[State]:
        distance, force = parse(move)
        if force not in FORCES:
            raise IllegalMove("puce.force_is_one_to_ten")
        if distance not in state.choices:
            raise IllegalMove("puce.no_jeton_there", distances=tuple(state.choices))
        others = tuple(done for done in state.last if done.seat != seat)
        earlier = tuple(done for done in state.last if done.seat == seat)
        if earlier and rests_at(earlier[-1].left) != IN:  # that miss ended the previous turn
            earlier = ()
        dice = chance.dice(f"flick/{state.turns}/{len(earlier)}", 2, force + 1)
        left, jeton = distance - jump(force, *dice), state.distances[seat].index(distance)
        mine = put(state.distances[seat], jeton, rests_at(left))
        state = replace(
            state,
            distances=put(state.distances, seat, mine),
            turns=state.turns + (rests_at(left) != IN),
            last=(*others, *earlier, Flick(seat, distance, force, left)),
        )
        event = Event(
            f"puce.{result(left)}",
            who=Who(seat),
            start=distance,
            force=force,
            jump=distance - left,
            left=left,
            remaining=len(state.outside(seat)),
        )
        return state, [event]

    def scores(self, state: State) -> tuple[int, ...]:
        return tuple(distances.count(IN) for distances in state.distances)

    def outcome(self, state: State) -> Outcome | None:
        if not state.choices:
            reason = Text("puce.all_in", who=Who(state.turn))
        elif state.turns == MOST_ROUNDS * len(state.distances):
            reason = Text("puce.out_of_rounds", rounds=MOST_ROUNDS)
        else:
            return None
        ranks = ranks_by([(each.count(IN), -sum(each)) for each in state.distances])
        return Outcome(ranks, self.scores(state), reason)

    def legal(self, view: State) -> Sequence[str]:
        return [flick(distance, force) for distance in view.choices for force in FORCES]

    def read(self, view: State, typed: str, language: str | None) -> str:
        found = _MOVE.fullmatch(fold(typed))
        if not found:
            raise self.unreadable()
        return flick(int(found[1] or view.choices[0]), int(found[2]))

    def label(self, view: State, move: str) -> Words:
        distance, force = parse(move)
        return Text("puce.label", distance=distance, odds=_odds(distance, force))

    def prompt(self, view: State, draft: Draft) -> Prompt:
        aimed = view.aimed(draft)
        forces = [plays(flick(aimed, f), _force_button(aimed, f)) for f in sensible(aimed)]
        others = [
            Choice(f"@{d}", Text("puce.other_button", distance=d), draft=(str(d),))
            for d in view.choices
            if d != aimed
        ]
        approach = not percents(aimed, FORCES[0]).inside
        ask = Text("puce.ask", distance=aimed, approach=approach)
        lost = [force for force in FORCES if force not in sensible(aimed)]
        too_hard = tuple(plays(flick(aimed, force), f"F{force}") for force in lost)
        menu = [(Menu("far", Text("puce.too_hard_menu"), too_hard),)] if lost else []
        return Prompt(ask, (*lay_out(forces, others, ROWS - 1 - len(menu)), *menu))

    def describe(self, view: State) -> Sequence[Text]:
        lines = [
            Text(
                "puce.seat_line",
                who=Who(seat),
                inside=distances.count(IN),
                count=len(view.outside(seat)),
                distances=tuple(view.outside(seat)),
            )
            for seat, distances in enumerate(view.distances)
        ]
        for distance in () if self.outcome(view) else view.choices:
            mixed = (force for force in FORCES if percents(distance, force).inside)
            odds = joined(" / ", (_odds(distance, force) for force in mixed))
            lines.append(Text("puce.odds_line", distance=distance, odds=odds))
        return lines

    def default_move(self, view: State, chance: Chance) -> str:
        return flick(view.choices[0], likeliest(view.choices[0]))

    def same_turn(self, before: State, after: State) -> bool:
        return before.turns == after.turns


def _force_button(distance: int, force: int) -> Text:
    """The chance of the bowl or, if there is none, the distance that it leaves on average."""
    odds = percents(distance, force)
    if odds.inside:
        return Text("puce.force_button", force=force, inside=odds.inside)
    return Text("puce.approach_button", force=force, left=distance - jump(force, 1, 1))


def _odds(distance: int, force: int) -> Text:
    return Text("puce.odds", force=force, **percents(distance, force)._asdict())
