"""Step or jump, until a camp is filled or the moves run out."""

from collections.abc import Sequence
from dataclasses import replace

from games.board.halma import controls
from games.board.halma.star import HOLE, NAMES, PLACES, goal, has_arrived, mask
from games.board.halma.state import PASS, State, View, spelt
from games.core import (
    Chance,
    Draft,
    Event,
    IllegalMove,
    Option,
    Outcome,
    Prompt,
    Seat,
    Setup,
    Step,
    Text,
    Who,
    Words,
    joined,
)
from games.kit.boards.duel import Duel, ended
from games.kit.boards.scoresheet import bare_move
from games.kit.seats import put

_WARNING = 15


class Halma(Duel[State]):
    id = "halma"
    options = (
        Option("pions", "15", ("6", "10", "15")),
        Option("sauts", "tous", ("tous", "adverses")),
        Option("limite", "100", ("50", "100", "150")),
    )
    presets = {
        "court": {"pions": "6", "limite": "50"},
        "moderne": {"pions": "10"},
        "livret": {"sauts": "adverses"},
    }
    variants = {
        name: {"pions": "10"}
        for name in ("dames chinoises", "chinese checkers", "chinese chequers", "sternhalma")
    }

    def start(self, setup: Setup, chance: Chance) -> Step[State]:
        options = setup.options
        north, south = (goal(1 - seat, options.number("pions")) for seat in (0, 1))
        state = State((north, south), options["sauts"] == "tous", options.number("limite"))
        return state, [Event("halma.opens", own=state.jumps_own)]

    def waiting(self, state: State) -> Sequence[Seat]:
        return [state.mover]

    def play(self, state: State, seat: Seat, move: str, chance: Chance) -> Step[State]:
        pions, route = state.pions[seat], _route(state, move)
        if route:
            pions = put(pions, pions.index(route[0]), route[-1])
            event = Event("halma.moves", who=Who(seat), move=move, jumps=_jumps(route))
        else:
            event = Event("halma.passes", who=Who(seat))
        everyone = put(state.pions, seat, pions)
        state = replace(state, pions=everyone, moves_made=state.moves_made + 1, route=route)
        return replace(state, end=self._end(state, seat)), [event]

    def _end(self, state: State, mover: Seat) -> Outcome | None:
        scores = self.scores(state)
        for seat in (mover, 1 - mover):
            own, enemy, camp = map(
                mask, (state.pions[seat], state.pions[1 - seat], state.camp(seat))
            )
            if has_arrived(own, enemy, camp):
                return ended(seat, scores, Text("halma.arrives", who=Who(seat), alone=own == camp))
        if state.moves_made < 2 * state.limit:
            return None
        nearer = None if scores[0] == scores[1] else scores.index(min(scores))
        return ended(nearer, scores, Text("halma.out_of_moves", limit=state.limit))

    def scores(self, state: State) -> tuple[int, ...]:
        return state.distance(0), state.distance(1)

    def tell_score(self, view: View, score: int) -> Text | None:
        """A full camp still has a distance, which would read as a way left to go."""
        end = view.state.end
        arrived = end and end.reason.key == "halma.arrives"
        return None if arrived else super().tell_score(view, score)

    def outcome(self, state: State) -> Outcome | None:
        return state.end

    def legal(self, view: View) -> Sequence[str]:
        state = view.state
        pions = state.pions[state.mover]
        return [spelt(hole, target) for hole in pions for target in state.targets(hole)] or [PASS]

    def read(self, view: View, typed: str, language: str | None) -> str:
        return self.understood(controls.read(bare_move(typed)))

    def label(self, view: View, move: str) -> Words:
        if move == PASS:
            return Text("halma.pass_button")
        number = view.state.pions[view.state.mover].index(HOLE[move.split("-")[0]]) + 1
        return Text("halma.move_label", number=number, move=move)

    def prompt(self, view: View, draft: Draft) -> Prompt:
        return controls.prompt(view.state, draft)

    def status(self, view: View) -> Sequence[Text]:
        left = view.state.limit - view.state.moves_made // 2
        near = left <= _WARNING and not view.state.end
        return [Text("halma.limit_status", count=left)] if near else []

    def describe(self, view: View) -> Sequence[Text]:
        state = view.state
        lines = [
            Text(
                "halma.side_line",
                seat=seat,
                who=Who(seat),
                distance=state.distance(seat),
                pions=joined(", ", (f"{n}={NAMES[hole]}" for n, hole in enumerate(pions, 1))),
            )
            for seat, pions in enumerate(state.pions)
        ]
        if state.route:
            route = joined("-", (NAMES[hole] for hole in state.route))
            lines.append(Text("halma.last_line", route=route))
        return [*lines, Text("halma.rows_line"), *self.status(view)]


def _route(state: State, move: str) -> tuple[int, ...]:
    """The holes of the move's shortest route, none for a pass; or `IllegalMove`."""
    own = state.pions[state.mover]
    if move == PASS:
        if any(map(state.reach, own)):
            raise IllegalMove("halma.must_move")
        return ()
    for name in move.split("-"):
        if name not in HOLE:
            raise IllegalMove("halma.no_such_hole", hole=name)
    origin, target = (HOLE[name] for name in move.split("-"))
    if origin not in own:
        raise IllegalMove("halma.not_your_pion", hole=NAMES[origin])
    if any(target in pions for pions in state.pions):
        raise IllegalMove("halma.hole_taken", hole=NAMES[target])
    came_from = state.reach(origin)
    if target not in came_from:
        holes = tuple(NAMES[hole] for hole in state.targets(origin))
        raise IllegalMove("halma.out_of_reach", own=state.jumps_own, holes=holes, count=len(holes))
    route = [target]
    while route[0] != origin:
        route.insert(0, came_from[route[0]])
    return tuple(route)


def _jumps(route: tuple[int, ...]) -> int:
    (x, y), (to_x, to_y) = PLACES[route[0]], PLACES[route[1]]
    return 0 if abs(to_x - x) + abs(to_y - y) == 2 else len(route) - 1
