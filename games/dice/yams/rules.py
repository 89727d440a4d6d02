"""The turn: throw, rethrow up to twice, fill a box."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from games.core import (
    Chance,
    Draft,
    DuplicateForm,
    Event,
    Fact,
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
    Who,
    Words,
    ranks_by,
    switch,
)
from games.dice.yams import controls
from games.dice.yams.grid import LAYOUTS, Grid, box_name
from games.dice.yams.state import Player, State, View
from games.kit.dice.faces import Dice, in_order, parts, read_dice, spelt
from games.kit.dice.rethrows import RETHROW, THROWS, fold_throws, rethrow, take_up, tell_throw
from games.kit.dice.throwing import THROW, ask_to_throw, read_throw, throw_label
from games.kit.seats import put


class Yams(Game[State, View]):
    id = "yams"
    family = "dice"
    nature = "mixed"
    players = range(1, 9)
    usual_players = 2
    duplicate = DuplicateForm(1, alone=True, counts="score", daily="grid")
    best_score = "high"
    options = (
        Option("sacrifice", "libre", ("libre", "force")),
        Option("grille", "livret", tuple(LAYOUTS)),
        switch("simultane", texts="dice"),
    )
    presets = {
        "court": {"grille": "courte", "simultane": "oui"},
        "moderne": {"grille": "moderne"},
        "livret": {"sacrifice": "force"},
    }
    over_days = {"simultane": "oui"}
    variants = {"yahtzee": presets["moderne"]}

    def rules_facts(self, setup: Setup) -> dict[str, Fact]:
        sacrifice = "force" if _must_score(setup.options) else "libre"
        return super().rules_facts(setup) | {"sacrifice": sacrifice}

    def start(self, setup: Setup, chance: Chance) -> Step[State]:
        layout = LAYOUTS[setup.options["grille"]]
        state = State(
            (Player(Grid(layout)),) * setup.players,
            forced=_must_score(setup.options),
            simultaneous=setup.options.on("simultane") and setup.players > 1,
            by_hand=setup.by_hand,
        )
        events = []
        for seat in range(setup.players if state.simultaneous else 1):
            state, thrown = _begin_turn(state, seat, chance)
            events += thrown
        return state, events

    def waiting(self, state: State) -> Sequence[Seat]:
        return [seat for seat, player in enumerate(state.players) if player.playing]

    def play(self, state: State, seat: Seat, move: str, chance: Chance) -> Step[State]:
        state = replace(state, last=seat)
        if state.players[seat].to_throw:
            read_throw(move)
            return _throw(state, seat, (), chance)
        if not move.startswith(RETHROW):
            return _fill(state, seat, move, chance)
        player = state.players[seat]
        if player.throws == THROWS:
            raise IllegalMove("yams.three_throws_at_most")
        thrown = read_dice(move.removeprefix(RETHROW))
        if not thrown:
            raise IllegalMove("yams.rethrow_takes_a_die")
        return _throw(state, seat, take_up(player.dice, thrown), chance)

    def scores(self, state: State) -> tuple[int, ...]:
        return tuple(player.grid.total for player in state.players)

    def outcome(self, state: State) -> Outcome | None:
        if any(player.grid.free for player in state.players):
            return None
        totals = self.scores(state)
        return Outcome(ranks_by(totals), totals, Text("yams.grids_full", count=len(totals)))

    def view(self, state: State, seat: Seat | None) -> View:
        return View(state, seat)

    def legal(self, view: View) -> Sequence[str]:
        if view.player.to_throw:
            return [THROW]
        handfuls = parts(view.player.dice)[1:] if view.player.throws < THROWS else ()
        return [*view.offers, *map(rethrow, handfuls)]

    def read(self, view: View, typed: str, language: str | None) -> str:
        if view.player.to_throw:
            return read_throw(typed)
        return self.understood(controls.read(view, typed))

    def label(self, view: View, move: str) -> Words:
        if move == THROW:
            return throw_label(5)
        if move in view.offers:
            return controls.box_label(view, move)
        return Text("yams.rethrow_label", dice=move.removeprefix(RETHROW).strip())

    def in_private(self, view: View) -> bool:
        # One board cannot carry everyone's dice at once.
        return view.state.simultaneous

    def prompt(self, view: View, draft: Draft) -> Prompt:
        return ask_to_throw(5) if view.player.to_throw else controls.prompt(view, draft)

    def sum_up(self, events: Sequence[Event]) -> Sequence[Event]:
        return fold_throws(events)

    def describe(self, view: View) -> Sequence[Text]:
        lines = []
        if view.offers:
            player, who = view.player, Who(view.shown)
            offers = tuple(controls.box_label(view, box) for box in view.offers)
            lines += [
                Text("yams.dice_line", who=who, dice=spelt(player.dice), throw=player.throws),
                Text("yams.offers_line", offers=offers),
            ]
        for seat, player in enumerate(view.state.players):
            grid = player.grid
            boxes = tuple(
                Text("yams.box_button", box=box_name(box), points=grid.filled[box])
                for box in grid.layout.boxes
                if box in grid.filled
            )
            facts = {"total": grid.total, "count": len(boxes), "bonus": grid.bonus}
            lines.append(Text("yams.grid_line", who=Who(seat), boxes=boxes, **facts))
        return lines

    def forced_move(self, view: View) -> str | None:
        last_chance = view.player.throws == THROWS and len(view.player.grid.free) == 1
        return view.player.grid.free[0] if last_chance else None

    def orders(self, view: View) -> Mapping[Order, str | None]:
        return {Order.THROW: THROW if view.player.to_throw else None} if view.state.by_hand else {}

    def default_move(self, view: View, chance: Chance) -> str:
        return max(view.offers, key=view.offers.__getitem__, default=THROW)

    def same_turn(self, before: View, after: View) -> bool:
        return before.player.to_throw


def _begin_turn(state: State, seat: Seat, chance: Chance) -> Step[State]:
    if state.by_hand:
        return _seat(state, seat, Player(state.players[seat].grid, to_throw=True)), []
    return _throw(state, seat, (), chance)


def _must_score(options: Options) -> bool:
    return options["sacrifice"] == "force" and not LAYOUTS[options["grille"]].modern


def _throw(state: State, seat: Seat, kept: Dice, chance: Chance) -> Step[State]:
    player = state.players[seat]
    label = f"throw/seat{seat}/{len(player.grid.filled) + 1}/{player.throws + 1}"
    dice = in_order(kept + chance.dice(label, 5 - len(kept)))
    event = tell_throw(seat, spelt(kept), spelt(dice), first=not player.throws)
    return _seat(state, seat, Player(player.grid, dice, player.throws + 1, kept)), [event]


def _fill(state: State, seat: Seat, box: str, chance: Chance) -> Step[State]:
    before, dice = state.players[seat].grid, state.players[seat].dice
    if box not in before.layout.boxes:
        raise IllegalMove("yams.no_such_box", boxes=tuple(map(box_name, before.free)))
    if box in before.filled:
        raise IllegalMove("yams.box_is_filled", box=box_name(box))
    if box not in before.offers(dice, forced=state.forced):
        raise IllegalMove("yams.must_score", box=box_name(box))
    grid = before.fill(box, dice)
    events = [Event("yams.scores", who=Who(seat), box=box_name(box), points=grid.filled[box])]
    if grid.bonus > before.bonus:
        events.append(Event("yams.earns_bonus", who=Who(seat), points=grid.bonus))
    state = _seat(state, seat, Player(grid, dice))
    following = seat if state.simultaneous else (seat + 1) % len(state.players)
    if not state.players[following].grid.free:
        return state, events
    state, thrown = _begin_turn(state, following, chance)
    return state, events + thrown


def _seat(state: State, seat: Seat, player: Player) -> State:
    return replace(state, players=put(state.players, seat, player))
