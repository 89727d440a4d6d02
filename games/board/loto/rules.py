"""The call: numbers are drawn and marked, rows are paid, and full cartons win."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace

from games.board.loto.cartons import NUMBERS, ROW_NUMBERS, ROWS, Carton, deal
from games.board.loto.state import State, View
from games.core import (
    Chance,
    Draft,
    Event,
    Game,
    Option,
    Order,
    Outcome,
    Prompt,
    Seat,
    Setup,
    Step,
    Text,
    Tone,
    Who,
    Words,
    fold,
    joined,
    ranks_by,
    whos,
)
from games.core.controls.pickers import pick_one, plays

DRAW = "tire"

_WORDS = (DRAW, "tirer", "tirage", "numero", "draw", "call")
# What a row earns on reaching so many marks: ambe, terne, quaterne, quine.
_PRIZES = {"quine": {5: 1}, "toutes": {2: 1, 3: 2, 4: 3, 5: 5}}
_LISTED = 8  # a first call runs to fifty numbers or so, which nobody would read


class Loto(Game[State, View]):
    id = "loto"
    family = "board"
    nature = "luck"
    players = range(2, 13)
    usual_players = 4
    options = (
        Option("cartons", "2", numbers=range(1, 4)),
        Option("fin", "tous", ("tous", "carton")),
        Option("tirage", "quine", ("quine", "un", "auto")),
        Option("primes", "quine", tuple(_PRIZES)),
    )
    presets = {"court": {"cartons": "1"}, "moderne": {"fin": "carton"}}
    variants = {name: {"fin": "carton"} for name in ("bingo", "housie", "tombola")}

    def start(self, setup: Setup, chance: Chance) -> Step[State]:
        each = setup.options.number("cartons")
        dealt = deal(chance, each * setup.players)
        cartons = tuple(tuple(dealt[n : n + each]) for n in range(0, len(dealt), each))
        pot = len(dealt) * ROWS * sum(_PRIZES[setup.options["primes"]].values())
        state = State(setup.options, cartons, (0,) * setup.players, pot)
        return state, [Event("loto.dealt", cartons=each, pot=pot)]

    def waiting(self, state: State) -> Sequence[Seat]:
        return [state.caller]

    def play(self, state: State, seat: Seat, move: str, chance: Chance) -> Step[State]:
        if move != DRAW:
            raise self.unreadable()
        state, reached = _draw(replace(state, fresh=0), chance)
        while state.options["tirage"] != "un" and all(n < ROW_NUMBERS for _, n in reached):
            state, more = _draw(state, chance)
            reached += more
        events = [_call(state, seat), *_prizes(state, reached)]
        state = replace(state, caller=(seat + 1) % len(state.won))
        winners = tuple(other for other in range(len(state.won)) if not state.to_go(other))
        if not winners:
            return state, events
        share = state.pot // len(winners)
        won = tuple(n + share * (other in winners) for other, n in enumerate(state.won))
        events.append(Event("loto.takes_pot", who=whos(winners), count=len(winners), share=share))
        return replace(state, won=won, pot=state.pot % len(winners), winners=winners), events

    def scores(self, state: State) -> tuple[int, ...]:
        return state.won

    def outcome(self, state: State) -> Outcome | None:
        if not state.winners:
            return None
        merits = [
            (1, 0, 0) if seat in state.winners else (0, won, -state.unmarked(seat))
            for seat, won in enumerate(state.won)
        ]
        reason = Text(
            "loto.full",
            who=whos(state.winners),
            count=len(state.winners),
            drawn=len(state.drawn),
            several=state.options["fin"] == "tous" and len(state.cartons[0]) > 1,
        )
        return Outcome(ranks_by(merits), state.won, reason)

    def view(self, state: State, seat: Seat | None) -> View:
        return View(state, seat)

    def legal(self, view: View) -> Sequence[str]:
        return [DRAW]

    def read(self, view: View, typed: str, language: str | None) -> str:
        if fold(typed) not in _WORDS:
            raise self.unreadable()
        return DRAW

    def label(self, view: View, move: str) -> Words:
        return Text("loto.draw_button", tirage=view.state.options["tirage"])

    def prompt(self, view: View, draft: Draft) -> Prompt:
        return pick_one(Text("loto.ask"), [plays(DRAW, self.label(view, DRAW), Tone.GO)])

    def status(self, view: View) -> Sequence[Text]:
        state = view.state
        gaps = [state.to_go(seat) for seat in range(len(state.won))]
        leaders = [seat for seat, gap in enumerate(gaps) if gap == min(gaps)]
        if state.winners or len(leaders) > min(3, len(gaps) - 1):
            return []
        return [Text("loto.leading", who=whos(leaders), count=min(gaps))]

    def describe(self, view: View) -> Sequence[Text]:
        state = view.state
        drawn = joined(" ", state.drawn[-10:])
        lines = [Text("loto.bag_line", count=len(state.drawn), last=drawn, pot=state.pot)]
        for seat, won in enumerate(state.won):
            awaited = state.awaited(seat)
            facts = {"won": won, "unmarked": state.unmarked(seat), "count": len(awaited)}
            lines.append(Text("loto.seat_line", who=Who(seat), awaited=tuple(awaited), **facts))
            # Twelve players' cartons would not fit in a message.
            if seat == (state.caller if view.seat is None else view.seat):
                lines += (_carton_line(state, carton) for carton in state.cartons[seat])
        return lines

    def forced_move(self, view: View) -> str | None:
        return DRAW if view.state.options["tirage"] == "auto" else None

    def orders(self, view: View) -> Mapping[Order, str | None]:
        return {} if view.state.options["tirage"] == "auto" else {Order.DRAW: DRAW}

    def default_move(self, view: View, chance: Chance) -> str:
        return DRAW


def _draw(state: State, chance: Chance) -> tuple[State, list[tuple[Seat, int]]]:
    """Draw and pay one number. Also gives, for each row that holds it, its seat and its marks."""
    bag = [number for number in NUMBERS if number not in state.out]
    number = chance.pick(f"number/{len(state.drawn) + 1}", bag)
    reached = [
        (seat, ROW_NUMBERS + 1 - len(state.missing(row)))
        for seat in range(len(state.won))
        for row in state.rows(seat)
        if number in row
    ]
    won = list(state.won)
    for seat, marks in reached:
        won[seat] += _PRIZES[state.options["primes"]].get(marks, 0)
    pot, drawn = state.pot + sum(state.won) - sum(won), (*state.drawn, number)
    return replace(state, drawn=drawn, fresh=state.fresh + 1, won=tuple(won), pot=pot), reached


def _call(state: State, caller: Seat) -> Event:
    *others, last = state.last_call

    def told(*, long: bool) -> Event:
        return Event(
            "loto.draws",
            who=Who(caller),
            count=state.fresh,
            long=long,
            others=joined(", ", others[-3:] if long else others),
            last=Text("loto.call", number=last),
        )

    return told(long=len(others) > _LISTED).spelt_out(told(long=False).text)


def _prizes(state: State, reached: list[tuple[Seat, int]]) -> list[Event]:
    prizes, events = _PRIZES[state.options["primes"]], []
    for marks, prize in prizes.items():
        rows = Counter(seat for seat, reaching in sorted(reached) if reaching == marks)
        who = tuple(Text("loto.times", who=Who(seat), count=n) for seat, n in rows.items())
        if who:
            key = "loto.quine" if marks == ROW_NUMBERS else "loto.lesser_prize"
            events.append(Event(key, who=who, marks=marks, prize=prize, rows=rows.total()))
    return events


def _carton_line(state: State, carton: Carton) -> Text:
    rows = (joined(" ", (f"({n})" if n in state.out else n for n in row)) for row in carton)
    return Text("loto.carton_line", rows=joined(" / ", rows))
