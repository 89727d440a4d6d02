"""Dada moves as they are typed, labelled and told."""

import re

from games.core import Event, Fact, Seat, Text, Who, fold
from games.race.dada.state import ENTER, LETTERS, PASS, State
from games.race.dada.track import CENTRE, FOOT, Stride, Track, reach, step_needs

_WORDS = {
    **dict.fromkeys(("sortie", "sortir", "sors", "ecurie", "enter", "out", "stable"), ENTER),
    **dict.fromkeys(("passe", "passer", "pass"), PASS),
}
_MOVE = re.compile(r"(m[1-6]|[1-9][0-9]?)(?: ?(?:-|->|>|→|x| ) ?(m[1-6]|[1-9][0-9]?|centre))?")


def read(state: State, typed: str) -> str | None:
    """`sortie`, a horse's letter, its place, or `12-15`, in canonical form."""
    text = re.sub(r"\b(?:marche|step|s) ?(?=[1-6])", "m", fold(typed)).replace("center", "centre")
    lettered = dict(zip(LETTERS.lower(), state.strides, strict=False))
    if move := _WORDS.get(text) or lettered.get(text):
        return move
    found = _MOVE.fullmatch(text)
    if not found:
        return None
    if found[2]:
        return f"{found[1]}-{found[2]}"
    origin = horse_on(state, found[1])
    target = origin and reach(origin, state.die, free_stairs=state.track.free_stairs)
    return f"{found[1]}-{state.place(target)}" if isinstance(target, int) else found[1]


def horse_on(state: State, place: str) -> int | None:
    """The progress of the mover's horse at that place."""
    horses = state.track.horses[state.turn]
    return next((horse for horse in horses if horse and state.place(horse) == place), None)


def place(track: Track, seat: Seat, progress: int) -> Text:
    if progress in (0, CENTRE):
        return Text("dada.centre" if progress else "dada.ecurie")
    if progress > FOOT:
        return Text("dada.step", number=progress - FOOT)
    return Text("dada.square", number=track.square(seat, progress))


def label(state: State, move: str) -> Text:
    if move == PASS:
        return Text("dada.pass_button")
    stride, letter = state.strides[move], LETTERS[list(state.strides).index(move)]
    facts = _facts(state, stride)
    return Text("dada.button", letter=letter, enters=move == ENTER, **facts)


def story(state: State, stride: Stride | None, *, announced: bool) -> Event:
    """`announced` says that the throw has had a line of its own."""
    who = Who(state.turn)
    if stride is None:
        return Event("dada.passes", who=who, die=state.die, why=_hindrance(state)).about()
    key = "dada.advances" if stride.origin else "dada.enters"
    facts: dict[str, Fact] = {"who": who, "die": state.die, "announced": announced}
    return Event(key, to=None, cash=(), **facts, **_facts(state, stride))


def _hindrance(state: State) -> Text:
    """What holds back the foremost horse that has yet to arrive."""
    track, seat = state.track, state.turn
    horse = next(horse for horse in track.horses[seat] if horse < CENTRE)
    rule = track.attempt(seat, horse, state.die, track.riders())
    needs = {"exact_foot": FOOT - horse, "exact_centre": CENTRE - horse}
    return Text("dada.hindrance", rule=str(rule), needs=needs.get(str(rule), step_needs(horse)))


def _facts(state: State, stride: Stride) -> dict[str, Fact]:
    return {
        "origin": place(state.track, state.turn, stride.origin),
        "target": place(state.track, state.turn, stride.target),
        "captures": stride.victim is not None,
        "victim": "" if stride.victim is None else Who(stride.victim),
    }
