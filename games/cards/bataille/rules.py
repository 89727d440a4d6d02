"""La bataille: both turn up a card, and the higher takes both. That is one levée."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from games.core import (
    Chance,
    Draft,
    Event,
    Game,
    Option,
    Outcome,
    Prompt,
    Seat,
    Setup,
    Step,
    Text,
    Tone,
    Who,
    Words,
    joined,
    ranks_by,
    switch,
)
from games.core.controls.pickers import pick_one, plays
from games.kit.cards.family import PACK, read_word
from games.kit.cards.pack import (
    ACE_HIGH,
    HIDDEN,
    Cards,
    Hands,
    deal,
    face_up,
    pack,
    rank_of,
    short,
    without,
)

ONE, TEN, ALL = "1", "10", "fin"
_RECENT = 10  # levées that a view remembers
_SPELLINGS = {
    ONE: "un une one levee joue jouer retourne play flip",
    TEN: "dix ten",
    ALL: "tout finir jusquaubout jusqualafin end all finish totheend",
}


class Levee(NamedTuple):
    number: int
    cards: Hands  # what each seat put down, in order; `HIDDEN` if face down
    taker: Seat | None  # nobody, if both ran out
    batailles: int


@dataclass(frozen=True)
class Table:
    """All that is public."""

    size: int
    face_down: bool
    limit: int
    caller: Seat = 0  # who is waited for, though either may play
    batailles: int = 0
    recent: tuple[Levee, ...] = ()
    course: tuple[int, ...] = ()  # the first seat's pile after each levée


@dataclass(frozen=True)
class State:
    table: Table
    piles: Hands  # from the top


@dataclass(frozen=True)
class View:
    table: Table
    sizes: tuple[int, ...]


class Bataille(Game[State, View]):
    id = "bataille"
    family = "cards"
    nature = "luck"
    players = (2,)
    usual_players = 2
    options = (PACK, switch("carte_cachee"), Option("levees", "10000", numbers=range(10, 10_001)))
    presets = {"court": {"levees": "30"}, "moderne": {"paquet": "52", "carte_cachee": "oui"}}
    secrets = ("piles",)

    def start(self, setup: Setup, chance: Chance) -> Step[State]:
        options = setup.options
        table = Table(
            options.number("paquet"), options.on("carte_cachee"), options.number("levees")
        )
        piles, _ = deal(chance.shuffled("deal", pack(table.size)), 2, ranks=None)
        return State(table, piles), [Event("bataille.dealt", count=len(piles[0]))]

    def waiting(self, state: State) -> Sequence[Seat]:
        # Were both waited for, a robot would play the whole game before anyone could tap.
        return [state.table.caller]

    def play(self, state: State, seat: Seat, move: str, chance: Chance) -> Step[State]:
        table, piles = state.table, state.piles
        done = len(table.course)
        last = table.limit if move == ALL else min(table.limit, done + int(move))
        levees, course = list[Levee](), list(table.course)
        while len(course) < last and all(piles):
            piles, levee = _fight(piles, len(course) + 1, table.face_down, chance)
            levees.append(levee)
            course.append(len(piles[0]))
        table = replace(
            table,
            caller=1 - seat,
            batailles=table.batailles + sum(levee.batailles for levee in levees),
            recent=(*table.recent, *levees)[-_RECENT:],
            course=tuple(course),
        )
        state = State(table, piles)
        return state, [*map(_narrate, levees), _standing(self.view(state, None))]

    def scores(self, state: State) -> tuple[int, ...]:
        return tuple(map(len, state.piles))

    def outcome(self, state: State) -> Outcome | None:
        sizes, levees = self.scores(state), len(state.table.course)
        if not any(sizes):
            reason = Text("bataille.both_run_out")
        elif not all(sizes):
            reason = Text("bataille.takes_all", who=Who(1 - sizes.index(0)), count=levees)
        elif levees == state.table.limit:
            reason = Text("bataille.limit_reached", count=levees, even=sizes[0] == sizes[1])
        else:
            return None
        return Outcome(ranks_by(sizes), sizes, reason)

    def view(self, state: State, seat: Seat | None) -> View:
        return View(state.table, self.scores(state))

    def imagine(self, view: View, chance: Chance) -> State:
        """Cards seen in the recent levées lie under their taker's pile; the others, anywhere."""
        under: list[Cards] = [(), ()]
        for levee in view.table.recent:
            seen = face_up(sum(levee.cards, ()))
            under = [tuple(card for card in pile if card not in seen) for pile in under]
            if levee.taker is not None:
                under[levee.taker] += chance.shuffled(f"levee/{levee.number}", seen)
        # Some of them may have changed sides since, face down.
        under = [
            pile[max(0, len(pile) - size) :] for pile, size in zip(under, view.sizes, strict=True)
        ]
        rest = chance.shuffled("rest", without(pack(view.table.size), under[0] + under[1]))
        cut = view.sizes[0] - len(under[0])
        return State(view.table, (rest[:cut] + under[0], rest[cut:] + under[1]))

    def legal(self, view: View) -> Sequence[str]:
        return [ONE, TEN, ALL]

    def optional(self, view: View) -> Sequence[str]:
        return self.legal(view)

    def read(self, view: View, typed: str, language: str | None) -> str:
        return self.understood(read_word(typed, _SPELLINGS))

    def label(self, view: View, move: str) -> Words:
        return Text(f"bataille.button_{move}")

    def prompt(self, view: View, draft: Draft) -> Prompt:
        buttons = [
            plays(move, self.label(view, move), Tone.GO if move == ONE else Tone.PLAIN)
            for move in self.legal(view)
        ]
        return pick_one(Text("bataille.ask"), buttons)

    def sum_up(self, events: Sequence[Event]) -> Sequence[Event]:
        """Only the latest count of the piles is news."""
        stale = [n for n, event in enumerate(events) if event.key == "bataille.standing"][:-1]
        return [event for n, event in enumerate(events) if n not in stale]

    def describe(self, view: View) -> Sequence[Text]:
        return [event.text for event in (*map(_narrate, view.table.recent[-1:]), _standing(view))]

    def default_move(self, view: View, chance: Chance) -> str:
        return ALL


