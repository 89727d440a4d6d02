"""Bidou: one's own dice or the cups, the stake, and what the last coup showed."""

from PIL import Image

from games.core import Draft, Scene, Seat, Speaker, Text
from games.dice.bidou.rules import said
from games.dice.bidou.scale import ORDER, PLACES, kind
from games.dice.bidou.state import Result, State, View
from games.kit.dice.three_dice import Hand
from render.core.canvas import Canvas
from render.core.sketch import Sketch, with_shadow
from render.core.store import kept
from render.core.style import (
    BODY,
    GOLD,
    IVORY,
    MAPLE,
    OAK,
    RED,
    SAGE,
    SMALL,
    WALNUT,
    darker,
    lighter,
)
from render.kit.dice.table import PISTE, DiceTable, Example
from render.kit.plates import seat_chip

_KINDS = {
    "bidou": (2, 1, 1),
    "bidet": (2, 2, 1),
    "421": (4, 2, 1),
    "brelan": (6, 6, 6),
    "echelle": (0, 3, 3),
    "fourchette": (0, 1, 1),
    "sequence": (3, 2, 1),
    "points": (0, 0, 0),
}


def _places(name: str) -> str:
    places = [PLACES[dice] for dice in ORDER if kind(dice) == name]
    return "–".join(map(str, dict.fromkeys((places[0], places[-1]))))


_EXAMPLES = [
    Example(faces, Text(f"bidou.kind_{name}"), Text("bidou.places", places=_places(name)))
    for name, faces in _KINDS.items()
]


def paint(scene: Scene[View], say: Speaker, draft: Draft) -> Canvas:
    state, seat, hand = scene.view.state, scene.view.seat, scene.view.hand
    lit = list(_KINDS).index(kind(hand.dice)) if hand.dice else None
    table = DiceTable(scene, say, len(state.held), _EXAMPLES, lit, lines=2, strip=True)
    if seat is not None and hand.dice:
        _hand(table, seat, hand)
    elif state.over and state.last and state.last.shown:
        _hand(table, state.last.winner, state.last.shown[state.last.winner])
    else:
        _cups(table, state)
    _strip(table, state)
    table.headings(
        {
            300: Text("bidou.held"),
            500: Text("bidou.lost_heading") if state.over else Text("bidou.coup", coup=state.coup),
            684: Text("bidou.last_coup") if state.last else "",
        }
    )
    for other, held in enumerate(state.held):
        lost = state.losers.count(other)
        y = table.row(other, "" if state.over else "✗" * lost)
        table.jetons(held, (254, y), 170)
        if state.over:
            table.note("✗" * lost, (500, y))
        else:
            _standing(table, state, other, y)
        if state.last:
            _last_coup(table, state.last, other, y)
    return table.canvas


def _hand(table: DiceTable, seat: Seat, hand: Hand) -> None:
    table.throw(seat, hand, None if hand.left else Text("bidou.throws", throws=hand.throws))
    name = kind(hand.dice)
    title = Text("bidou.total" if name == "points" else f"bidou.kind_{name}", total=sum(hand.dice))
    table.verdict(title, Text("bidou.place", place=PLACES[hand.dice], of=len(ORDER)))


def _cups(table: DiceTable, state: State) -> None:
    table.canvas.write(table.say(Text("bidou.name")), (127, PISTE[1]), 46, GOLD, face="serif")
    for place, seat in enumerate(state.playing):
        x = PISTE[0] + (place - (len(state.playing) - 1) / 2) * 104
        table.canvas.put(_cup(), (x, PISTE[1]))
        table.canvas.put(seat_chip(seat, 38), (x, PISTE[1] + 2))


def _strip(table: DiceTable, state: State) -> None:
    bid = state.betting.bid if state.betting else 0
    facts = [Text("bidou.manche", manche=state.manche), Text("bidou.pot", pot=state.pot)]
    if not state.over:
        facts.append(Text("bidou.ceiling", ceiling=state.ceiling))
    if bid:
        facts.append(Text("bidou.stake", bid=bid))
    for place, fact in enumerate(facts):
        at = (121 + place * 186, table.strip)
        table.canvas.write(table.say(fact), at, BODY, GOLD if place == 3 else IVORY)


def _standing(table: DiceTable, state: State, seat: Seat, y: float) -> None:
    canvas, say = table.canvas, table.say
    counted = state.betting is not None and seat in state.playing
    spoken = state.betting and (seat in state.betting.staked or seat in state.betting.folded)
    lines = [] if counted and not spoken else [(said(state, seat), GOLD if spoken else SAGE)]
    if counted:
        lines.append((Text("bidou.throws", throws=state.hands[seat].throws), IVORY))
    for number, (words, colour) in enumerate(lines):
        canvas.write(say(words), (500, y + (number - (len(lines) - 1) / 2) * 24), SMALL, colour)


def _last_coup(table: DiceTable, last: Result, seat: Seat, y: float) -> None:
    if seat in last.shown:
        table.dice(last.shown[seat].dice, (654, y))
    elif seat == last.winner or seat in last.owed:
        words = table.say(Text("bidou.unseen" if seat == last.winner else "bidou.says_fold"))
        table.canvas.write(words, (654, y), SMALL, SAGE, face="plain", room=128)
    if seat in last.owed:
        table.note(f"+{last.owed[seat]}", (744, y), lighter(RED, 0.55))
    elif seat == last.winner:
        table.note("✓", (744, y), GOLD)


@kept
def _cup() -> Image.Image:
    """A leather dice cup, upside down."""
    sketch = Sketch(92, 108)
    sketch.oval((0, 84, 92, 108), darker(WALNUT, 0.3))
    sketch.oval((3, 80, 89, 103), OAK)
    sketch.polygon([(16, 11), (76, 11), (89, 92), (3, 92)], OAK)
    sketch.polygon([(66, 11), (76, 11), (89, 92), (75, 98)], darker(OAK, 0.2))
    sketch.arc((6, 70, 86, 93), 15, 165, MAPLE, 1.5)
    sketch.oval((16, 2, 76, 20), lighter(OAK, 0.18), WALNUT, 2)
    return with_shadow(sketch.sprite())
