"""Remove a fiche, then jump until the aim is reached or no jump is left."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import count

from games.core import (
    Chance,
    Draft,
    DuplicateForm,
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
from games.kit.puzzles import HINT, HINTS, UNDO, UNDOS, Help, Puzzle
from games.solo.solitaire import controls, solver
from games.solo.solitaire.board import BOARDS, Board, Hole, Holes, Jump, each, hole, name_of
from games.solo.solitaire.state import GIVE_UP, PATTERN_JUMPS, State

_PLAYER = Who(0)


class Solitaire(Puzzle[State]):
    id = "solitaire"
    options = (
        Option("plateau", "francais", tuple(BOARDS)),
        UNDOS,
        Option("but", "une", ("une", "case", "dessin")),
        Option("depart", "libre", ("libre", "tire")),
        HINTS,
    )
    presets = {"court": {"but": "dessin"}, "moderne": {"plateau": "anglais"}}
    variants = {
        name: {"plateau": "anglais"} for name in ("solitaire anglais", "english solitaire", "hi-q")
    }
    duplicate = DuplicateForm(
        1,
        {"but": "dessin", "depart": "tire", "indices": "non"},
        alone=True,
        counts="score",
        low=True,
        timed=True,
        daily="solitaire",
    )

    def start(self, setup: Setup, chance: Chance) -> Step[State]:
        board, help_ = BOARDS[setup.options["plateau"]], Help.under(setup.options)
        lot = chance.below("pattern", 2**64)
        state = State(board, setup.options["but"], help_, lot, board.holes)
        if setup.options["depart"] == "tire":
            return _open(state, chance.pick("start", state.holes_on_offer))
        return state, []

    def play(self, state: State, seat: Seat, move: str, chance: Chance) -> Step[State]:
        if not state.jumping:
            if len(move) != 2:
                raise IllegalMove(
                    "solitaire.name_first" if state.naming else "solitaire.open_first"
                )
            return (_name if state.naming else _open)(state, _on_board(state, move))
        if move == HINT:
            hinted = replace(state, help=state.help.after_hint())
            return hinted, [Event("puzzles.asks_hint", who=_PLAYER)]
        if move == UNDO:
            return _undo(state)
        if move == GIVE_UP:
            if not state.stuck:
                raise IllegalMove("solitaire.not_stuck")
            return replace(state, given_up=True), [Event("solitaire.gives_up", who=_PLAYER)]
        if len(move) == 2:
            _on_board(state, move)
            raise IllegalMove("solitaire.jump_has_two_holes", hole=move)
        events = []
        for written in move.split():
            jump = Jump(*(_on_board(state, name) for name in written.split("-")))
            state = _jump(state, jump)
            events.append(_told("solitaire.jumps", state, jump))
        return state, events

    def scores(self, state: State) -> tuple[int, ...]:
        return (state.fiches.bit_count(),)

    def outcome(self, state: State) -> Outcome | None:
        left = self.scores(state)
        if state.won:
            hints = Text("puzzles.with_hints", hints=state.help.hints)
            reason = Text("solitaire.won", aim=state.aim, hints=hints)
            return Outcome((1,), left, reason, helped=state.help.hints > 0)
        if state.given_up or (not state.help.undos and state.stuck):
            reason = Text("solitaire.lost", aim=state.aim, left=left[0])
            return Outcome((1,), left, reason, lost=True, helped=state.help.hints > 0)
        return None

    def legal(self, view: State) -> Sequence[str]:
        if not view.jumping:
            holes = view.holes_on_offer if view.aim == "case" else each(view.board.holes)
            return list(map(name_of, holes))
        return [*([*map(str, view.jumps)] or [GIVE_UP]), *view.help.moves(len(view.made))]

    def read(self, view: State, typed: str, language: str | None) -> str:
        return self.understood(controls.read(typed))

    def label(self, view: State, move: str) -> Words:
        if move in (HINT, UNDO):
            return view.help.label(move)
        if move == GIVE_UP:
            return Text("solitaire.give_up_button")
        return move if view.jumping else controls.hole_label(view, move)

    def prompt(self, view: State, draft: Draft) -> Prompt:
        return controls.prompt(view, draft)

    def search(self, view: State) -> Callable[[], object] | None:
        return partial(solver.hint, view) if view.help.hinted else None

    def status(self, view: State) -> Sequence[Text]:
        if view.help.hinted and not view.given_up:
            return [_advice(view)]
        if not view.jumping or self.outcome(view):
            return []
        if not view.goals:
            return [Text("solitaire.unsolvable")]
        last = name_of(each(view.target)[0]) if view.aim == "case" else ""
        return [Text("solitaire.aim", aim=view.aim, hole=last)]

    def describe(self, view: State) -> Sequence[Text]:
        lines = [*self.status(view), *_rows(view.board, view.fiches)]
        if view.aim == "dessin" and view.target:
            empty = joined(" ", map(name_of, each(view.board.holes ^ view.target)))
            lines.append(Text("solitaire.pattern_line", holes=empty))
        if not view.jumping:
            holes = joined(" ", map(name_of, view.holes_on_offer))
            return [*lines, Text("solitaire.holes_line", naming=view.naming, holes=holes)]
        jumps = joined(", ", map(str, view.jumps))
        facts = {"left": view.fiches.bit_count(), "count": len(view.jumps)}
        return [*lines, Text("solitaire.jumps_line", jumps=jumps, **facts), view.help.line]


def _on_board(state: State, name: str) -> Hole:
    if not state.board.holes >> hole(name) & 1:
        raise IllegalMove("solitaire.no_such_hole", hole=name)
    return hole(name)


def _open(state: State, start: Hole) -> Step[State]:
    if state.aim == "case" and start not in state.holes_on_offer:
        starts = joined(", ", map(name_of, state.holes_on_offer))
        raise IllegalMove("solitaire.start_must_be_solvable", hole=name_of(start), holes=starts)
    fiches = state.fiches ^ 1 << start
    target = _pattern(state.board, fiches, state.lot) if state.aim == "dessin" else 0
    event = Event("solitaire.removes", who=_PLAYER, hole=name_of(start))
    return replace(state, fiches=fiches, start=start, target=target), [event]


def _name(state: State, last: Hole) -> Step[State]:
    if last not in state.holes_on_offer:
        ends = joined(", ", map(name_of, state.holes_on_offer))
        raise IllegalMove("solitaire.end_must_be_reachable", hole=name_of(last), holes=ends)
    event = Event("solitaire.names", who=_PLAYER, hole=name_of(last))
    return replace(state, target=1 << last), [event]


def _pattern(board: Board, opening: Holes, lot: int) -> Holes:
    chance, draws = Chance(lot.to_bytes(8)), count()
    fiches = opening
    while opening.bit_count() - fiches.bit_count() < PATTERN_JUMPS:
        jumps = board.jumps(fiches)
        fiches = fiches ^ chance.pick(str(next(draws)), jumps).holes if jumps else opening
    return fiches


def _jump(state: State, jump: Jump) -> State:
    if not jump.straight:
        raise IllegalMove("solitaire.jump_is_straight", jump=str(jump))
    for place, filled, key in (
        (jump.start, True, "solitaire.needs_a_fiche"),
        (jump.over, True, "solitaire.needs_a_neighbour"),
        (jump.end, False, "solitaire.needs_an_empty_hole"),
    ):
        if state.fiches >> place & 1 != filled:
            raise IllegalMove(key, jump=str(jump), hole=name_of(place))
    if not state.jumps:
        raise IllegalMove("solitaire.twelve_jumps")
    fiches, made = state.fiches ^ jump.holes, (*state.made, jump)
    return replace(state, fiches=fiches, made=made, help=state.help.after_move())


def _undo(state: State) -> Step[State]:
    help_ = state.help.after_undo(len(state.made))
    jump = state.made[-1]
    state = replace(state, fiches=state.fiches ^ jump.holes, made=state.made[:-1], help=help_)
    return state, [_told("solitaire.undoes", state, jump)]


def _told(key: str, state: State, jump: Jump) -> Event:
    start, end = map(name_of, jump)
    return Event(key, who=_PLAYER, start=start, end=end, left=state.fiches.bit_count())


def _advice(state: State) -> Text:
    hint = solver.hint(state)
    if hint.jump:
        start, end = map(name_of, hint.jump)
        return Text("solitaire.hint_jump", start=start, end=end)
    if not state.goals:
        return Text("solitaire.unsolvable")
    return Text("solitaire.hint_back", back=hint.back, hopeless=hint.hopeless)


def _rows(board: Board, fiches: Holes) -> list[Text]:
    lines = []
    for row in range(7):
        places = each(board.holes & 0xFF << 8 * row)
        signs = joined(" ", ("●" if fiches >> place & 1 else "○" for place in places))
        first, last = name_of(places[0]), name_of(places[-1])
        lines.append(Text("solitaire.row_line", first=first, last=last, signs=signs))
    return lines
