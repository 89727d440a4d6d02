"""The race that jacquet is, and that matador adds to."""

from collections.abc import Sequence
from dataclasses import replace

from games.core import Chance, Option, Outcome, Seat, Setup, Step, Text, Who, ranks_by
from games.kit.boards.duel import Sight, ended
from games.kit.boards.tablier.board import HOME, OFF, TALON, pips, side_of
from games.kit.boards.tablier.game import TablierGame, near_seat, tell_throw, throw_dice
from games.kit.boards.tablier.jacquet import State, postillon
from games.kit.boards.tablier.throw import Throw
from games.kit.dice.throwing import read_throw

MOST_THROWS = 500
OPTIONS: tuple[Option, ...] = (
    Option("dames", "15", ("15", "9", "5"), texts="tablier"),
    Option("doublets", "toujours", ("toujours", "premier"), texts="tablier"),
    Option("postillon", "19", ("19", "13"), texts="tablier"),
    Option("fin", "sortie", ("sortie", "rentree"), texts="tablier"),
)


class Race(TablierGame[State]):
    options = OPTIONS
    presets = {
        "court": {"dames": "9"},
        "livret": {"doublets": "premier", "postillon": "13", "fin": "rentree"},
    }

    def rules(self, setup: Setup) -> Sequence[Text]:
        keys = ("tablier.rules_race", f"{self.id}.rules", "tablier.rules_buttons")
        return [Text(key, **self.rules_facts(setup)) for key in (*keys, "tablier.rules_picture")]

    def start(self, setup: Setup, chance: Chance) -> Step[State]:
        side = side_of([TALON] * setup.options.number("dames"))
        state = State(options=setup.options, sides=(side, side), turn=0, dice=(), throws=0)
        state = replace(state, dice_by_turn=setup.revision > 1)
        return self.next_dice(replace(state, by_hand=setup.by_hand), chance)

    def throw(self, state: State) -> Throw:
        return state.throw(state.dice)

    def play(self, state: State, seat: Seat, move: str, chance: Chance) -> Step[State]:
        if not state.dice:
            read_throw(move)
            state, events = self.throw_next(state, chance)
            return state, [tell_throw(state), *events]
        state, played = self.move_dames(state, move)
        if self.outcome(state):
            return state, [played]
        state, events = self.go_on(state, chance)
        return state, [played, *events]

    def go_on(self, state: State, chance: Chance) -> Step[State]:
        """What follows a play that has not won."""
        state = replace(state, earlier_throws=state.throws)
        return self.next_dice(replace(state, turn=1 - state.turn, turns=state.turns + 1), chance)

    def next_dice(self, state: State, chance: Chance) -> Step[State]:
        """Throw them, or leave them in the hand of the seat to move."""
        state = replace(state, privilege=None)
        if state.throws >= MOST_THROWS:
            return replace(state, capped=True), []
        return (replace(state, dice=()), []) if state.by_hand else self.throw_next(state, chance)

    def throw_next(self, state: State, chance: Chance) -> Step[State]:
        number = state.throws + 1
        label = f"{state.turns}/{number - state.earlier_throws}" if state.dice_by_turn else number
        return replace(state, dice=throw_dice(chance, str(label)), throws=number), []

    def scores(self, state: State) -> tuple[int, ...]:
        goal = HOME if state.options["fin"] == "rentree" else OFF
        return tuple(sum(side[goal:]) for side in state.sides)

    def outcome(self, state: State) -> Outcome | None:
        scores, dames = self.scores(state), state.options.number("dames")
        if dames in scores:
            winner = scores.index(dames)
            reason = Text("tablier.wins", who=Who(winner), fin=state.options["fin"])
            return ended(winner, scores, reason)
        if not state.capped:
            return None
        left = tuple(map(pips, state.sides))
        reason = Text("tablier.too_long", throws=MOST_THROWS, least=min(left), most=max(left))
        return Outcome(ranks_by([-count for count in left]), scores, reason)

    def status(self, view: Sight[State]) -> Sequence[Text]:
        return [*super().status(view), *self._postillon(view)]

    def describe(self, view: Sight[State]) -> Sequence[Text]:
        return [*super().describe(view), *self._postillon(view)]

    def same_turn(self, before: Sight[State], after: Sight[State]) -> bool:
        return before.state.turns == after.state.turns

    def _postillon(self, view: Sight[State]) -> Sequence[Text]:
        state, post = view.state, view.state.options.number("postillon")
        if self.outcome(state) or not postillon(state.sides[state.turn], post):
            return ()
        seen = post if near_seat(view) == state.turn else state.across(post)
        return [Text("tablier.postillon_line", who=Who(state.turn), post=seen)]