def _fight(piles: Hands, number: int, face_down: bool, chance: Chance) -> tuple[Hands, Levee]:
    left, shown, stake = list(piles), [list[str](), list[str]()], list[str]()
    taker, batailles = None, 0
    while taker is None and all(left):
        for seat, pile in enumerate(left):
            count = 2 if batailles and face_down and len(pile) > 1 else 1
            stake += pile[:count]
            shown[seat] += [*[HIDDEN] * (count - 1), pile[count - 1]]
            left[seat] = pile[count:]
        first, second = (ACE_HIGH.index(rank_of(cards[-1])) for cards in shown)
        if first == second:
            batailles += 1
        else:
            taker = int(second < first)
    if taker is None and any(left):
        taker = 0 if left[0] else 1
    if taker is not None:
        # Always put back in the same order, the cards could go round for ever.
        left[taker] += chance.shuffled(f"levee/{number}", stake)
    return tuple(left), Levee(number, tuple(map(tuple, shown)), taker, batailles)


def _narrate(levee: Levee) -> Event:
    faces = (map(short, face_up(cards)) for cards in levee.cards)
    duels = [
        Text("bataille.duel", first=first, second=second, tied=place < levee.batailles)
        for place, (first, second) in enumerate(zip(*faces, strict=True))
    ]
    if levee.taker is None:
        return Event("bataille.untaken", number=levee.number, duels=joined(" ", duels))
    return Event(
        "bataille.taken",
        number=levee.number,
        duels=joined(" ", duels),
        who=Who(levee.taker),
        count=sum(map(len, levee.cards)),
    ).about(0, 1)


def _standing(view: View) -> Event:
    first, second = view.sizes
    return Event(
        "bataille.standing",
        who=Who(0),
        first=first,
        other=Who(1),
        second=second,
        count=view.table.batailles,
    )
