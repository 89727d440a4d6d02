"""Both players hide a fleet, then fire in turn."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from games.board.bataille_navale import controls
from games.board.bataille_navale.fleet import NAVIES, census, check, named, random_fleet, spelt
from games.board.bataille_navale.guess import imagine_fleet
from games.board.bataille_navale.state import (
    ACCEPT,
    PLACE,
    REDRAW,
    REDRAWS,
    Battle,
    Chart,
    Harbour,
    State,
    View,
)
from games.core import (
    Chance,
    Choice,
    Draft,
    DuplicateForm,
    Event,
    Game,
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
    ranks_by,
    switch,
)
from games.kit.boards.cells import Cell, read_cells
from games.kit.seats import put


class BatailleNavale(Game[State, View]):
    id = "bataille-navale"
    family = "board"
    nature = "mixed"
    players = (2,)
    usual_players = 2
    duplicate = DuplicateForm(1, {"salve": "3", "rejouer": "oui"})
    options = (
        Option("flotte", "normale", tuple(NAVIES)),
        Option("salve", "1", ("1", "3")),
        switch("rejouer"),
    )
    presets = {
        "court": {"salve": "3", "rejouer": "oui"},
        "moderne": {"flotte": "moderne"},
        "livret": {"flotte": "livret"},
    }
    variants = {"touché-coulé": {"flotte": "moderne"}}
    secrets = ("harbours",)
    hands = True
    most_ahead = 9

    def start(self, setup: Setup, chance: Chance) -> Step[State]:
        navy, salvo = NAVIES[setup.options["flotte"]], setup.options.number("salve")
        battle = Battle((Chart(navy),) * 2, salvo, setup.options.on("rejouer"), salvo)
        fleets = (random_fleet(navy, chance, f"fleet/seat{seat}/0") for seat in range(2))
        return State(battle, tuple(map(Harbour, fleets))), [Event("bataille-navale.begins")]

    def waiting(self, state: State) -> Sequence[Seat]:
        battle = state.battle
        return [seat for seat in range(2) if not battle.ready[seat]] or [battle.turn]

    def play(self, state: State, seat: Seat, move: str, chance: Chance) -> Step[State]:
        is_shot = move not in (ACCEPT, REDRAW) and not move.startswith(PLACE)
        if is_shot and state.battle.placing:
            raise IllegalMove("bataille-navale.place_first")
        if is_shot:
            return _fire(state, seat, read_cells(move)[0])
        if not state.battle.placing:
            raise IllegalMove("bataille-navale.fleet_is_final")
        return _redraw(state, seat, chance) if move == REDRAW else _accept(state, seat, move)

    def scores(self, state: State) -> tuple[int, ...]:
        return tuple(len(chart.sunk) for chart in state.battle.charts)

    def outcome(self, state: State) -> Outcome | None:
        if state.battle.chart.afloat:
            return None
        scores = self.scores(state)
        reason = Text("bataille-navale.fleet_sunk", who=Who(1 - state.battle.turn))
        return Outcome(ranks_by(scores), scores, reason)

    def stop(self, state: State, chance: Chance) -> Step[State]:
        return replace(state, battle=replace(state.battle, over=True)), []

    def view(self, state: State, seat: Seat | None) -> View:
        seen = (
            harbour if owner == seat or state.battle.over else None
            for owner, harbour in enumerate(state.harbours)
        )
        return View(state.battle, seat, tuple(seen))

    def imagine(self, view: View, chance: Chance) -> State:
        charts = view.battle.charts
        harbours = (
            known or Harbour(imagine_fleet(charts[1 - owner], chance.derive(str(owner))))
            for owner, known in enumerate(view.harbours)
        )
        return State(view.battle, tuple(harbours))

    def legal(self, view: View) -> Sequence[str]:
        if view.battle.placing:
            return [ACCEPT, REDRAW] if view.own.redraws < REDRAWS else [ACCEPT]
        return [named(cell) for cell in view.battle.chart.targets]

    def read(self, view: View, typed: str, language: str | None) -> str:
        return self.understood(controls.read(typed))

    def label(self, view: View, move: str) -> Words:
        if move == REDRAW:
            return Text("bataille-navale.redraw_button", left=REDRAWS - view.own.redraws)
        return Text("bataille-navale.accept_button") if move == ACCEPT else move

    def in_private(self, view: View) -> bool:
        # Aiming takes only what everyone knows, so it is done on the board.
        return view.battle.placing

    def prompt(self, view: View, draft: Draft) -> Prompt:
        return controls.prompt(view, draft)

    def premoves(self, view: View) -> Sequence[Choice]:
        """The other's shots change nothing on one's own chart. A hit does, and ends the plan."""
        if view.seat is None or view.battle.placing:
            return ()
        chart = view.battle.charts[view.seat]
        return [
            Choice(f"{len(chart.hits)}/{shot}", shot, shot) for shot in map(named, chart.targets)
        ]

    def ask_ahead(self, view: View) -> Text:
        return Text("bataille-navale.ask_ahead", most=self.most_ahead)

    def status(self, view: View) -> Sequence[Text]:
        battle = view.battle
        if battle.salvo == 1 or battle.placing or battle.over:
            return []
        return [
            Text("bataille-navale.shots_left", count=battle.shots_left, free=battle.hit_is_free)
        ]

    def describe(self, view: View) -> Sequence[Text]:
        navy = view.battle.navy
        lines = [Text("bataille-navale.grid_line", last=named(navy.last), whole=navy.modern)]
        for seat, harbour in enumerate(view.harbours):
            if harbour:
                ships = tuple(map(spelt, harbour.fleet))
                lines.append(Text("bataille-navale.fleet_line", who=Who(seat), ships=ships))
        if not view.battle.placing:
            for seat, chart in enumerate(view.battle.charts):
                lines += _chart_lines(chart, seat)
        return [*lines, *self.status(view)]

    def forced_move(self, view: View) -> str | None:
        targets = view.battle.chart.targets
        return named(targets[0]) if len(targets) == 1 else None

    def default_move(self, view: View, chance: Chance) -> str:
        return ACCEPT if view.battle.placing else chance.pick("shot", self.legal(view))

    def same_turn(self, before: View, after: View) -> bool:
        return not after.battle.fresh


def _redraw(state: State, seat: Seat, chance: Chance) -> Step[State]:
    number = state.harbours[seat].redraws + 1
    if number > REDRAWS:
        raise IllegalMove("bataille-navale.no_more_redraws", most=REDRAWS)
    fleet = random_fleet(state.battle.navy, chance, f"fleet/seat{seat}/{number}")
    harbours = put(state.harbours, seat, Harbour(fleet, number))
    return replace(state, harbours=harbours), [Event("bataille-navale.redraws", to=[seat])]


def _accept(state: State, seat: Seat, move: str) -> Step[State]:
    fleet = state.harbours[seat].fleet if move == ACCEPT else controls.read_fleet(move)
    check(state.battle.navy, fleet)
    battle = replace(state.battle, ready=put(state.battle.ready, seat, True))
    events = [Event("bataille-navale.is_ready", who=Who(seat))]
    return State(battle, put(state.harbours, seat, Harbour(fleet))), events


def _fire(state: State, seat: Seat, cell: Cell) -> Step[State]:
    battle, chart = state.battle, state.battle.chart
    battle.navy.check_on_grid(cell)
    if cell in chart.shots:
        raise IllegalMove("bataille-navale.already_shot", cell=named(cell))
    if cell in chart.cleared:
        raise IllegalMove("bataille-navale.known_water", cell=named(cell))
    ship = next((ship for ship in state.harbours[1 - seat].fleet if cell in ship), None)
    chart = replace(chart, shots=(*chart.shots, cell))
    event = Event("bataille-navale.misses", who=Who(seat), cell=named(cell))
    if ship:
        chart = replace(chart, hits=chart.hits | {cell})
        event = Event("bataille-navale.hits", who=Who(seat), cell=named(cell)).about(0, 1)
    if ship and chart.hits.issuperset(ship):
        chart = replace(chart, sunk=(*chart.sunk, ship))
        kind = battle.navy.kind(ship)
        event = Event("bataille-navale.sinks", who=Who(seat), cell=named(cell), ship=kind).about(
            0, 1
        )
    battle = replace(
        battle,
        charts=put(battle.charts, seat, chart),
        volleys=put(battle.volleys, seat, 1 if battle.fresh else battle.volleys[seat] + 1),
        shots_left=battle.shots_left - (not (ship and battle.hit_is_free)),
        fresh=False,
        over=not chart.afloat,
    )
    if not battle.shots_left and not battle.over:
        battle = replace(battle, turn=1 - seat, shots_left=battle.salvo, fresh=True)
    return replace(state, battle=battle), [event]


def _chart_lines(chart: Chart, seat: Seat) -> Iterator[Text]:
    def listed(cells: Iterable[Cell]) -> str:
        return " ".join(map(named, sorted(cells)))

    yield Text("bataille-navale.chart_line", who=Who(seat), afloat=census(chart.afloat))
    for key, cells in (
        ("bataille-navale.wounds_line", listed(chart.wounds)),
        ("bataille-navale.sunk_line", spelt(*chart.sunk)),
        ("bataille-navale.water_line", listed(chart.cleared.union(chart.shots) - chart.hits)),
    ):
        if cells:
            yield Text(key, cells=cells)
